import { GateError } from '../../base/errors.ts';
import { fieldsOf } from '../../base/fields.ts';
import type { Source } from '../../base/source.ts';
import type { ModelConfig, ProviderName } from '../model-config.ts';
import { locationFault } from './clouds.ts';
import { variablesIn, withoutHostVariable } from './environment.ts';
import { isLoopback, keyRefusal, keyVariablesOf } from './keys.ts';
import { addressOf, type LocalPurpose, PROVIDERS } from './presets.ts';
import { usesResponses } from './requests/apis.ts';
import { isClaudeOnVertex } from './requests/vertex.ts';

type Field = keyof ModelConfig;
type Fault = [field: Field, problem: string];

export interface CheckOptions {
  /** Where the model, or one of its fields, was written. */
  sourceOf?: (path: readonly string[]) => Source | undefined;
  purpose?: 'chat' | LocalPurpose;
  /** What messages call it, if it is no model. */
  name?: string;
}

const NAMES = Object.keys(PROVIDERS) as ProviderName[];
const APIS = NAMES.filter((name) => PROVIDERS[name].api);
const OPENAI_APIS = APIS.filter((name) => PROVIDERS[name].api === 'openai');

/** Fields that any other provider would ignore, so that the run would not measure what its author meant. */
const TAKEN_BY: [fields: Field[], providers: ProviderName[]][] = [
  [['url', 'method', 'body'], ['http']],
  [['command'], ['command']],
  [['module'], ['module', 'python']],
  [['api_version'], ['azure']],
  [['region'], ['bedrock', 'vertex', 'mock']],
  [['project'], ['vertex', 'mock']],
  [['max_tokens_field'], OPENAI_APIS],
  [['api'], [...OPENAI_APIS, 'mock']],
  [['base_url'], [...APIS, 'mock']],
  [['seed'], [...OPENAI_APIS, 'gemini', 'vertex', 'mock']],
  [
    ['response_path', 'contexts_path', 'otlp'],
    ['http', 'command', 'module', 'python'],
  ],
  [
    ['temperature', 'top_p', 'max_tokens', 'stop', 'stream', 'tools', 'extra_body'],
    [...APIS, 'mock'],
  ],
  [
    ['api_key_env', 'api_key_header', 'headers'],
    [...APIS, 'http', 'mock'],
  ],
];

const NEEDS: Partial<Record<ProviderName, Field>> = {
  openai_compatible: 'base_url',
  azure: 'base_url',
  http: 'url',
  command: 'command',
  module: 'module',
  python: 'module',
};

/** Prices, the budget and the reading of the reply all rely on these parts of a request. */
const NOT_EXTRA = /^(model|messages|contents|stream|n|candidateCount|max_(completion_)?tokens|max(Output)?Tokens)$/;

const NOT_EXTRA_IN_RESPONSES = /^(input|max_output_tokens|previous_response_id|conversation|background)$/;
const NOT_IN_RESPONSES: Field[] = ['seed', 'stop', 'max_tokens_field'];

const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const SECRET_HEADER = /^((proxy-)?authorization|(x-)?(goog-)?api-?key)$/i;

/** Checks what a schema cannot, with no key and no call. Throws a GateError at the first fault. */
export function checkModel(config: ModelConfig, { sourceOf, purpose = 'chat', name }: CheckOptions = {}): void {
  const fault =
    fieldFault(config) ??
    locationFault(config) ??
    purposeFault(config, purpose) ??
    connectionFault(config) ??
    bodyFault(config) ??
    variableFault(config);
  if (fault) throw new GateError(`${name ?? `model "${config.id}"`}: ${fault[1]}`, sourceOf?.([fault[0]]));
}

function fieldFault(config: ModelConfig): Fault | undefined {
  const { provider } = config;
  if (!NAMES.includes(provider)) return ['provider', `"provider" must be one of ${NAMES.join(', ')}.`];
  const needed = NEEDS[provider];
  if (needed && String(config[needed] ?? '').trim() === '') {
    return ['provider', `the provider ${provider} needs "${needed}". Add it.`];
  }
  for (const [fields, providers] of TAKEN_BY) {
    const field = providers.includes(provider) ? undefined : fields.find((name) => config[name] !== undefined);
    if (field) return [field, `"${field}" has no effect with the provider ${provider}. Remove it.`];
  }
  return undefined;
}

