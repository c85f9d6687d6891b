// A reply that an application got from a model. Whether it is of use is for the application to say.

import { type Fields, textOf } from '../../base/fields.ts';
import { statedCostOf, usageOfReply } from '../../measure/usage/usage.ts';
import { type Completion, failed } from '../providers/completion.ts';
import { readApiError } from '../providers/replies/api-error.ts';
import { conclude } from '../providers/replies/conclude.ts';
import { readerOf } from '../providers/replies/detect.ts';
import { emptyDraft } from '../providers/replies/draft.ts';
import { vendorsToolsIn } from '../providers/replies/vendors-tools.ts';
import { failureOfDepth } from '../providers/reply-limits.ts';
import { isEmbedding, modelOf, type WireRequest } from './request.ts';

/** `payloads` are the whole reply, or the events of its stream as far as the application read it. */
export function readWireReply(request: WireRequest, payloads: Fields[], isStream: boolean): Completion {
  const unread = { unseen: `a reply of ${modelOf(request) ?? 'a model'} could not be read` };
  const [first] = payloads;
  if (failureOfDepth(payloads)) return unread;
  if (first?.error) return errorIn(first.error);
  if (isEmbedding(request)) {
    if (!first) return unread;
    return {
      usage: usageOfReply(first),
      cost_usd: statedCostOf(first.usage),
      model: textOf(first.model),
      finish: 'complete',
    };
  }
  // Azure opens a stream with an event of its own.
  const read = payloads.map(readerOf).find(Boolean);
  if (!read) return isStream && !first ? {} : unread;
  const draft = emptyDraft();
  for (const payload of payloads) read(draft, payload);
  // A reply that is made in the background comes later, by a request that is not watched.
  if (!isStream && !draft.finish && !draft.started && !draft.usage) return unread;
  const { failure: _unusable, finish, ...completion } = conclude(draft, isStream);
  return {
    ...completion,
    finish: isStream && !draft.finish ? undefined : finish,
    // A ban on a tool would pass over a call whose name was not found.
    ...(completion.toolCalls?.some(({ name }) => name === '') && unread),
    steps: vendorsToolsIn(draft),
    ...(draft.error !== undefined && errorIn(draft.error)),
  };
}

function errorIn(error: unknown): Completion {
  const { type, message } = readApiError(200, error);
  return failed(type, message);
}
