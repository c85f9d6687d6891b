import { amountOf, type Fields, fieldsOf, textOf } from '@llm-gate/core/base';
import { addressOf, type Environment, type ModelConfig } from '@llm-gate/core/models';
import { placeOf } from './clouds.ts';
import { headersFromEnvironment } from './headers.ts';
import type { ProviderEntry, VendorName, VendorRoute } from './provider.ts';
import { samplingOf } from './vendor-settings.ts';

// Vendors' models, as the native providers know them.

interface Vendor {
  provider: ModelConfig['provider'];
  /** A cloud has none, and signs in as its native provider does. */
  keys: string[];
  /** The variables that may hold its address. One that ends in HOST has no scheme. */
  addresses: string[];
  /** The path of the API on a bare host. */
  root?: string;
  baseUrl?: string;
}

function compatible(baseUrl: string, key: string, ...addresses: string[]): Vendor {
  return { provider: 'openai_compatible', keys: [key], addresses, baseUrl };
}

export const VENDORS: Record<VendorName, Vendor> = {
  openai: {
    provider: 'openai',
    keys: ['OPENAI_API_KEY'],
    addresses: ['OPENAI_API_HOST', 'OPENAI_API_BASE_URL', 'OPENAI_BASE_URL'],
    root: '/v1',
  },
  anthropic: { provider: 'anthropic', keys: ['ANTHROPIC_API_KEY'], addresses: ['ANTHROPIC_BASE_URL'] },
  azure: {
    provider: 'azure',
    keys: ['AZURE_API_KEY', 'AZURE_OPENAI_API_KEY'],
    addresses: [
      'AZURE_API_HOST',
      'AZURE_OPENAI_API_HOST',
      'AZURE_API_BASE_URL',
      'AZURE_OPENAI_API_BASE_URL',
      'AZURE_OPENAI_BASE_URL',
    ],
  },
  google: {
    provider: 'gemini',
    keys: ['GOOGLE_API_KEY', 'GEMINI_API_KEY'],
    addresses: ['GOOGLE_API_HOST', 'GOOGLE_API_BASE_URL'],
  },
  ollama: { provider: 'ollama', keys: ['OLLAMA_API_KEY'], addresses: ['OLLAMA_BASE_URL'] },
  openrouter: { provider: 'openrouter', keys: ['OPENROUTER_API_KEY'], addresses: [] },
  groq: compatible('https://api.groq.com/openai/v1', 'GROQ_API_KEY'),
  mistral: {
    ...compatible('https://api.mistral.ai/v1', 'MISTRAL_API_KEY', 'MISTRAL_API_HOST', 'MISTRAL_API_BASE_URL'),
    root: '/v1',
  },
  deepseek: compatible('https://api.deepseek.com/v1', 'DEEPSEEK_API_KEY'),
  xai: compatible('https://api.x.ai/v1', 'XAI_API_KEY', 'XAI_API_BASE_URL'),
  togetherai: compatible('https://api.together.xyz/v1', 'TOGETHER_API_KEY'),
  cerebras: compatible('https://api.cerebras.ai/v1', 'CEREBRAS_API_KEY'),
  perplexity: compatible('https://api.perplexity.ai', 'PERPLEXITY_API_KEY'),
  fireworks: compatible('https://api.fireworks.ai/inference/v1', 'FIREWORKS_API_KEY', 'FIREWORKS_API_BASE_URL'),
  litellm: { provider: 'litellm', keys: ['LITELLM_API_KEY'], addresses: ['LITELLM_API_BASE'] },
  huggingface: { provider: 'huggingface', keys: ['HF_TOKEN', 'HF_API_TOKEN'], addresses: [] },
  bedrock: { provider: 'bedrock', keys: [], addresses: ['AWS_ENDPOINT_URL_BEDROCK_RUNTIME'] },
  vertex: { provider: 'vertex', keys: [], addresses: ['VERTEX_API_HOST'], root: '/v1' },
};

const MODES = /^(chat|completion|converse|messages|responses|embeddings?)$/;
/** Agents, and APIs that do not answer with text. */
const OTHER_MODES =
  /^(completion|assistant|agents?|image|video|realtime|voice|live|transcription|moderation|foundry-agent|chatkit|claude-agent-sdk|claude-code|codex(-sdk|-app-server)?)$/;

/** Holds a key that is written in the config. */
const LITERAL_KEY = 'LLM_GATE_PROMPTFOO_API_KEY';

