import { Command } from 'commander';

export function harvestCommand(): Command {
  return new Command('harvest');
}
