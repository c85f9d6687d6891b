import { type Command, InvalidArgumentError, Option } from 'commander';
import { type GateFlags, runGate } from './gate-command.ts';
import { say } from './output.ts';

export interface SuiteFlags extends GateFlags {
  case?: string[];
  model?: string[];
  concurrency?: number;
  shard?: string;
  cache?: string | true;
  dryRun?: boolean;
  settle?: number;
  onlyFailed?: string;
  traffic?: string[];
}

/** Those that mean nothing without models to call. */
export const SUITE_FLAGS = ['model', 'shard', 'cache', 'dryRun', 'settle', 'traffic'];

export const DEFAULT_CACHE = '.llm-gate/cache';

export function withSuiteFlags(command: Command): Command {
  return command
    .option('--case <ids...>', 'only these cases, where * matches any text')
    .addOption(
      new Option('--only-failed <report>', 'only the cases that failed or errored in this report').conflicts('case'),
    )
    .option('--model <ids...>', 'only these models, where * matches any text')
    .option('--concurrency <n>', 'how many calls may run at once (default: 4)', parseCount)
    .option('--shard <i/n>', 'run one part of the cases, for merge to join')
    .option('--cache [dir]', `keep the models' replies and replay them (default: ${DEFAULT_CACHE})`)
    .option(
      '--settle <n>',
      'with a baseline, rerun cases within n times the planned calls (default: 2, within a cap on their cost)',
      parseCount,
    )
    .option('--traffic <files...>', 'production telemetry or its report, to forecast the monthly cost')
    .option('--dry-run', 'estimate the spend, and call nothing');
}

export async function runSuiteCommand(config: string, flags: SuiteFlags): Promise<void> {
  const { concurrency, shard, policy, settle } = flags;
  const cache = flags.cache === true ? DEFAULT_CACHE : flags.cache;
  const run = {
    config,
    policy,
    cases: await chosenCases(flags),
    models: flags.model,
    concurrency,
    shard,
    budgetUsd: flags.budget,
    settle,
    cache,
  };
  if (flags.dryRun) {
    const { describeEstimate, estimateSuite } = await import('@llm-gate/node/commands/estimate-suite');
    const estimate = await estimateSuite(run);
    say(flags.format === 'json' ? JSON.stringify(estimate, null, 2) : describeEstimate(estimate).join('\n'));
  } else {
    const { runSuite } = await import('@llm-gate/node/commands/run-suite');
    await runGate(flags, (options) => runSuite({ ...options, ...run, traffic: flags.traffic }));
  }
}

export async function chosenCases({ case: ids, onlyFailed }: SuiteFlags): Promise<string[] | undefined> {
  if (onlyFailed === undefined) return ids;
  return (await import('@llm-gate/node/commands/failed-cases')).failedCasesIn(onlyFailed);
}

export function parseCount(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number of 1 or more.');
  return Number(text);
}
