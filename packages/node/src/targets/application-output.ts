import {
  type Completion,
  type ModelConfig,
  readApplicationReply,
  readApplicationStream,
  readApplicationText,
} from '@llm-gate/core/models';
import { createParser } from 'eventsource-parser';

/** Servers often send a stream as plain text, so its first event tells too. */
const EVENT_STREAM = /^\s*(?:(?:event|id|retry|):[^\n]*\n+)*data:[^\n]*\r?\n\r?\n/;

/** What a command printed or an HTTP application sent: a whole answer, or a stream of its pieces. */
export function readApplicationOutput(output: string, config: ModelConfig, contentType = ''): Completion {
  return withRaw(readOutput(output, config, contentType));
}

/** What an application's function returned. */
export function readReturned(reply: unknown, config: ModelConfig): Completion {
  return withRaw(readApplicationReply(reply, config));
}

/** Secrets are about to be removed from the text, and a check may be there to find one. */
function withRaw(completion: Completion): Completion {
  return { ...completion, raw: { output: completion.text, context: {} } };
}

function readOutput(output: string, config: ModelConfig, contentType: string): Completion {
  if (/nd-?json|jsonl/.test(contentType)) return readApplicationStream(output.trim().split('\n'), config);
  if (!contentType.includes('event-stream') && !EVENT_STREAM.test(output)) return readApplicationText(output, config);
  const events: string[] = [];
  createParser({ onEvent: ({ data }) => events.push(data) }).feed(`${output}\n\n`);
  return readApplicationStream(events, config);
}
