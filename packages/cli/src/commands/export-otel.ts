import { Command } from 'commander';

export function exportOtelCommand(): Command {
  return new Command('export-otel');
}
