import type { ApiName } from '../presets.ts';
import { anthropic } from './anthropic.ts';
import type { Api } from './api.ts';
import { gemini } from './gemini.ts';
import { openai } from './openai.ts';

export const APIS: Record<ApiName, Api> = { openai, anthropic, gemini };
