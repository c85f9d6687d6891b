import { Command } from 'commander';

export function ragCommand(): Command {
  return new Command('rag');
}
