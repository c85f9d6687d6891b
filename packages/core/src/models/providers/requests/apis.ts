import type { ModelConfig } from '../../model-config.ts';
import { presetOf } from '../keys.ts';
import { type ApiName, modelNameOf, PROVIDERS } from '../presets.ts';
import { anthropic } from './anthropic.ts';
import type { Api } from './api.ts';
import { bedrock } from './bedrock.ts';
import { extraToolsOf } from './extra-body.ts';
import { gemini } from './gemini.ts';
import { openai } from './openai.ts';
import { responses } from './responses.ts';
import { isClaudeOnVertex, vertexClaude, vertexGemini } from './vertex.ts';

export const APIS: Record<ApiName, Api> = { openai, responses, anthropic, gemini, bedrock, vertex: vertexGemini };

/** From GPT-5.6 on, Chat Completions takes tools only while reasoning is off. Azure spells GPT-3.5 as `gpt-35`. */
const TOOLS_NEED_RESPONSES = /^(ft:)?gpt-(5\.([6-9]|\d\d)|[6-9]|1\d)\b/;

/** The wire format of a model's chat calls. */
export function chatApiOf(config: ModelConfig): Api {
  if (usesResponses(config)) return responses;
  return isClaudeOnVertex(config) ? vertexClaude : APIS[PROVIDERS[config.provider].api ?? 'openai'];
}

/** Unless `api` says which, only a call that Chat Completions would refuse goes to the Responses API. */
export function usesResponses(config: ModelConfig): boolean {
  if (config.api !== undefined) return config.api === 'responses';
  const hasTools = Boolean(config.tools?.length) || extraToolsOf(config).length > 0;
  return (
    hasTools &&
    config.extra_body?.reasoning_effort !== 'none' &&
    TOOLS_NEED_RESPONSES.test(modelNameOf(config)) &&
    [PROVIDERS.openai, PROVIDERS.azure].includes(presetOf(config))
  );
}
