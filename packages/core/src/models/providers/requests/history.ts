// The parts of sending a conversation back that several APIs share.
import { type Fields, isRecord, itemsOf } from '../../../base/fields.ts';
import type { Message } from '../../../trace/message.ts';
import type { ApiName } from '../presets.ts';

/** A message of the user or the assistant, with the results of its tool calls in the order of the calls. */
export interface Exchange {
  message: Message;
  results: Message[];
}

/** Anthropic, Gemini and Bedrock take the system prompt apart. A result that answers no call can only be the user's text. */
export function splitSystem(messages: Message[]): { system?: string; exchanges: Exchange[] } {
  const system: string[] = [];
  const exchanges: Exchange[] = [];
  for (const message of messages) {
    const last = exchanges.at(-1);
    if (message.role === 'system' || message.role === 'developer') system.push(message.content);
    else if (last && message.role === 'tool' && placeOfCall(last.message, message) >= 0) last.results.push(message);
    else exchanges.push({ message, results: [] });
  }
  for (const { message, results } of exchanges)
    results.sort((a, b) => placeOfCall(message, a) - placeOfCall(message, b));
  return { system: system.join('\n\n') || undefined, exchanges };
}

/** Which of the message's calls `result` answers, or -1. */
export function placeOfCall({ tool_calls = [] }: Message, result: Message): number {
  return tool_calls.findIndex(({ id }) => id === result.tool_call_id);
}

/** The message as `api` sent it. Empty for one that was written by hand, or that came from another API. */
export function receivedFrom(api: ApiName, { turn }: Message): Fields[] {
  return turn?.api === api ? itemsOf(turn.content) : [];
}

/** Arguments that were not JSON go back as they came. */
export function argumentsAsText(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value ?? {});
}

/** For an API that takes nothing but an object. */
export function argumentsAsObject(value: unknown): Fields {
  return isRecord(value) ? value : value === undefined ? {} : { invalid_arguments: argumentsAsText(value) };
}

/** An id from another vendor's conversation may hold characters that Anthropic and Bedrock refuse. */
export function allowedId(id = ''): string {
  return id.replace(/[^\w-]/g, (character) => `_${character.charCodeAt(0).toString(16)}`);
}
