import type { Fields } from '../../../base/fields.ts';
import type { ModelConfig } from '../../../contract/calls/model-config.ts';
import type { Message, ProviderRequest } from '../../../contract/calls/provider.ts';
import { baseUrlOf } from '../presets.ts';
import type { ReplyReader } from '../replies/draft.ts';

/** One vendor's wire format. */
export interface Api {
  headers?: Record<string, string>;
  chatUrl(config: ModelConfig): URL;
  chatBody(config: ModelConfig, request: ProviderRequest): Fields;
  read: ReplyReader;
  embeddings?: {
    url(config: ModelConfig): URL;
    body(config: ModelConfig, texts: string[]): Fields;
    /** In the order of the texts, and not yet checked. */
    vectors(reply: Fields): unknown[];
  };
}

/** Adds `path` to the model's base URL. A bare host gets `root` first, and a pasted endpoint is not doubled. */
export function endpoint(config: ModelConfig, root: string, path: string): URL {
  const url = new URL(baseUrlOf(config) ?? '');
  const base = url.pathname.replace(/(\/chat\/completions|\/messages|\/embeddings)?\/*$/, '');
  url.pathname = (base || root) + path;
  return url;
}

/** Anthropic and Gemini take the system prompt apart from the conversation, which has only two sides. */
export function splitSystem({ messages }: ProviderRequest): { system?: string; turns: Message[] } {
  const instructs = ({ role }: Message): boolean => role === 'system' || role === 'developer';
  const system = messages.filter(instructs).map(({ content }) => content);
  const turns = messages
    .filter((message) => !instructs(message))
    .map(({ role, content }): Message => ({ role: role === 'assistant' ? role : 'user', content }));
  return { system: system.join('\n\n') || undefined, turns };
}