export function vendorRoute(id: string): VendorRoute | undefined {
  const [name = '', ...rest] = id.replace(/^azureopenai:/, 'azure:').split(':');
  const [first = ''] = rest;
  if (
    !Object.hasOwn(VENDORS, name) ||
    (OTHER_MODES.test(first) && !(first === 'completion' && /^(ollama|bedrock)$/.test(name)))
  )
    return undefined;
  const mode = MODES.test(first) ? rest.shift() : undefined;
  const route: VendorRoute = { kind: 'vendor', vendor: name as VendorName, mode, model: rest.join(':') };
  return (rest.length > 0 || mode) && isServed(route) ? route : undefined;
}

/** Whether the vendor serves this model through an API that we call. */
function isServed({ vendor, mode = '', model }: VendorRoute): boolean {
  switch (vendor) {
    case 'vertex':
      return mode.startsWith('embedding') || /^(gemini|claude)-(?!.*(image|tts))/.test(model);
    case 'bedrock':
      return (
        mode !== 'responses' && !/^(kb|knowledge-base|mantle)(:|$)|nova-(\d-)*(sonic|reel|canvas)|luma/.test(model)
      );
    case 'huggingface':
      return mode === 'chat';
    default:
      return true;
  }
}

/** The model, and the environment in which its key is found. A config can run code, so it may send its key anywhere. */
export function vendorModel(
  target: ProviderEntry,
  route: VendorRoute,
  config: Fields,
  outer: Environment,
): { model: ModelConfig; env: Environment } {
  const vendor = VENDORS[route.vendor];
  const written = textOf(config.apiKey);
  const env: Environment = { ...outer, ...target.env, [LITERAL_KEY]: written?.includes('{{') ? undefined : written };
  const base_url = addressOfVendor(vendor, config, env);
  const named = textOf(config.apiKeyEnvar) ?? /env\.(\w+)/.exec(written ?? '')?.[1];
  const variables = [LITERAL_KEY, ...(named ? [named] : vendor.keys)];
  const isOptional = config.apiKeyRequired === false || route.vendor === 'ollama' || route.vendor === 'litellm';
  const isCompatible =
    route.vendor === 'openai' && (base_url !== undefined || isOptional) && !base_url?.includes('api.openai.com');
  const api_model = route.model || String(config.model ?? '');
  const organization = textOf(config.organization) ?? (route.vendor === 'openai' ? env.OPENAI_ORGANIZATION : undefined);
  const { location, signIn } = placeOf(route, config, env);
  const { headers, env: ofHeaders } = headersFromEnvironment({
    ...fieldsOf(config.headers),
    ...(organization && { 'OpenAI-Organization': organization }),
  });
  const perMillion = (price: unknown): number | undefined => (typeof price === 'number' ? price * 1e6 : undefined);
  const model: ModelConfig = {
    id: target.name,
    provider: isCompatible ? 'openai_compatible' : vendor.provider,
    api_model,
    ...location,
    base_url: base_url ?? (isCompatible ? addressOf({ id: '', provider: 'openai' }) : undefined),
    api_version: route.vendor === 'azure' && route.mode !== 'responses' ? textOf(config.apiVersion) : undefined,
    api_key_env: variables.find((name) => env[name]?.trim()) ?? (isOptional ? undefined : variables[1]),
    allow_unsafe_api_key_env: true,
    allow_insecure_http: true,
    headers,
    max_retries: amountOf(config.maxRetries),
    input_price_per_1m: perMillion(config.inputCost ?? config.cost),
    output_price_per_1m: perMillion(config.outputCost ?? config.cost),
    ...(route.mode?.startsWith('embedding') ? {} : samplingOf(route, api_model, config)),
  };
  return { model, env: { ...env, ...signIn, ...ofHeaders } };
}

function addressOfVendor(
  { addresses, root = '', baseUrl }: Vendor,
  config: Fields,
  env: Environment,
): string | undefined {
  const choices = [
    ['apiHost', textOf(config.apiHost)],
    ['apiBaseUrl', textOf(config.apiBaseUrl ?? config.endpoint)],
    ...addresses.map((name) => [name, env[name]]),
  ];
  const [name = '', address = baseUrl] = choices.find(([, value]) => value) ?? [];
  return address && /host$/i.test(name) ? `${/^https?:/.test(address) ? '' : 'https://'}${address}${root}` : address;
}
