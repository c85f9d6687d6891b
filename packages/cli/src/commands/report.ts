import { loadReport } from '@llm-gate/node/system';
import { Command } from 'commander';
import { withExample, withOutputFlags } from '../gate-command.ts';
import { deliver, type OutputFlags } from '../output.ts';

export function reportCommand(): Command {
  const command = new Command('report')
    .description('render a saved report in any format, and exit with its decision')
    .argument('<file>', 'a report.json');
  withExample(command, 'report out/report.json --format junit > junit.xml', 'report out/report.json --html --out site');
  return withOutputFlags(command).action(async (file: string, flags: OutputFlags) => {
    await deliver(await loadReport(file), flags);
  });
}
