import type { Message } from '../../trace/message.ts';
import type { ToolDefinition } from '../model-config.ts';
import type { ProviderRequest } from '../provider.ts';

/** What an application of the user's own is given for one case. */
export interface ApplicationInput {
  /** The last user message. */
  prompt: string;
  messages: Message[];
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
  const messages = request.messages.map(({ turn: _turn, ...message }) => message);
  const prompt = messages.findLast(({ role }) => role === 'user')?.content ?? '';
  return {
    prompt,
    messages,
    vars,
    case_id: caseId ?? null,
    ...(isConversation && { conversation_id: conversationId }),
    ...(tools && { tools }),
    ...(traceparent && { traceparent }),
  };
}
