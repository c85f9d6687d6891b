import { type Fields, fieldsOf, itemsOf } from '../../../base/fields.ts';
import type { Message } from '../../../trace/message.ts';
import type { ModelConfig } from '../../model-config.ts';
import { presetOf } from '../keys.ts';
import { chatContentOf } from '../message-parts.ts';
import { modelNameOf } from '../presets.ts';
import { openAiChatTurn, readOpenAiChat } from '../replies/openai.ts';
import { type Api, endpoint } from './api.ts';
import { ownToolsOf, withExtra } from './extra-body.ts';
import { argumentsAsObject, argumentsAsText, receivedFrom } from './history.ts';

export const openai: Api = {
  name: 'openai',
  chatUrl: (config) => urlOf(config, '/chat/completions'),
  chatBody: (config, { messages, replySchema }) =>
    withExtra(
      {
        model: modelNameOf(config),
        messages: messages.map((message) => messageOf(config, message)),
        // OpenAI's reasoning models reject the older name, while Ollama silently ignores the newer one.
        [config.max_tokens_field ?? presetOf(config).maxTokensField ?? 'max_tokens']: config.max_tokens,
        temperature: config.temperature,
        top_p: config.top_p,
        seed: config.seed,
        stop: config.stop,
        tools: ownToolsOf(config)?.map((tool) => ({ type: 'function', function: tool })),
        response_format: replySchema && responseFormat(config, replySchema),
        ...(config.stream && { stream: true, stream_options: { include_usage: true } }),
      },
      config.extra_body,
    ),
  read: readOpenAiChat,
  turnOf: openAiChatTurn,
  embeddings: {
    url: (config) => urlOf(config, '/embeddings'),
    body: (config, texts) => ({ model: modelNameOf(config), input: texts, ...config.extra_body }),
    vectors: ({ data }) =>
      itemsOf(data)
        .sort((a, b) => Number(a.index ?? 0) - Number(b.index ?? 0))
        .map(({ embedding }) => embedding),
  },
};

function messageOf(config: ModelConfig, message: Message): Fields {
  const { role, content, name, tool_call_id, tool_calls = [] } = message;
  if (role === 'tool') return { role, tool_call_id, content };
  if (message.parts) return { role, content: chatContentOf(message), name };
  const [extras, ...received] = receivedFrom('openai', message);
  if (tool_calls.length === 0) return { role, content, name, ...extras };
  const calls = tool_calls.map((call, place) => {
    const { arguments: json, extra_content } = received[place] ?? {};
    // Ollama and vLLM parse the arguments of earlier calls for their chat templates.
    const text = presetOf(config).selfHosted
      ? JSON.stringify(argumentsAsObject(call.arguments))
      : json || argumentsAsText(call.arguments);
    return { id: call.id, type: 'function', function: { name: call.name, arguments: text }, extra_content };
  });
  return { role, content: content || null, name, ...extras, tool_calls: calls };
}

export function urlOf(config: ModelConfig, path: string): URL {
  // Only the user knows where an unnamed server keeps its API.
  if (config.provider === 'openai_compatible') return endpoint(config, '', path);
  if (config.provider !== 'azure') return endpoint(config, '/v1', path);
  if (config.api_version === undefined) return endpoint(config, '/openai/v1', path);
  const url = endpoint(config, '', '');
  // The Responses API names its deployment in the body.
  const root = path === '/responses' ? '/openai' : `/openai/deployments/${encodeURIComponent(modelNameOf(config))}`;
  url.pathname = url.pathname.replace(/(\/openai(\/.*)?|\/)?$/, () => root + path);
  url.searchParams.set('api-version', config.api_version);
  return url;
}

export function responseFormat(
  config: ModelConfig,
  schema: Fields,
): { type: string; json_schema?: Fields } | undefined {
  if (config.supports_structured_output === false)
    return config.supports_json_mode ? { type: 'json_object' } : undefined;
  return { type: 'json_schema', json_schema: { name: 'reply', schema, strict: isClosed(schema) } };
}

/** Strict mode rejects a schema unless each object requires all its properties and allows no others. */
function isClosed(schema: Fields): boolean {
  if (schema.items) return isClosed(fieldsOf(schema.items));
  if (schema.type !== 'object') return true;
  const required = Array.isArray(schema.required) ? schema.required : [];
  return (
    schema.additionalProperties === false &&
    Object.entries(fieldsOf(schema.properties)).every(
      ([key, inner]) => required.includes(key) && isClosed(fieldsOf(inner)),
    )
  );
}
