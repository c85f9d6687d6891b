import type { TokenCounterName } from '../../measure/usage/token-counters.ts';
import type { ModelConfig, ModelSettings, ProviderName } from '../model-config.ts';
import { CLOUDS, regionOf } from './clouds.ts';
import { withStandIns } from './environment.ts';

export type ApiName = 'openai' | 'responses' | 'anthropic' | 'gemini' | 'bedrock' | 'vertex';

export interface Preset {
  /** The wire format. The mock and applications have none. */
  api?: ApiName;
  baseUrl?: string;
  /** The vendor's usual variables. The first one that is set is used. */
  keyVariables?: string[];
  /** Besides loopback, the only hosts that may receive those variables. A leading dot stands for any subdomain, and REGION for any region. */
  keyHosts?: string[];
  /** It may run without a key. */
  keyOptional?: boolean;
  keyHeader?: string;
  maxTokensField?: ModelConfig['max_tokens_field'];
  /** Its name in the price table. Without one, the address or the model's name tells the vendor. */
  vendor?: string;
  /** No list price applies. */
  selfHosted?: boolean;
  /** Its replies may state what they cost. */
  reportsCost?: boolean;
  embeds?: boolean;
}

export const PROVIDERS: Record<ProviderName, Preset> = {
  mock: { embeds: true },
  openai: {
    api: 'openai',
    baseUrl: 'https://api.openai.com/v1',
    keyVariables: ['OPENAI_API_KEY'],
    keyHosts: ['api.openai.com', '.api.openai.com'],
    maxTokensField: 'max_completion_tokens',
    vendor: 'openai',
    embeds: true,
  },
  openai_compatible: { api: 'openai', keyOptional: true, embeds: true },
  azure: {
    api: 'openai',
    keyVariables: ['AZURE_OPENAI_API_KEY'],
    keyHosts: ['.openai.azure.com', '.cognitiveservices.azure.com', '.services.ai.azure.com'],
    keyHeader: 'api-key',
    maxTokensField: 'max_completion_tokens',
    vendor: 'azure',
    embeds: true,
  },
  ollama: {
    api: 'openai',
    baseUrl: 'http://localhost:11434/v1',
    keyVariables: ['OLLAMA_API_KEY'],
    keyHosts: ['ollama.com'],
    keyOptional: true,
    selfHosted: true,
    embeds: true,
  },
  vllm: {
    api: 'openai',
    baseUrl: 'http://localhost:8000/v1',
    keyVariables: ['VLLM_API_KEY'],
    keyOptional: true,
    selfHosted: true,
    embeds: true,
  },
  litellm: {
    api: 'openai',
    baseUrl: 'http://localhost:4000/v1',
    keyVariables: ['LITELLM_API_KEY'],
    keyOptional: true,
    reportsCost: true,
    embeds: true,
  },
  openrouter: {
    api: 'openai',
    baseUrl: 'https://openrouter.ai/api/v1',
    keyVariables: ['OPENROUTER_API_KEY'],
    keyHosts: ['openrouter.ai'],
    vendor: 'openrouter',
    reportsCost: true,
    embeds: true,
  },
  huggingface: {
    api: 'openai',
    baseUrl: 'https://router.huggingface.co/v1',
    keyVariables: ['HF_TOKEN'],
    keyHosts: ['router.huggingface.co'],
    vendor: 'huggingface',
  },
  anthropic: {
    api: 'anthropic',
    baseUrl: 'https://api.anthropic.com/v1',
    keyVariables: ['ANTHROPIC_API_KEY'],
    keyHosts: ['api.anthropic.com'],
    keyHeader: 'x-api-key',
    vendor: 'anthropic',
  },
  gemini: {
    api: 'gemini',
    baseUrl: 'https://generativelanguage.googleapis.com/v1beta',
    keyVariables: ['GEMINI_API_KEY', 'GOOGLE_API_KEY'],
    keyHosts: ['generativelanguage.googleapis.com'],
    keyHeader: 'x-goog-api-key',
    vendor: 'google',
    embeds: true,
  },
  bedrock: {
    api: 'bedrock',
    keyVariables: ['AWS_BEARER_TOKEN_BEDROCK'],
    keyHosts: [
      'bedrock-runtime.REGION.amazonaws.com',
      'bedrock-runtime-fips.REGION.amazonaws.com',
      '.bedrock-runtime.REGION.vpce.amazonaws.com',
    ],
    vendor: 'aws',
    embeds: true,
  },
  vertex: {
    api: 'vertex',
    keyVariables: ['GOOGLE_OAUTH_ACCESS_TOKEN', 'CLOUDSDK_AUTH_ACCESS_TOKEN'],
    keyHosts: [
      'aiplatform.googleapis.com',
      'REGION-aiplatform.googleapis.com',
      'aiplatform.us.rep.googleapis.com',
      'aiplatform.eu.rep.googleapis.com',
    ],
    vendor: 'google',
    embeds: true,
  },
  http: { keyOptional: true, reportsCost: true },
  command: { reportsCost: true },
  module: { reportsCost: true },
  python: { reportsCost: true },
  local: { embeds: true, selfHosted: true },
};

/** Each is pinned to a commit, since other weights would move every score. */
const DEFAULT_LOCAL_MODELS = {
  embeddings: 'Xenova/all-MiniLM-L6-v2@751bff37182d3f1213fa05d7196b954e230abad9',
  entailment: 'MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli@6f5cf0a2b59cabb106aca4c287eed12e357e90eb',
};

export type LocalPurpose = keyof typeof DEFAULT_LOCAL_MODELS;

export function localModelOf({ api_model }: ModelSettings, purpose: LocalPurpose): string {
  return api_model ?? DEFAULT_LOCAL_MODELS[purpose];
}

/** Sent where an answer must have a limit and the config sets none: to Anthropic, and under a budget. */
export const DEFAULT_MAX_TOKENS = 4096;

export function modelNameOf(config: ModelConfig): string {
  return config.api_model ?? config.id;
}

export function baseUrlOf(config: ModelConfig): string | undefined {
  return config.base_url ?? PROVIDERS[config.provider].baseUrl ?? CLOUDS[config.provider]?.baseUrlIn(regionOf(config));
}

/** Where requests go, for a provider that uses HTTP. */
export function addressOf(config: ModelConfig): string | undefined {
  const address = config.url ?? baseUrlOf(config);
  return address && withStandIns(address);
}

export function tokenCounterOf(config: ModelConfig): TokenCounterName {
  return config.token_counter ?? (config.provider === 'mock' ? 'char_4' : 'gpt_tokenizer');
}

/** Whether it is the user's own code or service, and not a vendor's model or a mock. */
export function isApplication({ provider }: ModelConfig): boolean {
  return provider !== 'mock' && !PROVIDERS[provider].api;
}
