// Vertex AI serves Gemini and Claude, each in its maker's own format.
import { amountOf, fieldsOf, itemsOf } from '../../../base/fields.ts';
import type { ModelConfig } from '../../model-config.ts';
import { namesProject, regionOf } from '../clouds.ts';
import { modelNameOf } from '../presets.ts';
import { anthropic } from './anthropic.ts';
import { type Api, endpoint } from './api.ts';
import { withExtra } from './extra-body.ts';
import { gemini, generateUrl } from './gemini.ts';

export const vertexGemini: Api = {
  ...gemini,
  chatUrl: (config) => generateUrl(config, urlOf),
  embeddings: {
    takesOneText: true,
    url: (config) => urlOf(config, isGemini(config) ? 'embedContent' : 'predict'),
    body: (config, [text]) =>
      withExtra(
        isGemini(config) ? { content: { role: 'user', parts: [{ text }] } } : { instances: [{ content: text }] },
        config.extra_body,
      ),
    vectors: ({ embedding, predictions }) =>
      (embedding ? [embedding] : itemsOf(predictions).map(({ embeddings }) => embeddings)).map(
        (one) => fieldsOf(one).values,
      ),
    usage: ({ predictions }) => {
      const [{ embeddings } = {}] = itemsOf(predictions);
      return { input_tokens: amountOf(fieldsOf(fieldsOf(embeddings).statistics).token_count) };
    },
  },
};

export const vertexClaude: Api = {
  ...anthropic,
  headers: undefined,
  chatUrl: (config) => urlOf(config, config.stream ? 'streamRawPredict' : 'rawPredict'),
  chatBody: (config, request) => {
    const { model: _inAddress, ...body } = anthropic.chatBody(config, request);
    return { anthropic_version: 'vertex-2023-10-16', ...body };
  },
};

export function isClaudeOnVertex(config: ModelConfig): boolean {
  return config.provider === 'vertex' && /(^|\/)claude-/.test(modelNameOf(config));
}

function isGemini(config: ModelConfig): boolean {
  return /(^|\/)gemini-/.test(modelNameOf(config));
}

/** A name with a slash, such as `endpoints/123` for a tuned model, is a path within the location. */
function urlOf(config: ModelConfig, method: string): URL {
  const name = modelNameOf(config);
  const publisher = isClaudeOnVertex(config) ? 'anthropic' : 'google';
  const resource = name.includes('/') ? name : `publishers/${publisher}/models/${name}`;
  const location = namesProject(config) ? '' : `/projects/${config.project}/locations/${regionOf(config)}`;
  return endpoint(config, '/v1', `${location}/${resource}:${method}`);
}
