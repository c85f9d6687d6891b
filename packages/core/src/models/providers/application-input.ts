import { filesIn, type Message } from '../../trace/message.ts';
import type { ToolDefinition } from '../model-config.ts';
import type { ProviderRequest } from '../provider.ts';
import { type ContentPart, chatContentOf } from './message-parts.ts';

/** What an application of the user's own is given for one case. */
export interface ApplicationInput {
  /** The last user message. */
  prompt: string;
  /** The `content` of a message with files is a list of parts, as OpenAI's Chat Completions takes it. */
  messages: (Omit<Message, 'content' | 'parts'> & { content: string | ContentPart[] })[];
  /** Only where the last user message has files. `data` is base64. */
  files?: { name: string; media_type: string; data: string }[];
  vars: Record<string, unknown>;
  case_id: string | null;
  /** Only in a conversation, since an application may refuse a field that it does not know. */
  conversation_id?: string;
  /** With `otlp`: the trace to continue. */
  traceparent?: string;
  /** Only where the case has MCP servers: their tools. */
  tools?: ToolDefinition[];
}

export function applicationInput(request: ProviderRequest): ApplicationInput {
  const { vars = {}, caseId, conversationId, isConversation, tools, traceparent } = request;
  const messages = request.messages.map((message) => {
    const { turn: _turn, parts: _parts, ...rest } = message;
    return { ...rest, content: chatContentOf(message) };
  });
  const last = request.messages.findLast(({ role }) => role === 'user');
  const files = filesIn(last ? [last] : []).map((file) => ({
    name: file.name,
    media_type: file.mediaType,
    data: file.base64(),
  }));
  return {
    prompt: last?.content ?? '',
    messages,
    ...(files.length > 0 && { files }),
    vars,
    case_id: caseId ?? null,
    ...(isConversation && { conversation_id: conversationId }),
    ...(tools && { tools }),
    ...(traceparent && { traceparent }),
  };
}
