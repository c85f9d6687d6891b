import { BOOLEAN, GateError, PATH } from '@llm-gate/core/base';
import type { OptionTable, OptionValues } from '@llm-gate/node/commands/option';
import { DATASET_OPTIONS, SUITE_OPTIONS } from '@llm-gate/node/commands/options';
import { defineCommand } from '../define-command.ts';
import { OUTPUT_OPTIONS, say, warn } from '../output.ts';
import { runGate } from '../run-gate.ts';

const SUITE_FLAGS = {
  ...SUITE_OPTIONS,
  onlyFailed: { ...PATH, flag: '--only-failed <report>', help: 'only the cases that failed or errored in this report' },
  dryRun: { ...BOOLEAN, flag: '--dry-run', help: 'estimate the spend, and call nothing' },
  watch: {
    ...BOOLEAN,
    flag: '--watch',
    help: 'run again whenever a file that the suite uses changes, and replay the unchanged model calls',
  },
  ...OUTPUT_OPTIONS,
} as const satisfies OptionTable;

type SuiteFlags = OptionValues<typeof SUITE_FLAGS>;

const SUITE_CONFLICTS = { watch: ['dryRun', 'shard', 'record', 'cache'], onlyFailed: ['cases'] };

export const runCommand = defineCommand('run', {
  description: 'run an eval suite, or score saved answers, and gate the result',
  options: {
    ...SUITE_OPTIONS,
    ...DATASET_OPTIONS,
    ...SUITE_FLAGS,
    config: { ...SUITE_OPTIONS.config, isRequired: false },
    dataset: { ...DATASET_OPTIONS.dataset, isRequired: false },
  },
  conflicts: {
    ...SUITE_CONFLICTS,
    dataset: ['dryRun', 'watch', ...Object.keys(SUITE_OPTIONS).filter((name) => !(name in DATASET_OPTIONS))],
    responses: ['config'],
  },
  examples: [
    '--config suite.yaml --baseline main/report.json',
    '--dataset cases.json --responses new.json --baseline old.json',
  ],
  async run({ config, dataset, ...flags }) {
    if (config !== undefined) return runOrEstimate({ ...flags, config });
    if (dataset === undefined)
      throw new GateError('nothing to run. Give --config with a suite, or --dataset with saved answers.');
    const { scoreDataset } = await import('@llm-gate/node/commands/score-dataset');
    await runGate(await withCasesChosen({ ...flags, dataset }), scoreDataset);
  },
});

export const ragCommand = defineCommand('rag', {
  description: 'run a suite of documents and questions, and diagnose its retrieval',
  options: SUITE_FLAGS,
  conflicts: SUITE_CONFLICTS,
  examples: ['--config rag.yaml'],
  async run(flags) {
    await (await import('@llm-gate/node/commands/validate')).validateRetrieval(flags.config);
    await runOrEstimate(flags);
  },
});

async function runOrEstimate({ dryRun, watch, ...given }: SuiteFlags): Promise<void> {
  const flags = await withCasesChosen(given);
  if (watch) return (await import('../watch.ts')).watch(flags);
  if (!dryRun) return runGate(flags, (await import('@llm-gate/node/commands/run-suite')).runSuite);
  const { describeEstimate, estimateSuite } = await import('@llm-gate/node/commands/estimate-suite');
  const estimate = await estimateSuite(flags);
  const described = describeEstimate(estimate).join('\n');
  if (flags.format !== 'json') return say(described);
  // What the estimate leaves out is said only in words.
  warn(described);
  say(JSON.stringify(estimate, null, 2));
}

async function withCasesChosen<Flags extends Pick<SuiteFlags, 'onlyFailed'>>({
  onlyFailed,
  ...flags
}: Flags): Promise<Omit<Flags, 'onlyFailed'>> {
  if (onlyFailed === undefined) return flags;
  const { failedCasesIn } = await import('@llm-gate/node/commands/failed-cases');
  return { ...flags, cases: await failedCasesIn(onlyFailed) };
}
