// The options of each command. A row gives the library's check, the CLI's flag and help, and the Action's input.
// The CLI loads this at every start, so it imports no command.

import {
  BOOLEAN,
  DOLLARS,
  FUNCTION,
  OBJECT,
  OBJECT_OR_TEXT,
  type OptionKind,
  oneOf,
  PATH,
  PATHS,
  required,
  SCORE,
  TEXT,
  TEXTS,
  wholeNumber,
} from '@llm-gate/core/base';
import type { OptionTable } from './option.ts';

const COUNT = wholeNumber(1);
const CONDITIONS: OptionKind = { ...PATHS, expected: 'a condition such as version=v2, or a list of them' };
const TIME: OptionKind = {
  expected: 'a time or an age, such as 2026-03-25 or 24h',
  accepts: (value) => ['string', 'number', 'object'].includes(typeof value),
};

/** The rows that several commands share. */
const {
  budgetUsd,
  env,
  envFile,
  onProgress,
  policy,
  telemetry,
  where,
  since,
  until,
  shard,
  concurrency,
  cache,
  cases,
  traffic,
} = {
  policy: { ...OBJECT_OR_TEXT, flag: '--policy <file>', help: 'the limits and tolerances, in YAML or JSON' },
  budgetUsd: {
    ...DOLLARS,
    flag: '--budget <usd>',
    help: 'the most that calls to models and judges may cost, in US dollars; the run stops with an error before it would spend more',
  },
  env: OBJECT,
  envFile: {
    ...PATH,
    flag: '--env-file <file>',
    help: 'NAME=value lines, such as keys, that override the environment',
  },
  onProgress: FUNCTION,
  telemetry: {
    ...required(PATHS),
    flag: '--telemetry <files...>',
    help: 'recorded calls: files, folders or globs, or - for standard input',
  },
  where: {
    ...CONDITIONS,
    flag: '--where <field=value...>',
    help: 'only the calls with these values, such as version=v2, where * matches any text',
  },
  since: { ...TIME, flag: '--since <time>', help: 'leave out earlier calls: a date and time, or an age such as 24h' },
  until: { ...TIME, flag: '--until <time>', help: 'leave out the calls at this time and later' },
  shard: { ...TEXT, flag: '--shard <i/n>', help: 'do one part of the work, such as 2/4, to be merged later' },
  concurrency: {
    ...COUNT,
    flag: '--concurrency <n>',
    help: 'the most calls at once (default: as many as the provider allows)',
  },
  cache: {
    ...PATH,
    flag: '--cache [dir]',
    preset: '.llm-gate/cache',
    help: "keep the models' replies in this folder, and replay them",
  },
  cases: { ...TEXTS, flag: '--case <ids...>', help: 'only these cases, where * matches any text' },
  traffic: {
    ...OBJECT_OR_TEXT,
    flag: '--traffic <files...>',
    help: 'production telemetry or its report, to forecast the monthly cost',
  },
} as const satisfies OptionTable;

export const GATE_OPTIONS = {
  policy,
  baseline: {
    ...OBJECT_OR_TEXT,
    flag: '--baseline <file>',
    help: 'an earlier report.json, the same kind of input as the candidate, or for a suite git:REF',
  },
  budgetUsd,
  contentMode: {
    ...oneOf('full', 'metadata-only'),
    flag: '--content-mode <mode>',
    help: 'whether outputs may contain prompts and responses; by default only those of evals do',
  },
  commit: TEXT,
  withoutSecrets: BOOLEAN,
  env,
  onProgress,
} as const satisfies OptionTable;

export const TELEMETRY_OPTIONS = {
  telemetry,
  route: { ...TEXT, flag: '--route <route>', help: 'check this route alone' },
  where,
  since,
  until,
  baselineWhere: {
    ...CONDITIONS,
    flag: '--baseline-where <field=value...>',
    help: 'compare with the calls that have these values, such as version=v1',
  },
  baselineWindow: {
    ...TEXT,
    flag: '--baseline-window <length>',
    help: 'compare with this long before "since", such as 7d',
  },
  telemetryFormat: {
    ...TEXT,
    flag: '--telemetry-format <name>',
    help: 'read every record in this format, such as otel, litellm or native',
  },
  shard,
  threads: {
    ...COUNT,
    flag: '--threads <count>',
    help: 'the most threads for a large file (default: the cores, up to 4)',
  },
  ...GATE_OPTIONS,
} as const satisfies OptionTable;

