import { type Fields, fieldsOf, isRecord, itemsOf, textOf } from '../../../base/fields.ts';
import { addText, addToolCall, type Draft, extend, setFinish } from './draft.ts';

/** A chat completion, or one chunk of it. */
export function readOpenAiChat(draft: Draft, payload: Fields): void {
  draft.model ||= textOf(payload.model);
  if (payload.usage) draft.usage = fieldsOf(payload.usage);
  if (payload.service_tier) draft.billed.service_tier = payload.service_tier;
  const choice = itemsOf(payload.choices).find(({ index }) => !index) ?? {};
  draft.error ??= payload.error ?? choice.error ?? undefined;

  const message = fieldsOf(choice.message ?? choice.delta);
  addText(draft, message.content ?? choice.text);
  for (const part of itemsOf(message.content)) addText(draft, part.text);
  if (message.reasoning || message.reasoning_content) draft.started = true;
  if (message.refusal) draft.refusal = (draft.refusal ?? '') + (textOf(message.refusal) ?? '');
  for (const call of itemsOf(message.tool_calls)) {
    // A custom tool takes free text as its `input`.
    const { name, arguments: json, input = json } = fieldsOf(call.function ?? call.custom);
    const piece = { id: call.id, name, input };
    const index = choice.message ? draft.toolCalls.length : (call.index ?? indexFor(draft, call.id, name));
    const added = addToolCall(draft, index, piece);
    added.extra ??= call.extra_content;
  }
  // The form that came before `tool_calls`, which an application may still ask for.
  const { name, arguments: input } = fieldsOf(message.function_call);
  if (isRecord(message.function_call) && draft.toolCalls.every(({ index }) => index === 'function'))
    addToolCall(draft, 'function', { name, input });
  keepExtras(draft, message);
  setFinish(draft, choice.finish_reason);
  // Usage without a choice is a stream's last chunk, even from a server that gives no finish reason.
  if (payload.usage && itemsOf(payload.choices).length === 0 && draft.started) draft.finish ??= 'complete';
}

/** In a stream without indexes, a name starts a call unless the id is known. */
function indexFor({ toolCalls }: Draft, id: unknown, name: unknown): unknown {
  const known = toolCalls.find((call) => id && call.id === id) ?? (name ? undefined : toolCalls.at(-1));
  return known ? known.index : toolCalls.length;
}

/** What others add to OpenAI's message and want back: DeepSeek's and OpenRouter's reasoning, and Gemini's signature. */
function keepExtras({ pieces }: Draft, message: Fields): void {
  const extras = pieces.get(0) ?? {};
  pieces.set(0, extras);
  extend(extras, message, ['reasoning_content']);
  if (message.extra_content) extras.extra_content = message.extra_content;
  for (const detail of itemsOf(message.reasoning_details)) {
    const details = itemsOf(extras.reasoning_details);
    const last = details.at(-1);
    const continues = last && last.type === detail.type && last.index === detail.index && !last.signature && !last.data;
    if (continues) {
      extend(last, detail, ['text', 'summary']);
      for (const [field, value] of Object.entries(detail)) last[field] ||= value;
    } else extras.reasoning_details = [...details, { ...detail }];
  }
}

/** What the neutral form of the message lacks: first its extras, and then each call's arguments to the letter. */
export function openAiChatTurn({ pieces, toolCalls }: Draft): Fields[] {
  const calls = toolCalls.map(({ json, extra }) => ({ arguments: json, extra_content: extra }));
  const extras = pieces.get(0) ?? {};
  return calls.length > 0 || Object.keys(extras).length > 0 ? [extras, ...calls] : [];
}
