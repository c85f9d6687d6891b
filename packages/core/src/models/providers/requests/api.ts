import type { Fields } from '../../../base/fields.ts';
import type { Usage } from '../../../measure/usage/usage.ts';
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
  /** After a tool's result, or a pause, the model may end its turn without a word. */
  mayEndSilently?: boolean;
  /** The model goes on with a paused turn that is sent back as it came. */
  resumes?: boolean;
  embeddings?: {
    /** Each text needs a request of its own. */
    takesOneText?: boolean;
    url(config: ModelConfig): URL;
    body(config: ModelConfig, texts: string[]): Fields;
    /** In the order of the texts, and not yet checked. */
    vectors(reply: Fields): unknown[];
    /** Where a reply does not have it under a usual name. */
    usage?(reply: Fields): Usage | undefined;
  };
}

/** Adds `path` to the model's base URL. A bare host gets `root` first, and a pasted endpoint is not doubled. */
export function endpoint(config: ModelConfig, root: string, path: string): URL {
  const url = new URL(baseUrlOf(config) ?? '');
  const base = url.pathname.replace(/(\/chat\/completions|\/responses|\/messages|\/embeddings)?\/*$/, '');
  url.pathname = (base || root) + path;
  return url;
}
