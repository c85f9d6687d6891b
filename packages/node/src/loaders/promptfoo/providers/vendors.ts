import { amountOf, type Fields, fieldsOf, textOf } from '@llm-gate/core/base';
import { addressOf, type Environment, type ModelConfig } from '@llm-gate/core/models';
import { secretsIn } from '../../secrets.ts';
import type { ProviderEntry, VendorName, VendorRoute } from './provider.ts';
import { samplingOf } from './vendor-settings.ts';

// Vendors' models, as the native providers know them.

interface Vendor {
  provider: ModelConfig['provider'];
  keys: string[];
  /** The variables that may hold its address. One that ends in HOST has no scheme. */
  addresses: string[];
  /** The path of the API on a bare host. */
  root?: string;
  baseUrl?: string;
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
  groq: {
    provider: 'openai_compatible',
    keys: ['GROQ_API_KEY'],
    addresses: [],
    baseUrl: 'https://api.groq.com/openai/v1',
  },
};

const MODES = /^(chat|messages|responses|embeddings?)$/;
/** Agents, and APIs that do not answer with text. */
const OTHER_MODES =
  /^(completion|assistant|agents?|image|video|realtime|live|transcription|moderation|foundry-agent|chatkit|claude-agent-sdk|claude-code|codex(-sdk|-app-server)?)$/;

/** Holds a key that is written in the config. */
const LITERAL_KEY = 'LLM_GATE_PROMPTFOO_API_KEY';

export function vendorRoute(id: string): VendorRoute | undefined {
  const [name = '', ...rest] = id.replace(/^azureopenai:/, 'azure:').split(':');
  const [first = ''] = rest;
  if (!Object.hasOwn(VENDORS, name) || (OTHER_MODES.test(first) && !(name === 'ollama' && first === 'completion')))
    return undefined;
  const mode = MODES.test(first) || first === 'completion' ? rest.shift() : undefined;
  return rest.length > 0 || mode
    ? { kind: 'vendor', vendor: name as VendorName, mode, model: rest.join(':') }
    : undefined;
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
  const isOptional = config.apiKeyRequired === false || route.vendor === 'ollama';
  const isCompatible =
    route.vendor === 'openai' && (base_url !== undefined || isOptional) && !base_url?.includes('api.openai.com');
  const api_model = route.model || String(config.model ?? '');
  const organization = textOf(config.organization) ?? (route.vendor === 'openai' ? env.OPENAI_ORGANIZATION : undefined);
  const headers = Object.entries({
    ...fieldsOf(config.headers),
    ...(organization && { 'OpenAI-Organization': organization }),
  });
  const perMillion = (price: unknown): number | undefined => (typeof price === 'number' ? price * 1e6 : undefined);
  const model: ModelConfig = {
    id: target.name,
    provider: isCompatible ? 'openai_compatible' : vendor.provider,
    api_model,
    base_url: base_url ?? (isCompatible ? addressOf({ id: '', provider: 'openai' }) : undefined),
    api_version: route.vendor === 'azure' && route.mode !== 'responses' ? textOf(config.apiVersion) : undefined,
    api_key_env: variables.find((name) => env[name]?.trim()) ?? (isOptional ? undefined : variables[1]),
    allow_unsafe_api_key_env: true,
    allow_insecure_http: true,
    // Native models take a header's secret only from the environment.
    headers:
      headers.length > 0
        ? Object.fromEntries(
            headers.map(([name, value], index) => [
              name,
              secretsIn(value, name).length > 0 ? `{{ env.PROMPTFOO_HEADER_${index} }}` : String(value),
            ]),
          )
        : undefined,
    max_retries: amountOf(config.maxRetries),
    input_price_per_1m: perMillion(config.inputCost ?? config.cost),
    output_price_per_1m: perMillion(config.outputCost ?? config.cost),
    ...(route.mode?.startsWith('embedding') ? {} : samplingOf(route, api_model, config)),
  };
  return {
    model,
    env: {
      ...env,
      ...Object.fromEntries(headers.map(([, value], index) => [`PROMPTFOO_HEADER_${index}`, String(value)])),
    },
  };
}

function addressOfVendor(
  { addresses, root = '', baseUrl }: Vendor,
  config: Fields,
  env: Environment,
): string | undefined {
  const choices = [
    ['apiHost', textOf(config.apiHost)],
    ['apiBaseUrl', textOf(config.apiBaseUrl)],
    ...addresses.map((name) => [name, env[name]]),
  ];
  const [name = '', address = baseUrl] = choices.find(([, value]) => value) ?? [];
  return address && /host$/i.test(name) ? `${/^https?:/.test(address) ? '' : 'https://'}${address}${root}` : address;
}
