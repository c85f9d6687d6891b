import { type Fields, textOf } from '../../../base/fields.ts';
import { type Usage, usageOfReply } from '../../../measure/usage/usage.ts';
import type { ProviderReply } from '../../provider.ts';
import { endingOf } from './endings.ts';

export interface DraftCall {
  /** What a stream's later events refer to it by. */
  index: unknown;
  id?: string;
  name: string;
  /** Arguments arrive as pieces of JSON, or as a value. */
  json: string;
  value?: unknown;
  /** What the vendor wants back with this call. */
  extra?: unknown;
}

/** A reply as far as it has been read. A whole reply is read in one step, and a stream one event at a time. */
export interface Draft {
  text: string;
  toolCalls: DraftCall[];
  /** The blocks, parts or items of the reply in the vendor's own form and order, by a stream's index for them. */
  pieces: Map<unknown, Fields>;
  /** Whether the model has produced anything yet, reasoning included. */
  started: boolean;
  finish?: ProviderReply['finish'];
  /** The words of a refusal, or its code. */
  refusal?: string;
  model?: string;
  /** In the vendor's own form. */
  usage?: Fields;
  /** What else the reply says that bears on its price, under the vendor's own names. */
  billed: Fields;
  /** The reason why the vendor paused the turn, for the caller to continue it. */
  pause?: string;
  /** An error in the vendor's own form, sent with the status 200. */
  error?: unknown;
}

/** Adds a whole reply, or one event of a stream, to the draft. */
export type ReplyReader = (draft: Draft, payload: Fields) => void;

export function emptyDraft(): Draft {
  return { text: '', toolCalls: [], pieces: new Map(), started: false, billed: {} };
}

export function addText(draft: Draft, text: unknown): void {
  if (typeof text !== 'string' || text === '') return;
  draft.text += text;
  draft.started = true;
}

/** Adds a call, or a piece of one. Some servers give every call the same index, so another id starts another call. */
export function addToolCall(
  draft: Draft,
  index: unknown,
  piece: { id?: unknown; name?: unknown; input: unknown },
): DraftCall {
  const id = textOf(piece.id) || undefined;
  const known = draft.toolCalls.findLast((call) => call.index === index && (!id || !call.id || call.id === id));
  const call = known ?? { index, name: '', json: '' };
  if (!known) draft.toolCalls.push(call);
  call.id ??= id;
  call.name ||= textOf(piece.name) ?? '';
  if (typeof piece.input === 'string') call.json += piece.input;
  else call.value ??= piece.input;
  draft.started = true;
  return call;
}

/** Adds the streamed text in each of `fields` to what `piece` has there. */
export function extend(piece: Fields, delta: Fields, fields: string[]): void {
  for (const field of fields) {
    const more = textOf(delta[field]);
    if (more !== undefined) piece[field] = (textOf(piece[field]) ?? '') + more;
  }
}

/** Takes note of the reason that a reply gives for its end. */
export function setFinish(draft: Draft, reason: unknown): void {
  const ending = endingOf(reason);
  if (!ending) return;
  draft.finish = ending === 'truncated' ? ending : 'complete';
  if (ending === 'refused') draft.refusal ??= String(reason);
  if (ending === 'paused') draft.pause = String(reason);
  if (ending === 'failed') draft.error ??= `the answer ended abnormally, with "${reason}"`;
}

/** What keeps a reply from being scored. A paused turn is no failure in production, but it is not an answer yet. */
export function errorOf({ error, pause }: Draft): unknown {
  return error ?? (pause && `the answer ended abnormally, with "${pause}"`);
}

export function usageOfDraft({ usage, billed }: Draft): Usage | undefined {
  return usage && usageOfReply({ usage, ...billed });
}
