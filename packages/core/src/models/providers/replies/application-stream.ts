import { messageOf } from '../../../base/errors.ts';
import type { Fields } from '../../../base/fields.ts';
import { fieldsOf, textOf } from '../../../base/fields.ts';
import { decoded } from '../../../base/values/values.ts';
import type { ModelConfig } from '../../../contract/calls/model-config.ts';
import type { Completion } from '../completion.ts';
import { failed } from '../completion.ts';
import { atPath } from '../template.ts';
import { readApplicationReply } from './application.ts';
import { conclude } from './conclude.ts';
import { readerOf } from './detect.ts';
import { emptyDraft, errorOf } from './draft.ts';

/** The answer in the events of an application's stream, each given as its data. An unknown shape is refused. */
export function readApplicationStream(events: string[], config: ModelConfig): Completion {
  const payloads = events.filter((data) => data !== '[DONE]').map((data) => fieldsOf(decoded(data)));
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
  const reported = payloads.map((payload) => payload.tool_calls).filter(Array.isArray);
  const tool_calls = reported.findLast((calls) => calls.length > 0) ?? reported[0];
  return readApplicationReply(
    { ...Object.assign({}, ...payloads.slice(-5)), response: pieces.join(''), contexts, tool_calls },
    { ...config, response_path: undefined, contexts_path: config.contexts_path && 'contexts' },
  );
}
