// What event lists, spans and the tracer's records have in common.

import { GateError } from '../../base/errors.ts';
import { withoutReasoning } from '../../base/text/reasoning.ts';
import { decoded } from '../../base/values/values.ts';
import type { FieldSource } from '../../measure/fields/field-mapping.ts';
import type { Step, Work } from '../../trace/step.ts';
import { EMBEDDING, errorClassOf, MODEL_CALL, RETRIEVAL, TOOL_CALL } from '../../trace/task.ts';
import { promptOf, replyOf } from '../messages.ts';
import type { StepContent } from '../otel/span.ts';
import { classifyStatus, describeUnfamiliar } from '../status.ts';

export interface TaskSettings {
  /** The labels that are wanted besides the route and the model. */
  fields: readonly string[];
  /** Whether prompts, answers and arguments are wanted, to be scored. */
  withContent: boolean;
  /** The policy's own words for success and failure. */
  statuses?: FieldSource;
}

/** The step that an event of this type stands for. A model's call comes after what it was asked, where that is known. */
export function stepsOfEvent(
  type: string,
  { failed, ...work }: Work & { name: string; failed?: boolean },
  { input, output }: StepContent = {},
): Step[] {
  if (type === TOOL_CALL) {
    const error = failed ? 'tool_error' : undefined;
    return [{ kind: 'tool', ...work, error, arguments: decoded(input), result: decoded(output) }];
  }
  const step = { ...work, error: failed ? (errorClassOf(work.error_message) ?? 'error') : undefined };
  if (type === EMBEDDING) return [{ kind: 'model', ...step, embedding: true }];
  const asked = input === undefined ? undefined : promptOf(input);
  if (type === RETRIEVAL) return [{ kind: 'retrieval', ...step, text: asked }];
  const text = replyOf(output);
  if (type !== MODEL_CALL) return [{ kind: 'agent', type, ...step, text }];
  const call: Step = { kind: 'model', ...step, text: text && withoutReasoning(text) };
  return asked === undefined ? [call] : [{ kind: 'user', text: asked }, call];
}

/** Each call repeats the history, so only a new last message starts a turn. */
export function withoutRepeatedQuestions(steps: Step[]): Step[] {
  let asked: string | undefined;
  return steps.filter((step) => {
    if (step.kind !== 'user') return true;
    const isNew = step.text !== asked;
    asked = step.text;
    return isNew;
  });
}

/** `undefined` where the status is empty. An unfamiliar one is refused, with `field` as its name. */
export function hasSucceeded(status: string | undefined, field: string, statuses?: FieldSource): boolean | undefined {
  const meaning = status === undefined ? undefined : classifyStatus(status, statuses);
  if (meaning === 'unfamiliar') throw new GateError(describeUnfamiliar(field, status ?? ''));
  return meaning && meaning === 'success';
}

/** Every success is `success`, and a failure keeps its own word. */
export function outcomeOf(status: string, field: string, statuses?: FieldSource): string {
  if (hasSucceeded(status, field, statuses)) return 'success';
  return status === 'success' ? 'failed' : status;
}
