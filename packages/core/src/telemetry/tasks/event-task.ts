import { type Fields, isRecord } from '../../base/fields.ts';
import { nearest } from '../../base/text/suggest.ts';
import { truncate } from '../../base/text/words.ts';
import { bareName, lookUp } from '../../base/values/lookup.ts';
import { type Quantity, readQuantity } from '../../base/values/numbers.ts';
import { firstOf, isBlank, MalformedRecord, malformed, readLabel, readYesOrNo } from '../../base/values/values.ts';
import { type Step, workIn } from '../../trace/step.ts';
import { MODEL_CALL, type PriceCall, type Task } from '../../trace/task.ts';
import { isError } from '../status.ts';
import { hasSucceeded, outcomeOf, stepsOfEvent, type TaskSettings, withoutRepeatedQuestions } from './recorded.ts';

const EVENT_KEYS = [
  ...['id', 'parent_id', 'event_type', 'name', 'success', 'status', 'error', 'model_id', 'model', 'latency_ms'],
  ...['estimated_cost_usd', 'cost_usd', 'input_tokens', 'output_tokens', 'retry_count', 'cache_hit'],
];
const KNOWN_KEYS = new Set(EVENT_KEYS.map(bareName));

interface EventOptions extends TaskSettings {
  price: PriceCall;
  warn(message: string): void;
}

/** A task as pangolin-eval's trace events and TraceCards list it. */
export function isEventTask(record: Fields): boolean {
  return (
    lookUp(record, 'events') !== undefined && (lookUp(record, 'task_id') ?? lookUp(record, 'outcome')) !== undefined
  );
}

export function taskOfEvents(record: Fields, order: number, options: EventOptions): Task {
  const member = (key: string): unknown => lookUp(record, key);
  const id = readLabel(member('task_id'));
  if (id === undefined) throw new MalformedRecord('a task has no task_id');
  const where = `task "${truncate(id, 40)}"`;
  const [outcome, listed] = [readLabel(firstOf(member('outcome'))), member('events')];
  if (outcome === undefined) throw new MalformedRecord(`${where} has no outcome, such as "success" or "failed"`);
  if (!Array.isArray(listed)) throw new MalformedRecord(`${where} has no list of events`);

  const steps = listed.flatMap((event, index) => readEvent(event, `event ${index + 1} of ${where}`, options));
  const models = [...new Set(workIn(steps).flatMap(({ model }) => model ?? []))].sort().join(' + ');
  const labels = ['route', 'model', ...options.fields].flatMap((field) => {
    const value = readLabel(member(field)) ?? (field === 'model' ? models : '');
    return value === '' ? [] : [[field, value]];
  });
  return {
    id,
    order,
    outcome: outcomeOf(outcome, `the outcome of ${where}`, options.statuses),
    labels: Object.fromEntries(labels),
    steps: withoutRepeatedQuestions(steps),
    case_id: id,
  };
}

function readEvent(record: unknown, where: string, { price, warn, statuses, withContent }: EventOptions): Step[] {
  if (!isRecord(record)) throw malformed(where, record, 'an object');
  const member = (key: string): unknown => lookUp(record, key);
  const text = (key: string): string | undefined => readLabel(member(key));
  const amount = (key: string, quantity: Quantity): number | undefined =>
    readQuantity(member(key), `${key} in ${where}`, quantity, {});
  const flag = (key: string): boolean | undefined => readFlag(member(key), `${key} in ${where}`);

  for (const key of Object.keys(record)) {
    const meant = KNOWN_KEYS.has(bareName(key)) ? undefined : nearest(key, EVENT_KEYS);
    if (meant === undefined || member(meant) !== undefined) continue;
    // An event with no `success` has succeeded, so that slip would pass a failure.
    if (meant === 'success') throw new MalformedRecord(`${where} has "${key}", where "success" is meant`);
    warn(`An event's "${truncate(key, 40)}" was not read. Did you mean "${meant}"?`);
  }
  const [event_type, name] = [text('event_type')?.toLowerCase(), text('name')];
  if (!event_type) throw new MalformedRecord(`${where} has no event_type, such as "llm_call" or "tool_call"`);
  if (!name) throw new MalformedRecord(`${where} has no name`);

  const model = text('model_id') ?? text('model');
  const usage = {
    input_tokens: amount('input_tokens', 'count'),
    output_tokens: amount('output_tokens', 'count'),
    cost_usd: amount('estimated_cost_usd', 'usd') ?? amount('cost_usd', 'usd'),
  };
  const priced = model !== undefined && event_type === MODEL_CALL ? price({ labels: { model }, ...usage }) : undefined;
  const success =
    flag('success') ?? hasSucceeded(text('status'), `the status of ${where}`, statuses) ?? !isError(member('error'));
  const work = {
    id: text('id'),
    parent: text('parent_id'),
    name,
    failed: !success,
    latency_ms: amount('latency_ms', 'ms'),
    ...usage,
    ...(priced?.cost_estimated && { cost_usd: priced.cost_usd, cost_estimated: true }),
    retry_count: amount('retry_count', 'count'),
    cache_hit: flag('cache_hit'),
    model,
    provider: text('provider'),
    error_message: text('error'),
  };
  const first = (...keys: string[]): unknown => (withContent ? firstOf(...keys.map(member)) : undefined);
  const content = { input: first('arguments', 'prompt', 'input'), output: first('result', 'response', 'output') };
  return stepsOfEvent(event_type, work, content);
}

function readFlag(value: unknown, field: string): boolean | undefined {
  const flag = readYesOrNo(value);
  if (flag === undefined && !isBlank(value)) throw malformed(field, value, 'true or false');
  return flag;
}
