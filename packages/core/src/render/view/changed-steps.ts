// Where an agent's steps differ from the baseline's.
import { isRecord } from '../../base/fields.ts';
import { compareText } from '../../base/text/words.ts';
import { decoded } from '../../base/values/values.ts';
import { isOtherSpan, type Step } from '../../trace/step.ts';
import { align, type Match } from './align.ts';

/** A step, with its index among all the steps of its side. */
export interface PlacedStep {
  step: Step;
  index: number;
  /** What it is, what it was given and what came of it, each as text that is equal for equal values. */
  identity: string;
  input: string;
  output: string;
}

/** `at` is its index on each side. A side that lacks the step has that of its next one, or its length. */
export type StepChange = { at: Record<'before' | 'after', number> } & (
  | { kind: 'missing'; before: PlacedStep }
  | { kind: 'added'; after: PlacedStep }
  | { kind: 'input' | 'output'; before: PlacedStep; after: PlacedStep }
);

/** The changes in what was done, in order. Only if there are none, those in what was said, which varies from run to run. */
export function changedSteps(before: Step[], after: Step[]): StepChange[] {
  const [old, now] = [placed(before), placed(after)];
  const passed = { before: 0, after: 0 };
  const changes = align(old, now, likeness).flatMap((match): StepChange[] => {
    const [was, is] = [old[match.before ?? -1], now[match.after ?? -1]];
    const at = {
      before: old[passed.before]?.index ?? before.length,
      after: now[passed.after]?.index ?? after.length,
    };
    if (was) passed.before += 1;
    if (is) passed.after += 1;
    if (!was) return is ? [{ kind: 'added', after: is, at }] : [];
    if (!is) return [{ kind: 'missing', before: was, at }];
    const kind = was.input !== is.input ? 'input' : was.output !== is.output ? 'output' : undefined;
    return kind ? [{ kind, before: was, after: is, at }] : [];
  });
  const ofCalls = changes.filter((change) => isCall(stepOf(change)));
  return ofCalls.length > 0 ? ofCalls : changes;
}

/** Every step with its counterpart, if it has one, in the order in which they happened. */
export function matchSteps(before: Step[], after: Step[]): Match[] {
  const all = (steps: Step[]): PlacedStep[] => steps.map((step, index) => ({ step, index, ...gistOf(step) }));
  return align(all(before), all(after), likeness);
}

export function stepOf(change: StepChange): Step {
  return (change.kind === 'missing' ? change.before : change.after).step;
}

export function isCall({ kind }: Step): boolean {
  return kind === 'tool' || kind === 'retrieval';
}

/** A call outweighs the talk around it, and among calls of one tool, that with the same arguments wins. */
function likeness(one: PlacedStep, other: PlacedStep): number {
  if (one.identity !== other.identity) return 0;
  // An answer is nearer to another answer than to a step that says nothing.
  if (isSilent(one.step) !== isSilent(other.step)) return 1;
  return (isCall(one.step) ? 8 : 1) * (1 + 2 * Number(one.input === other.input) + Number(one.output === other.output));
}

/** A model's step that only asks for calls is no more than those calls. */
function isSilent(step: Step): boolean {
  return step.kind === 'model' && !step.text && !step.error;
}

/** Calls that were asked for together have no order, so they are given one. */
function placed(steps: Step[]): PlacedStep[] {
  const groups: PlacedStep[][] = [];
  for (const [index, step] of steps.entries()) {
    if (isOtherSpan(step) || isSilent(step)) continue;
    if (!(step.kind === 'tool' && step.parallel && groups.at(-1)?.[0]?.step.kind === 'tool')) groups.push([]);
    groups.at(-1)?.push({ step, index, ...gistOf(step) });
  }
  return groups.flatMap((group) => group.sort((a, b) => compareText(a.identity + a.input, b.identity + b.input)));
}

function gistOf(step: Step): Omit<PlacedStep, 'step' | 'index'> {
  const error = step.kind === 'user' ? '' : (step.error ?? '');
  switch (step.kind) {
    case 'tool':
      return { identity: `tool ${step.name}`, input: keyOf(step.arguments), output: error + keyOf(step.result) };
    case 'retrieval':
      return { identity: step.kind, input: keyOf(step.text), output: error + keyOf(step.documents) };
    default:
      return { identity: step.kind === 'agent' ? step.type : step.kind, input: '', output: error + keyOf(step.text) };
  }
}

/** The order of keys is no difference, also in JSON that came as text. */
function keyOf(value: unknown): string {
  return JSON.stringify(decoded(value) ?? '', (_, part: unknown) =>
    isRecord(part) ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => compareText(a, b))) : part,
  );
}
