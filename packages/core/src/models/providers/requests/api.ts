import type { Fields } from '../../../base/fields.ts';
import type { ModelConfig } from '../../model-config.ts';
import type { ProviderRequest } from '../../provider.ts';
import { type ApiName, baseUrlOf } from '../presets.ts';
import type { Draft, ReplyReader } from '../replies/draft.ts';

/** One vendor's wire format. */
export interface Api {
  name: ApiName;
  headers?: Record<string, string>;
  chatUrl(config: ModelConfig): URL;
  chatBody(config: ModelConfig, request: ProviderRequest): Fields;
  read: ReplyReader;
  /** What `chatBody` needs of a reply to send it back. Empty if its text and calls are enough. */
  turnOf(draft: Draft): Fields[];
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
  const base = url.pathname.replace(/(\/chat\/completions|\/responses|\/messages|\/embeddings)?\/*$/, '');
  url.pathname = (base || root) + path;
  return url;
}
