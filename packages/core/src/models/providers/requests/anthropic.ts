import { DEFAULT_MAX_TOKENS, modelNameOf } from '../presets.ts';
import { readAnthropic } from '../replies/anthropic.ts';
import { type Api, endpoint, splitSystem } from './api.ts';

export const anthropic: Api = {
  headers: { 'anthropic-version': '2023-06-01' },
  chatUrl: (config) => endpoint(config, '/v1', '/messages'),
  chatBody: (config, request) => {
    const { system, turns } = splitSystem(request);
    // Older models reject the field, so it is sent only on request.
    const schema = config.supports_structured_output ? request.replySchema : undefined;
    return {
      model: modelNameOf(config),
      system,
      messages: turns,
      max_tokens: config.max_tokens ?? DEFAULT_MAX_TOKENS,
      temperature: config.temperature,
      top_p: config.top_p,
      stop_sequences: config.stop,
      stream: config.stream,
      tools: config.tools?.map(({ parameters = { type: 'object' }, ...tool }) => ({
        ...tool,
        input_schema: parameters,
      })),
      output_config: schema && { format: { type: 'json_schema', schema } },
      ...config.extra_body,
    };
  },
  read: readAnthropic,
};
