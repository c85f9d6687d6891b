import type { TokenCounterName } from '../measure/usage/token-counters.ts';
import type { ToolCall } from '../trace/message.ts';
import type { TokenPrices } from './pricing/catalog.ts';

export type ProviderName =
  | 'mock'
  | 'openai'
  | 'openai_compatible'
  | 'azure'
  | 'ollama'
  | 'vllm'
  | 'litellm'
  | 'openrouter'
  | 'huggingface'
  | 'anthropic'
  | 'gemini'
  | 'bedrock'
  | 'vertex'
  | 'http'
  | 'command'
  | 'module'
  | 'python'
  | 'local';

/** A function that the model may call. It is offered in each vendor's own form, and never run. */
export interface ToolDefinition {
  name: string;
  description?: string;
  /** A JSON Schema of the arguments. */
  parameters?: Record<string, unknown>;
}

/** A model, or an application of your own, and how to call it. */
export interface ModelConfig extends ModelSettings {
  /**
   * Its name in reports and policies.
   * @minLength 1
   */
  id: string;
}

/** A model that needs no name of its own, such as a judge. */
export interface ModelSettings extends TokenPrices {
  /** Defaults to `api_model`. */
  id?: string;
  provider: ProviderName;
  /** The name that the API knows, or an Azure deployment. Defaults to `id`. For `local`: a Hugging Face model, or a folder. */
  api_model?: string;
  /** Models that share it are summed together in the attribution. */
  model_group?: string;

  /** The API's root, such as `https://api.openai.com/v1`. Most providers have a default. */
  base_url?: string;
  /** `bedrock`: defaults to `AWS_REGION`. `vertex`: defaults to `GOOGLE_CLOUD_LOCATION`, and then to `global`. */
  region?: string;
  /** `vertex`: the Google Cloud project. Defaults to `GOOGLE_CLOUD_PROJECT`. */
  project?: string;
  /** For OpenAI and servers like it: Chat Completions or Responses. Defaults to `chat`, unless that would refuse the model's tools. */
  api?: 'chat' | 'responses';
  /** Azure only: selects the classic deployment URLs instead of `/openai/v1`. */
  api_version?: string;
  /** The environment variable that holds the key: the vendor's usual one, or one that starts with `LLM_GATE_`. */
  api_key_env?: string;
  /** The header that carries the key, if not the provider's usual one. `Authorization` sends it as a bearer token. */
  api_key_header?: string;
  /** Lets `api_key_env` name any variable, and sends it to any host. */
  allow_unsafe_api_key_env?: boolean;
  /** Allows unencrypted HTTP to a host other than this machine, such as a service container. */
  allow_insecure_http?: boolean;
  /** Further request headers. A secret comes from the environment, as `{{ env.LLM_GATE_NAME }}`. */
  headers?: Record<string, string>;
  /**
   * The deadline for a whole call, retries included. Defaults to 120000.
   * @minimum 1
   * @maximum 86400000
   */
  timeout_ms?: number;
  /**
   * How often a rate limit, a server error or a lost connection is tried again. Defaults to 2.
   * @asType integer
   * @minimum 0
   */
  max_retries?: number;
  /**
   * A larger reply is an error. Defaults to 16 MiB.
   * @asType integer
   * @minimum 1
   * @maximum 268435456
   */
  max_reply_bytes?: number;

  /**
   * Left to the provider unless it is set.
   * @minimum 0
   */
  temperature?: number;
  /**
   * @minimum 0
   * @maximum 1
   */
  top_p?: number;
  /**
   * The most output tokens, reasoning included.
   * @asType integer
   * @minimum 1
   */
  max_tokens?: number;
  /** The name under which an OpenAI-compatible server expects `max_tokens`, if the provider's default is wrong. */
  max_tokens_field?: 'max_tokens' | 'max_completion_tokens';
  /** @asType integer */
  seed?: number;
  /** Sequences that end the answer. */
  stop?: string[];
  /** Streams the reply, which adds the time to first token. */
  stream?: boolean;
  tools?: ToolDefinition[];
  /** Merged into the request, for settings such as `reasoning_effort`. */
  extra_body?: Record<string, unknown>;

  /** `http`: the application's address. Its path and query may hold `{{variables}}`. */
  url?: string;
  /** `http`: defaults to POST. */
  method?: 'GET' | 'POST' | 'PUT';
  /** `http`: the JSON to send, with `{{prompt}}`, `{{messages}}`, `{{case_id}}`, `{{conversation_id}}` or the case's variables. */
  body?: Record<string, unknown> | unknown[];
  /** `command`: a shell line, or a program and its arguments. It reads the case as JSON on standard input. */
  command?: string | string[];
  /** `module` and `python`: the file whose function answers a case, such as `app.mjs` or `app.py:answer`. */
  module?: string;
  /** `module` and `python`: whether its calls to models are watched at its HTTP client. Defaults to true. */
  observe?: boolean;
  /** Receives the application's OpenTelemetry spans during the run, and so sees its model calls and tools. */
  otlp?: boolean | OtlpSettings;
  /** Where the answer is in an application's JSON reply, such as `data.answer` or `choices[0].text`. */
  response_path?: string;
  /** Where the retrieved passages are in an application's JSON reply. Defaults to `contexts`. */
  contexts_path?: string;

  /** `mock`: the answer to any case that `mock_responses` does not name. */
  mock_response?: string;
  /** `mock`: answers by case id. */
  mock_responses?: Record<string, string>;
  /** `mock`: tool calls by case id. */
  mock_tool_calls?: Record<string, ToolCall[]>;
  /** `mock`: by case id, the message of a call that fails. */
  mock_errors?: Record<string, string>;
  /**
   * `mock`: the latency to report. Nothing waits for it.
   * @minimum 0
   */
  mock_latency_ms?: number;

  /** Puts this model's own prices before the pricing catalog's. */
  price_override?: boolean;
  /** Who set this model's own prices. */
  pricing_source?: string;
  pricing_source_url?: string;
  pricing_updated_at?: string;
  /** Estimates tokens when the provider reports none. Defaults to `gpt_tokenizer`, and for a mock to `char_4`. */
  token_counter?: TokenCounterName;

  /** Whether a judge may ask the API to enforce a JSON Schema. Defaults to true, but for Anthropic's API and Bedrock to false. */
  supports_structured_output?: boolean;
  /** Without structured output, whether a judge may ask for JSON mode. */
  supports_json_mode?: boolean;
  /** Descriptive only. */
  supports_tools?: boolean;
  /** Whether it takes images and PDFs. Defaults to true, but for the models that are known to read only text. */
  supports_multimodal?: boolean;
  /** Descriptive only. */
  context_window_tokens?: number;
  /** Descriptive only. */
  latency_band?: string;
}

export interface OtlpSettings {
  /**
   * The port on 127.0.0.1 to listen on. Defaults to 4318 for `http`, and otherwise to any that is free.
   * @asType integer
   * @minimum 1
   * @maximum 65535
   */
  port?: number;
  /**
   * Waits this long after each answer for its spans. By default the wait ends once the trace is whole, or after 6000.
   * @minimum 0
   * @maximum 600000
   */
  wait_ms?: number;
}

export function withId(settings: ModelSettings): ModelConfig {
  return { ...settings, id: settings.id ?? settings.api_model ?? settings.provider };
}
