import { GateError } from '@llm-gate/core/base';
import { Command, Option } from 'commander';
import { runGate, withExample, withGateFlags } from '../gate-command.ts';
import { chosenCases, runSuiteCommand, SUITE_FLAGS, type SuiteFlags, withSuiteFlags } from '../suite-command.ts';

interface Flags extends SuiteFlags {
  config?: string;
  dataset?: string;
  responses?: string;
}

export function runCommand(): Command {
  const command = new Command('run')
    .description('run an eval suite, or score saved answers, and gate the result')
    .option('--config <file>', 'the suite, in YAML or JSON')
    .addOption(
      new Option('--dataset <file>', 'cases with saved answers, in JSON, JSONL or CSV').conflicts([
        'config',
        ...SUITE_FLAGS,
      ]),
    )
    .addOption(new Option('--responses <file>', "the answers to the dataset's cases, by id").conflicts('config'));
  withExample(
    command,
    'run --config suite.yaml --baseline main/report.json',
    'run --dataset cases.json --responses new.json --baseline old.json',
  );
  return withGateFlags(withSuiteFlags(command)).action(async (flags: Flags) => {
    const { config, dataset, responses } = flags;
    if (config !== undefined) return runSuiteCommand(config, flags);
    if (dataset === undefined)
      throw new GateError('nothing to run. Give --config with a suite, or --dataset with saved answers.');
    const { scoreDataset } = await import('@llm-gate/node/commands/score-dataset');
    const cases = await chosenCases(flags);
    await runGate(flags, (options) =>
      scoreDataset({ ...options, dataset, responses, cases, concurrency: flags.concurrency }),
    );
  });
}
