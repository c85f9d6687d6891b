import { fieldsOf, itemsOf } from '../../../base/fields.ts';
import type { ModelConfig } from '../../../contract/calls/model-config.ts';
import { modelNameOf } from '../presets.ts';
import { readGemini } from '../replies/gemini.ts';
import { type Api, endpoint, splitSystem } from './api.ts';

export const gemini: Api = {
  chatUrl: (config) => {
    const url = urlOf(config, config.stream ? 'streamGenerateContent' : 'generateContent');
    if (config.stream) url.searchParams.set('alt', 'sse');
    return url;
  },
  chatBody: (config, request) => {
    const { system, turns } = splitSystem(request);
    const schema = config.supports_structured_output === false ? undefined : request.replySchema;
    const declarations = config.tools?.map(({ parameters, ...tool }) => ({
      ...tool,
      parametersJsonSchema: parameters,
    }));
    return {
      systemInstruction: system && { parts: [{ text: system }] },
      contents: turns.map(({ role, content }) => ({
        role: role === 'user' ? role : 'model',
        parts: [{ text: content }],
      })),
      tools: declarations && [{ functionDeclarations: declarations }],
      ...config.extra_body,
      generationConfig: {
        maxOutputTokens: config.max_tokens,
        temperature: config.temperature,
        topP: config.top_p,
        seed: config.seed,
        stopSequences: config.stop,
        responseMimeType: schema || (request.replySchema && config.supports_json_mode) ? 'application/json' : undefined,
        responseJsonSchema: schema,
        ...fieldsOf(config.extra_body?.generationConfig),
      },
    };
  },
  read: readGemini,
  embeddings: {
    url: (config) => urlOf(config, 'batchEmbedContents'),
    body: (config, texts) => ({
      requests: texts.map((text) => ({
        model: resourceOf(config),
        content: { parts: [{ text }] },
        ...config.extra_body,
      })),
    }),
    vectors: ({ embeddings }) => itemsOf(embeddings).map(({ values }) => values),
  },
};

function resourceOf(config: ModelConfig): string {
  const name = modelNameOf(config);
  return name.includes('/') ? name : `models/${name}`;
}

function urlOf(config: ModelConfig, method: string): URL {
  return endpoint(config, '/v1beta', `/${resourceOf(config)}:${method}`);
}
