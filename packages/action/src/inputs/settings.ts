import { GateError, listSome } from '@llm-gate/core/base';
import type { ContentMode } from '@llm-gate/core/measure';
import { choiceOf, countOf, dollarsOf, type InputName, type Inputs } from './values.ts';

/** The inputs that say what to gate, each with those that apply to it and not to every other. */
const SUBJECTS = {
  telemetry: ['route', 'telemetry-format', 'where', 'baseline-where', 'baseline-window', 'since', 'until', 'shard'],
  config: ['shard', 'cache', 'settle', 'traffic'],
  dataset: ['responses'],
  traces: [],
  report: ['traffic'],
} satisfies Partial<Record<InputName, InputName[]>>;

export type SubjectKind = keyof typeof SUBJECTS;

export type CommentMode = 'always' | 'on-failure' | 'never';

export interface Settings {
  subject: { kind: SubjectKind; value: string };
  /** Those that a use case reads for itself, as they were written. */
  inputs: Inputs;
  /** A path, `auto` or `none`. */
  baseline: string;
  contentMode?: ContentMode;
  budgetUsd?: number;
  failOn: 'no-go' | 'warning' | 'never';
  comment: CommentMode;
  uploadArtifact: boolean;
  retentionDays?: number;
}

export function settingsOf(inputs: Inputs): Settings {
  const { baseline = 'auto' } = inputs;
  return {
    subject: subjectOf(inputs),
    inputs,
    baseline: /^(auto|none)$/i.test(baseline) ? baseline.toLowerCase() : baseline,
    contentMode: choiceOf(inputs, 'content-mode', ['full', 'metadata-only']),
    budgetUsd: dollarsOf(inputs, 'budget'),
    failOn: choiceOf(inputs, 'fail-on', ['no-go', 'warning', 'never']) ?? 'no-go',
    comment: commentModeOf(inputs),
    uploadArtifact: choiceOf(inputs, 'upload-artifact', ['true', 'false']) !== 'false',
    // As for actions/upload-artifact, 0 means the repository's own setting.
    retentionDays: countOf(inputs, 'retention-days') || undefined,
  };
}

export function commentModeOf(inputs: Inputs): CommentMode {
  const mode = choiceOf(inputs, 'comment', ['always', 'on-failure', 'never']) ?? 'always';
  // A shard has no verdict, and shards run side by side. The job that merges them speaks for all.
  return inputs.shard ? 'never' : mode;
}

function subjectOf(inputs: Inputs): Settings['subject'] {
  const kinds = Object.keys(SUBJECTS) as SubjectKind[];
  const given = kinds.flatMap((kind) => (inputs[kind] ? [{ kind, value: inputs[kind] }] : []));
  const [subject] = given;
  if (!subject) throw new GateError(`Nothing to gate. Give one of these inputs: ${kinds.join(', ')}.`);
  if (given.length > 1) {
    const names = listSome(
      given.map(({ kind }) => kind),
      kinds.length,
    );
    throw new GateError(`The inputs ${names} exclude each other. Use a step for each, with a key of its own.`);
  }
  for (const kind of kinds.filter((other) => other !== subject.kind)) {
    const own: InputName[] = SUBJECTS[subject.kind];
    const stray = SUBJECTS[kind].find((name) => inputs[name] && !own.includes(name));
    if (!stray) continue;
    const owners = kinds.filter((other) => SUBJECTS[other].some((name) => name === stray));
    throw new GateError(
      `The input ${stray} goes with ${owners.join(' or ')}, and would be ignored with ${subject.kind}. Remove it.`,
    );
  }
  return subject;
}