export const SUITE_OPTIONS = {
  config: { ...required(PATH), flag: '--config <file>', help: 'the eval suite, in YAML or JSON' },
  cases,
  models: { ...TEXTS, flag: '--model <ids...>', help: 'only these models, where * matches any text' },
  concurrency,
  shard,
  cache,
  settle: {
    ...COUNT,
    flag: '--settle <n>',
    help: 'given a baseline, reruns may bring the calls to this many times those planned (default: 2, within a cap on their cost)',
  },
  record: {
    ...BOOLEAN,
    flag: '--record',
    input: false,
    help: 'write the calls to models beside the report, for --replay and for naming causes',
  },
  replay: {
    ...BOOLEAN,
    flag: '--replay',
    help: 'give a request that the baseline has recorded its recorded reply; in the Action, also record on the base branch',
  },
  explain: {
    ...BOOLEAN,
    flag: '--explain',
    help: "search for the edit that broke a case, where the baseline's requests are known (the default)",
    negation: 'make no such search',
  },
  swapModels: {
    ...TEXTS,
    flag: '--swap-model <old=new...>',
    help: 'call another model in place of this one, also inside an observed application',
  },
  traffic,
  envFile,
  ...GATE_OPTIONS,
} as const satisfies OptionTable;

export const DATASET_OPTIONS = {
  dataset: { ...required(PATH), flag: '--dataset <file>', help: 'cases with saved answers, in JSON, JSONL or CSV' },
  responses: {
    ...PATH,
    flag: '--responses <file>',
    help: "the answers by case id, if the dataset's rows do not hold them",
  },
  cases,
  concurrency,
  envFile,
  ...GATE_OPTIONS,
} as const satisfies OptionTable;

export const TRACE_OPTIONS = {
  traces: {
    ...required(PATHS),
    flag: '--input <files...>',
    input: 'traces',
    help: "trace events, OpenTelemetry spans or the tracer's records; - for standard input",
  },
  ...GATE_OPTIONS,
} as const satisfies OptionTable;

export const MERGE_OPTIONS = {
  reports: {
    ...required(OBJECT_OR_TEXT),
    flag: '<reports...>',
    input: 'report',
    help: "each shard's report.json: files, globs, or a folder that holds them",
  },
  traffic,
  ...GATE_OPTIONS,
} as const satisfies OptionTable;

export const CALIBRATE_OPTIONS = {
  dataset: DATASET_OPTIONS.dataset,
  label: {
    ...TEXT,
    flag: '--label <column>',
    help: 'the column of your verdicts: true for a good answer, false for a bad one (default: label)',
  },
  config: { ...SUITE_OPTIONS.config, isRequired: false, help: 'the suite that was run, for its evaluators and judges' },
  policy: {
    ...policy,
    help: 'without a suite, its "scoring" section names the evaluators (default: the metrics that need no key)',
  },
  responses: DATASET_OPTIONS.responses,
  by: { ...TEXT, flag: '--by <column>', help: 'also give the figures for each value of this column' },
  concurrency: { ...concurrency, help: 'how many answers a judge may be given at once' },
  cache,
  budgetUsd,
  env,
  onProgress,
} as const satisfies OptionTable;

export const HARVEST_OPTIONS = {
  telemetry,
  dataset: { ...DATASET_OPTIONS.dataset, help: 'a .jsonl or .json file, which is created if need be' },
  policy: { ...policy, help: 'its evaluators and minimum scores say which calls fail' },
  route: { ...TELEMETRY_OPTIONS.route, help: 'look at these routes alone, where * matches any text' },
  where,
  since,
  until,
  redact: {
    ...BOOLEAN,
    flag: '--redact',
    help: 'mask keys, IBANs, e-mail addresses, phone numbers and card numbers (the default)',
    negation: "write users' text as it is",
  },
  similar: {
    ...COUNT,
    flag: '--similar <count>',
    help: 'keep this many of each group of near-duplicates (default: 3)',
  },
  minQuality: {
    ...SCORE,
    flag: '--min-quality <score>',
    help: "the lowest quality that passes (default: the policy's, or 0.7)",
  },
  includeErrors: { ...BOOLEAN, flag: '--include-errors', help: 'add calls that ended in an error too' },
  limit: { ...COUNT, flag: '--limit <count>', help: 'add at most this many cases' },
  dryRun: { ...BOOLEAN, flag: '--dry-run', help: 'say what would be added: write nothing, and call no judge' },
  budgetUsd,
  env,
  onProgress,
} as const satisfies OptionTable;
