import type { Fields, Source } from '@llm-gate/core/base';
import type { Environment, ProviderRequest } from '@llm-gate/core/models';
import type { Script } from '../script.ts';
/** A provider of a promptfoo config. */
export interface ProviderEntry {
  id: string;
  label?: string;
  /** Its name in reports. */
  name: string;
  route: Route;
  config: Fields;
  /** The `tools` and `functions` of its config, with their files read. */
  offers?: Fields;
  /** Its own variables, over those of the run. */
  env: Environment;
  /** The tags in it whose variable is not set. */
  unset: string[];
  transform?: Script;
  prompts?: string[];
  /** Milliseconds to wait after each call. */
  delay?: number;
  source: Source;
}

export type Route =
  | { kind: 'echo' }
  | { kind: 'agent' }
  | { kind: 'mcp'; transformResponse?: Script }
  | { kind: 'exec'; command: string[] }
  | { kind: 'script'; script: Script }
  | HttpRoute
  | VendorRoute;

export interface HttpRoute {
  kind: 'http';
  /** Every text in it is a template. */
  request: { url: string; method: string; headers: Fields; queryParams: Fields; body?: unknown };
  transformRequest?: Script;
  transformResponse?: Script;
  validateStatus?: Script;
}

export interface VendorRoute {
  kind: 'vendor';
  vendor: VendorName;
  mode?: string;
  model: string;
}

export type VendorName =
  | 'openai'
  | 'anthropic'
  | 'azure'
  | 'google'
  | 'ollama'
  | 'openrouter'
  | 'groq'
  | 'bedrock'
  | 'vertex'
  | 'mistral'
  | 'deepseek'
  | 'xai'
  | 'togetherai'
  | 'cerebras'
  | 'perplexity'
  | 'fireworks'
  | 'litellm'
  | 'huggingface';

/** One call, in promptfoo's terms. */
export interface Question {
  prompt: string;
  context: { vars: Fields } & Fields;
}

export type QuestionRequest = ProviderRequest & { question: Question };