function bodyFault(config: ModelConfig): Fault | undefined {
  const isResponses = usesResponses(config);
  const ignored = isResponses && NOT_IN_RESPONSES.find((name) => config[name] !== undefined);
  if (ignored) {
    const other = config.api ? 'remove "api"' : 'turn reasoning off with "extra_body: { reasoning_effort: none }"';
    const why = config.api ? '' : ', which this model needs for its tools,';
    return [ignored, `the Responses API${why} has no "${ignored}". Remove it, or ${other}.`];
  }
  if (config.seed !== undefined && isClaudeOnVertex(config)) return ['seed', 'Claude has no "seed". Remove it.'];
  const { generationConfig, inferenceConfig } = config.extra_body ?? {};
  const extra = { ...config.extra_body, ...fieldsOf(generationConfig), ...fieldsOf(inferenceConfig) };
  const taken = Object.keys(extra).find(
    (key) => NOT_EXTRA.test(key) || (isResponses && NOT_EXTRA_IN_RESPONSES.test(key)),
  );
  if (taken) {
    const remedy = 'Use api_model, max_tokens and stream, and the suite for messages and repeats.';
    return ['extra_body', `"extra_body" cannot set "${taken}". ${remedy}`];
  }
  return config.method === 'GET' && config.body ? ['body', 'a GET request has no body. Use POST.'] : undefined;
}

function purposeFault(config: ModelConfig, purpose: CheckOptions['purpose']): Fault | undefined {
  const isLocal = config.provider === 'local';
  if (purpose === 'entailment')
    return isLocal ? undefined : ['provider', 'a checker runs on this machine. Write "provider: local".'];
  if (purpose === 'chat' && isLocal) {
    return [
      'provider',
      'the provider local is only an embedder or a checker. For a chat model on this machine, use ollama, vllm or openai_compatible.',
    ];
  }
  if (purpose === 'embeddings') {
    if (PROVIDERS[config.provider].embeds) return undefined;
    const able = NAMES.filter((name) => PROVIDERS[name].embeds).join(', ');
    return ['provider', `the provider ${config.provider} has no embeddings. Use one of ${able}.`];
  }
  const prices = ['input_price_per_1m', 'output_price_per_1m'] as const;
  const otherPrices = [
    'cached_input_price_per_1m',
    'cache_write_price_per_1m',
    'cache_write_1h_price_per_1m',
    'cache_write_12h_price_per_1m',
    'audio_input_price_per_1m',
    'audio_output_price_per_1m',
    'web_search_price_per_1k',
  ] as const;
  const given = [...prices, ...otherPrices].find((field) => config[field] !== undefined);
  const absent = prices.find((field) => config[field] === undefined);
  return given && absent && [given, `"${given}" needs "${absent}" beside it. Write 0 if those tokens are free.`];
}

function connectionFault(config: ModelConfig): Fault | undefined {
  const address = addressOf(config);
  if (address === undefined || config.provider === 'mock') return undefined;
  const field = config.url === undefined ? 'base_url' : 'url';
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || /[{}]/.test(url.host)) {
    return [field, `"${field}" must be a full address with a fixed host, such as https://example.com/v1.`];
  }
  if (url.username || url.password) return [field, `"${field}" holds a password. Use "api_key_env" instead.`];
  if (url.protocol === 'http:' && !isLoopback(url.hostname) && !config.allow_insecure_http) {
    return [
      field,
      `${url.host} is not this machine, so it needs HTTPS. On a trusted network, set allow_insecure_http.`,
    ];
  }
  for (const name of keyVariablesOf(config).names) {
    if (!/^[a-z_]\w*$/i.test(name)) return ['api_key_env', '"api_key_env" must be the name of a variable, not a key.'];
    const refusal = keyRefusal(name, config);
    if (refusal) return [config.api_key_env ? 'api_key_env' : field, refusal];
  }
  return headerFault(config);
}

/** A variable that is sent to the host is held to the rules for keys. One that only says which host is not. */
function variableFault(config: ModelConfig): Fault | undefined {
  const { url, base_url, headers = {} } = config;
  const texts: [Field, string | undefined][] = [
    ['url', url],
    ['base_url', base_url],
    ...Object.values(headers).map((value): [Field, string] => ['headers', value]),
  ];
  for (const [field, text = ''] of texts) {
    const sent = variablesIn(field === 'headers' ? text : withoutHostVariable(text));
    const refusal = sent
      .map((name) => keyRefusal(name, config, `{{ env.${name} }} would be sent to the host.`))
      .find(Boolean);
    if (refusal) return [field, refusal];
  }
  return undefined;
}

function headerFault({ headers = {}, api_key_header }: ModelConfig): Fault | undefined {
  if (api_key_header !== undefined && !HEADER_NAME.test(api_key_header)) {
    return ['api_key_header', '"api_key_header" must be the name of a header, such as X-Api-Key.'];
  }
  for (const [name, value] of Object.entries(headers)) {
    if (SECRET_HEADER.test(name) && variablesIn(value).length === 0)
      return ['headers', `keys come from the environment: replace ${name} by "api_key_env".`];
    if (!HEADER_NAME.test(name) || /[^\t\x20-\x7e]/.test(value)) {
      return ['headers', `the header "${name}" must be one line of ASCII, with no spaces in its name.`];
    }
  }
  return undefined;
}
