import type { ModelConfig } from '../../model-config.ts';
import { type ApiName, PROVIDERS } from '../presets.ts';
import { anthropic } from './anthropic.ts';
import type { Api } from './api.ts';
import { gemini } from './gemini.ts';
import { openai } from './openai.ts';
import { responses } from './responses.ts';

export const APIS: Record<ApiName, Api> = { openai, responses, anthropic, gemini };

/** The wire format of a model's chat calls. */
export function chatApiOf({ provider, api }: ModelConfig): Api {
  return APIS[api === 'responses' ? api : (PROVIDERS[provider].api ?? 'openai')];
}
