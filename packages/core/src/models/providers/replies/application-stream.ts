import { messageOf } from '../../../base/errors.ts';
import { type Fields, fieldsOf, isRecord, textOf } from '../../../base/fields.ts';
import { atPath } from '../../../base/values/lookup.ts';
import { decoded } from '../../../base/values/values.ts';
import type { ModelConfig } from '../../model-config.ts';
import { type Completion, failed } from '../completion.ts';
import { failureOfDepth } from '../reply-limits.ts';
import { readApplicationReply } from './application.ts';
import { conclude } from './conclude.ts';
import { readerOf } from './detect.ts';
import { emptyDraft, errorOf } from './draft.ts';
import { toolCallsListedIn } from './tool-calls.ts';

/** The answer in the events of an application's stream, each given as its data. An unknown shape is refused. */
export function readApplicationStream(events: string[], config: ModelConfig): Completion {
  const payloads = events.filter((data) => data !== '[DONE]').map((data) => fieldsOf(decoded(data)));
  const tooDeep = payloads.map((payload) => failureOfDepth(payload)).find(Boolean);
  if (tooDeep) return tooDeep;
  const problem = payloads.find(({ error, type }) => error || type === 'error');
  if (problem) return failed('application_error', messageOf(problem.error ?? problem.errorText ?? problem));

  const read = config.response_path === undefined ? payloads.map(readerOf).find(Boolean) : undefined;
  if (read) {
    const draft = emptyDraft();
    for (const payload of payloads) read(draft, payload);
    if (events.includes('[DONE]')) draft.finish ??= 'complete';
    const error = errorOf(draft);
    return error ? failed('application_error', messageOf(error)) : conclude(draft, true);
  }

  const { response_path: path, contexts_path = 'contexts' } = config;
  // Without a path, this reads the message stream of the AI SDK.
  const pieceOf = (payload: Fields): unknown =>
    path === undefined ? payload.type === 'text-delta' && (payload.delta ?? payload.textDelta) : atPath(payload, path);
  const pieces = payloads.flatMap((payload) => textOf(pieceOf(payload)) ?? []);
  if (pieces.length === 0) {
    const remedy = 'Set response_path to where each JSON event holds its piece of the answer, or turn streaming off.';
    return failed('invalid_reply', `the reply is a stream, and no event has an answer that can be read. ${remedy}`);
  }
  const contexts = payloads.map((payload) => atPath(payload, contexts_path)).findLast(Boolean);
  const model = payloads.findLast((payload) => payload.model)?.model;
  const tool_calls = toolCallsOfEvents(payloads);
  return readApplicationReply(
    { ...Object.assign({}, ...payloads.slice(-5)), response: pieces.join(''), contexts, model, tool_calls },
    { ...config, response_path: undefined, contexts_path: config.contexts_path && 'contexts' },
  );
}

/** An event may list the calls since the last one, or all so far. The AI SDK has an event for each call and result. */
function toolCallsOfEvents(payloads: Fields[]): unknown[] | undefined {
  const draft = emptyDraft();
  const read = payloads.map(readerOf).find(Boolean);
  for (const payload of payloads) read?.(draft, payload);
  let calls: unknown[] | undefined = conclude(draft, true).toolCalls;
  const outputs = new Map(payloads.map(({ toolCallId, output, result }) => [toolCallId, output ?? result]));
  for (const payload of payloads) {
    const isCall = /^tool[-_](call|use|input-available|input-error)$/.test(textOf(payload.type) ?? '');
    const output = payload.toolCallId === undefined ? payload.output : outputs.get(payload.toolCallId);
    const listed = toolCallsListedIn(payload);
    const earlier = calls ?? [];
    if (listed) calls = startsWith(listed, earlier) ? listed : [...earlier, ...listed];
    else if (isCall) calls = [...earlier, { ...payload, output }];
  }
  return calls;
}

/** A call may have gained its result since it was first listed. */
function startsWith(listed: unknown[], earlier: unknown[]): boolean {
  const withoutResults = (calls: unknown[]): string =>
    JSON.stringify(calls.map((call) => (isRecord(call) ? { ...call, result: undefined, output: undefined } : call)));
  return withoutResults(listed.slice(0, earlier.length)) === withoutResults(earlier);
}
