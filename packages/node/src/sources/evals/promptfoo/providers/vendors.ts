import type { Fields } from '@llm-gate/core/base';
import { amountOf, decoded, fieldsOf, isRecord, textOf } from '@llm-gate/core/base';
import type { ModelConfig } from '@llm-gate/core/contract';
import type { Environment } from '@llm-gate/core/models';
import { addressOf } from '@llm-gate/core/models';
import { secretsIn } from '../secrets.ts';
import type { Target, VendorName, VendorRoute } from './target.ts';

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

const ACCESS = [
  'apiKey',
  'apiKeyEnvar',
  'apiKeyRequired',
  'apiBaseUrl',
  'apiHost',
  'apiVersion',
  'organization',
  'headers',
  'maxRetries',
  'inputCost',
  'outputCost',
  'cost',
];
const COMMON = ['temperature', 'top_p', 'max_tokens', 'stop', 'passthrough', 'showThinking', 'omitDefaults'];

/** By wire format: the settings that go into the request as they are. */
const PASSED = {
  openai: [
    'response_format',
    'tools',
    'tool_choice',
    'parallel_tool_calls',
    'presence_penalty',
    'frequency_penalty',
    'reasoning_effort',
    'reasoning',
    'verbosity',
    'service_tier',
    'user',
    'instructions',
    'provider',
    'transforms',
  ],
  anthropic: ['tools', 'tool_choice', 'thinking', 'top_k', 'metadata', 'service_tier'],
  gemini: ['tools', 'toolConfig', 'safetySettings'],
};

/** By wire format: the settings that are translated. */
const TRANSLATED = {
  openai: ['seed', 'max_completion_tokens', 'max_output_tokens', 'isReasoningModel'],
  anthropic: ['stop_sequences', 'extra_body'],
  gemini: [
    'generationConfig',
    'maxOutputTokens',
    'topP',
    'topK',
    'stopSequences',
    'systemInstruction',
    'responseSchema',
  ],
};

/** What a test's `options` and a prompt's `config` may set for a model. */
export const MODEL_SETTINGS = [...COMMON, ...Object.values(PASSED).flat(), ...Object.values(TRANSLATED).flat()].filter(
  (key) => key !== 'provider',
);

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

function wireOf({ vendor }: VendorRoute): keyof typeof PASSED {
  return vendor === 'anthropic' ? vendor : vendor === 'google' ? 'gemini' : 'openai';
}

export function settingsOfVendor(route: VendorRoute): string[] {
  const own = route.vendor === 'ollama' ? ['num_predict', 'format', 'think'] : [];
  return ['model', ...ACCESS, ...COMMON, ...PASSED[wireOf(route)], ...TRANSLATED[wireOf(route)], ...own];
}

/** The model, and the environment in which its key is found. A config can run code, so it may send its key anywhere. */
export function vendorModel(
  target: Target,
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

function samplingOf(route: VendorRoute, model: string, written: Fields): Partial<ModelConfig> {
  const { generationConfig: generation, ...passthrough } = {
    ...fieldsOf(written.extra_body),
    ...fieldsOf(written.passthrough),
  };
  const { max_tokens, max_completion_tokens, max_output_tokens, ...extra } = passthrough;
  const { maxOutputTokens, ...generationConfig } = { ...fieldsOf(written.generationConfig), ...fieldsOf(generation) };
  const wire = wireOf(route);
  const stop = written.stop ?? written.stop_sequences ?? written.stopSequences;
  const hasDefaults = route.vendor !== 'ollama' && wire !== 'gemini' && !written.omitDefaults;
  const passed: Fields = Object.fromEntries(
    PASSED[wire].filter((key) => written[key] !== undefined).map((key) => [key, written[key]]),
  );
  const limit = amountOf(
    max_tokens ??
      max_completion_tokens ??
      max_output_tokens ??
      maxOutputTokens ??
      written.maxOutputTokens ??
      written.num_predict ??
      written.max_output_tokens,
  );
  const common = {
    temperature: amountOf(written.temperature) ?? (hasDefaults ? 0 : undefined),
    top_p: amountOf(written.top_p ?? written.topP),
    max_tokens: limit ?? amountOf(written.max_tokens) ?? (hasDefaults ? 1024 : undefined),
    stop: stop === undefined ? undefined : [stop].flat().map(String),
    extra_body: { ...passed, ...extra },
  };
  if (wire === 'gemini') {
    const { topK, responseSchema, systemInstruction: system } = written;
    const json =
      responseSchema === undefined
        ? {}
        : { responseMimeType: 'application/json', responseSchema: decoded(responseSchema) };
    const instruction =
      system === undefined
        ? {}
        : { systemInstruction: typeof system === 'string' ? { parts: [{ text: system }] } : system };
    return {
      ...common,
      extra_body: { ...common.extra_body, ...instruction, generationConfig: { topK, ...json, ...generationConfig } },
    };
  }
  if (wire === 'anthropic') {
    const thinks = /^(enabled|adaptive)$/.test(String(fieldsOf(written.thinking).type));
    // These reject a temperature, or one beside top_p.
    if (thinks || /claude-([a-z]+-([5-9]|\d\d)(?!\d)|opus-4-[7-9](?!\d))/.test(model)) {
      return {
        ...common,
        temperature: undefined,
        top_p: undefined,
        max_tokens: limit ?? amountOf(written.max_tokens) ?? 2048,
      };
    }
    return common.top_p === undefined ? common : { ...common, temperature: undefined };
  }
  const reasons =
    written.isReasoningModel === true || (route.vendor !== 'ollama' && /(^|\/)(o[134]|gpt-[5-9])/.test(model));
  const sampling = reasons
    ? { ...common, temperature: undefined, max_tokens: limit ?? amountOf(written.max_completion_tokens) }
    : common;
  const [, version] = /^gpt-(\d+(?:\.\d+)?)/.exec(model) ?? [];
  if (route.mode === 'responses' || (route.vendor === 'openai' && !route.mode && Number(version) >= 5.6)) {
    return { ...sampling, api: 'responses', stop: undefined, extra_body: forResponses(common.extra_body) };
  }
  return {
    ...sampling,
    seed: typeof written.seed === 'number' ? written.seed : undefined,
    max_tokens_field: reasons ? 'max_completion_tokens' : 'max_tokens',
    extra_body: { ...(route.vendor === 'ollama' && forOllama(written)), ...common.extra_body },
  };
}

function forResponses({ response_format, reasoning_effort: effort, verbosity, ...rest }: Fields): Fields {
  const { json_schema, ...format } = fieldsOf(response_format);
  const named =
    format.type === 'json_schema' ? { name: 'response', ...format, ...fieldsOf(json_schema) } : response_format;
  return {
    ...(effort !== undefined && { reasoning: { effort } }),
    text: { ...(named !== undefined && { format: named }), ...(verbosity !== undefined && { verbosity }) },
    ...rest,
  };
}

/** Ollama is called through its OpenAI-compatible API. */
function forOllama({ format, think }: Fields): Fields {
  const response_format = isRecord(format)
    ? { type: 'json_schema', json_schema: { name: 'response', schema: format } }
    : { type: 'json_object' };
  return { ...(format !== undefined && { response_format }), ...(think === false && { reasoning_effort: 'none' }) };
}
