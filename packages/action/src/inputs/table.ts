// The Action's inputs: the options of the commands that it runs, and its own. `npm run bundle` writes them into action.yml.

import { BOOLEAN, oneOf, TEXT, wholeNumber } from '@llm-gate/core/base';
import type { Option, OptionTable } from '@llm-gate/node/commands/option';
import {
  DATASET_OPTIONS,
  MERGE_OPTIONS,
  SUITE_OPTIONS,
  TELEMETRY_OPTIONS,
  TRACE_OPTIONS,
} from '@llm-gate/node/commands/options';

/** The inputs that say what to gate, each with the options of its command. */
export const SUBJECTS = {
  telemetry: TELEMETRY_OPTIONS,
  config: SUITE_OPTIONS,
  dataset: DATASET_OPTIONS,
  traces: TRACE_OPTIONS,
  report: {
    ...MERGE_OPTIONS,
    reports: {
      ...MERGE_OPTIONS.reports,
      help: 'a report to post, or shards to merge: files, folders or globs, or "auto" to take them from artifacts',
    },
  },
} as const satisfies Record<string, OptionTable>;

export type SubjectKind = keyof typeof SUBJECTS;

export const SUBJECT_KINDS = Object.keys(SUBJECTS) as SubjectKind[];

export const STEP_OPTIONS = {
  baseline: {
    ...TEXT,
    input: 'baseline',
    default: 'auto',
    help: `what to compare with: "auto" finds the base commit's report; otherwise a path, git:REF for a suite, or "none"`,
  },
  failOn: {
    ...oneOf('no-go', 'warning', 'never'),
    input: 'fail-on',
    default: 'no-go',
    help: 'what fails the step, besides a run that cannot evaluate',
  },
  comment: {
    ...oneOf('always', 'on-failure', 'never'),
    input: 'comment',
    default: 'always',
    help: 'when to comment on the pull request',
  },
  key: {
    ...TEXT,
    input: 'key',
    help: "keeps this gate's comment, artifact and baseline apart from those of other gates, such as in a matrix",
  },
  uploadArtifact: {
    ...BOOLEAN,
    input: 'upload-artifact',
    default: 'true',
    help: 'whether to upload the report, which later runs use as their baseline',
  },
  retentionDays: {
    ...wholeNumber(0),
    input: 'retention-days',
    help: "how long the artifact is kept (default: the repository's setting)",
  },
  token: { ...TEXT, input: 'github-token', help: 'the token that finds the baseline and writes the comment' },
} as const satisfies OptionTable;

/** Every input, by its name. */
export const INPUTS = new Map(
  [...Object.values<OptionTable>(SUBJECTS), STEP_OPTIONS].flatMap(inputsOf).map(({ name, option }) => [name, option]),
);

/** The rows of a table that are inputs, with the library's `key` and the input's `name`. */
export function inputsOf(table: OptionTable): { key: string; name: string; option: Option }[] {
  return Object.entries(table).flatMap(([key, option]) => {
    const name = option.input ?? /^--(\S+)/.exec(option.flag ?? '')?.[1];
    return name ? [{ key, name, option }] : [];
  });
}

/** The subjects that an input applies to. The step's own apply to all. */
export function subjectsOf(input: string): SubjectKind[] {
  return SUBJECT_KINDS.filter((kind) =>
    [SUBJECTS[kind], STEP_OPTIONS].flatMap(inputsOf).some(({ name }) => name === input),
  );
}
