// The settings that each vendor's models take, and what they become in a request.
import { amountOf, decoded, type Fields, fieldsOf, isRecord } from '@llm-gate/core/base';
import type { ModelConfig } from '@llm-gate/core/models';
import { BEDROCK_SETTINGS, forConverse, VERTEX_SETTINGS } from './clouds.ts';
import type { VendorName, VendorRoute } from './provider.ts';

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
  openai: ['seed', 'max_completion_tokens', 'max_output_tokens', 'isReasoningModel', 'functions', 'function_call'],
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

const OWN: Partial<Record<VendorName, string[]>> = {
  anthropic: ['max_tool_calls'],
  ollama: ['num_predict', 'format', 'think'],
  bedrock: BEDROCK_SETTINGS,
  vertex: VERTEX_SETTINGS,
};

/** What a test's `options` and a prompt's `config` may set for a model. */
export const MODEL_SETTINGS = [...COMMON, ...Object.values(PASSED).flat(), ...Object.values(TRANSLATED).flat()].filter(
  (key) => key !== 'provider',
);

/** The vendor whose settings a model takes, and in whose form its tool calls are an output. */
export function makerOf({ vendor, model }: VendorRoute): VendorName {
  if (vendor === 'vertex') return model.startsWith('claude') ? 'anthropic' : 'google';
  return vendor === 'bedrock' ? 'anthropic' : vendor;
}

function wireOf(route: VendorRoute): keyof typeof PASSED {
  const vendor = makerOf(route);
  return vendor === 'anthropic' ? vendor : vendor === 'google' ? 'gemini' : 'openai';
}

export function settingsOfVendor(route: VendorRoute): string[] {
  const wire = wireOf(route);
  const ofWire = route.vendor === 'bedrock' ? [] : [...PASSED[wire], ...TRANSLATED[wire]];
  return ['model', 'mcp', ...ACCESS, ...COMMON, ...ofWire, ...(OWN[route.vendor] ?? [])];
}

export function samplingOf(route: VendorRoute, model: string, given: Fields): Partial<ModelConfig> {
  const isBedrock = route.vendor === 'bedrock';
  const written = isBedrock ? forConverse(given) : given;
  const { generationConfig: generation, ...passthrough } = {
    ...fieldsOf(written.extra_body),
    ...fieldsOf(written.passthrough),
  };
  const { max_tokens, max_completion_tokens, max_output_tokens, ...extra } = passthrough;
  const { maxOutputTokens, ...generationConfig } = { ...fieldsOf(written.generationConfig), ...fieldsOf(generation) };
  const wire = wireOf(route);
  const stop = written.stop ?? written.stop_sequences ?? written.stopSequences;
  const hasDefaults =
    route.vendor !== 'ollama' && wire !== 'gemini' && route.mode !== 'converse' && !written.omitDefaults;
  const passed: Fields = Object.fromEntries(
    PASSED[wire].filter((key) => !isBedrock && written[key] !== undefined).map((key) => [key, written[key]]),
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
    extra_body: { ...(wire === 'openai' && toolsOfFunctions(written)), ...passed, ...extra },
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
    return common.top_p === undefined || (isBedrock && !model.includes('claude'))
      ? common
      : { ...common, temperature: undefined };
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

/** `functions` and `function_call` are the older spelling of `tools` and `tool_choice`. */
function toolsOfFunctions({ functions, function_call: choice }: Fields): Fields {
  if (functions === undefined) return {};
  const asTool = (definition: unknown): Fields => ({ type: 'function', function: definition });
  return {
    tools: [functions].flat().map(asTool),
    ...(choice !== undefined && { tool_choice: isRecord(choice) ? asTool(choice) : choice }),
  };
}

/** Chat Completions nests a tool under its type, in a choice of tools too. Responses wants it flat. */
function flattened(tool: unknown): unknown {
  if (Array.isArray(tool)) return tool.map(flattened);
  if (!isRecord(tool) || !isRecord(tool[String(tool.type)])) return tool;
  const { [String(tool.type)]: nested, ...outer } = tool;
  const flat = { ...outer, ...fieldsOf(nested) };
  return tool.type === 'allowed_tools' ? { ...flat, tools: flattened(flat.tools) } : flat;
}

function forResponses({ response_format, reasoning_effort: effort, verbosity, ...rest }: Fields): Fields {
  const { json_schema, ...format } = fieldsOf(response_format);
  const named =
    format.type === 'json_schema' ? { name: 'response', ...format, ...fieldsOf(json_schema) } : response_format;
  return {
    ...(effort !== undefined && { reasoning: { effort } }),
    text: { ...(named !== undefined && { format: named }), ...(verbosity !== undefined && { verbosity }) },
    ...rest,
    ...(rest.tools !== undefined && { tools: flattened(rest.tools) }),
    ...(rest.tool_choice !== undefined && { tool_choice: flattened(rest.tool_choice) }),
  };
}

/** Ollama is called through its OpenAI-compatible API. */
function forOllama({ format, think }: Fields): Fields {
  const response_format = isRecord(format)
    ? { type: 'json_schema', json_schema: { name: 'response', schema: format } }
    : { type: 'json_object' };
  return { ...(format !== undefined && { response_format }), ...(think === false && { reasoning_effort: 'none' }) };
}
