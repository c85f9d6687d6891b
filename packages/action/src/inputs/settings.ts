import { GateError, listSome } from '@llm-gate/core/base';
import type { OptionValues } from '@llm-gate/node/commands/option';
import { STEP_OPTIONS, SUBJECT_KINDS, SUBJECTS, type SubjectKind, subjectsOf } from './table.ts';
import { type Inputs, valuesOf } from './values.ts';

/** What to gate, with the options of its command. */
export type Subject = {
  [Kind in SubjectKind]: { kind: Kind; options: OptionValues<(typeof SUBJECTS)[Kind]> };
}[SubjectKind];

export interface Settings extends OptionValues<typeof STEP_OPTIONS> {
  subject: Subject;
}

export type CommentMode = Settings['comment'];

export function settingsOf(inputs: Inputs): Settings {
  const subject = subjectOf(inputs);
  const { baseline, retentionDays, ...step } = valuesOf(inputs, STEP_OPTIONS);
  return {
    ...step,
    subject,
    baseline: /^(auto|none)$/i.test(baseline) ? baseline.toLowerCase() : baseline,
    comment: commentModeOf(inputs),
    // As for actions/upload-artifact, 0 means the repository's own setting.
    retentionDays: retentionDays || undefined,
  };
}

export function commentModeOf(inputs: Inputs): CommentMode {
  const { comment } = valuesOf(inputs, { comment: STEP_OPTIONS.comment });
  // A shard has no verdict, and shards run side by side. The job that merges them speaks for all.
  return inputs.shard ? 'never' : comment;
}

function subjectOf(inputs: Inputs): Subject {
  const given = SUBJECT_KINDS.filter((name) => inputs[name]);
  const [kind] = given;
  if (!kind) throw new GateError(`Nothing to gate. Give one of these inputs: ${SUBJECT_KINDS.join(', ')}.`);
  if (given.length > 1) {
    const names = listSome(given, given.length);
    throw new GateError(`The inputs ${names} exclude each other. Use a step for each, with a key of its own.`);
  }
  const stray = Object.keys(inputs).find((name) => inputs[name] && !subjectsOf(name).includes(kind));
  if (stray) {
    const owners = subjectsOf(stray).join(' or ');
    throw new GateError(`The input ${stray} goes with ${owners}, and would be ignored with ${kind}. Remove it.`);
  }
  return { kind, options: valuesOf(inputs, SUBJECTS[kind]) } as Subject;
}
