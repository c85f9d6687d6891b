import { Command } from 'commander';
import { type GateFlags, runGate, withExample, withGateFlags } from '../gate-command.ts';

export function mergeCommand(): Command {
  const command = new Command('merge')
    .description('join the shards of a suite or of telemetry, and gate the whole')
    .argument('<reports...>', "each shard's report.json: files, globs, or a folder that holds them")
    .option('--traffic <files...>', 'production telemetry or its report, to forecast the monthly cost');
  withExample(command, 'merge shards/ --baseline main/report.json --out merged');
  return withGateFlags(command).action(async (reports: string[], flags: GateFlags & { traffic?: string[] }) => {
    const { mergeReports } = await import('@llm-gate/node/commands/merge-reports');
    await runGate(flags, (options) => mergeReports({ ...options, reports, traffic: flags.traffic }));
  });
}
