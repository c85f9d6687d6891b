import type { Fields } from '../../../base/fields.ts';
import type { ProviderReply } from '../../../contract/calls/provider.ts';
import { endingOf } from './endings.ts';

/** A reply as far as it has been read. A whole reply is read in one step, and a stream one event at a time. */
export interface Draft {
  text: string;
  /** By the index that a stream's later events refer to. Arguments arrive as a value, or as pieces of JSON. */
  toolCalls: Map<unknown, { name: string; json: string; value?: unknown }>;
  /** Whether the model has produced anything yet, reasoning included. */
  started: boolean;
  finish?: ProviderReply['finish'];
  /** The words of a refusal, or its code. */
  refusal?: string;
  model?: string;
  /** In the vendor's own form. */
  usage?: Fields;
  /** An error in the vendor's own form, sent with the status 200. */
  error?: unknown;
}

/** Adds a whole reply, or one event of a stream, to the draft. */
export type ReplyReader = (draft: Draft, payload: Fields) => void;

export function emptyDraft(): Draft {
  return { text: '', toolCalls: new Map(), started: false };
}

export function addText(draft: Draft, text: unknown): void {
  if (typeof text !== 'string' || text === '') return;
  draft.text += text;
  draft.started = true;
}

export function addToolCall(draft: Draft, index: unknown, name: unknown, input: unknown): void {
  const call = draft.toolCalls.get(index) ?? { name: '', json: '' };
  if (typeof name === 'string') call.name ||= name;
  if (typeof input === 'string') call.json += input;
  else call.value ??= input;
  draft.toolCalls.set(index, call);
  draft.started = true;
}

/** Takes note of the reason that a reply gives for its end. */
export function setFinish(draft: Draft, reason: unknown): void {
  const ending = endingOf(reason);
  if (!ending) return;
  draft.finish = ending === 'truncated' ? ending : 'complete';
  if (ending === 'refused') draft.refusal ??= String(reason);
  if (ending === 'failed' || ending === 'paused') draft.error ??= `the answer ended abnormally, with "${reason}"`;
}
