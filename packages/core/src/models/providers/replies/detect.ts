import { type Fields, fieldsOf, textOf } from '../../../base/fields.ts';
import { readAnthropic } from './anthropic.ts';
import { readBedrock } from './bedrock.ts';
import type { ReplyReader } from './draft.ts';
import { readGemini } from './gemini.ts';
import { readOpenAiChat } from './openai.ts';
import { readOpenAiResponse } from './responses.ts';

/** Tells the vendor from a whole reply or a stream's first event. `undefined` for any other object. */
export function readerOf(payload: Fields): ReplyReader | undefined {
  const type = textOf(payload.type) ?? '';
  if (Array.isArray(payload.choices) || fieldsOf(payload.usage).prompt_tokens !== undefined) return readOpenAiChat;
  if (payload.object === 'response' || type.startsWith('response.')) return readOpenAiResponse;
  if (type === 'message' || type === 'message_start') return readAnthropic;
  if (payload.candidates || payload.usageMetadata || payload.promptFeedback) return readGemini;
  if (payload.messageStart || (payload.stopReason && fieldsOf(payload.output).message)) return readBedrock;
  return undefined;
}
