import { type Fields, fieldsOf, itemsOf } from '../../../base/fields.ts';
import { decoded } from '../../../base/values/values.ts';
import type { Attachment } from '../../../trace/attachment.ts';
import { type Message, mapParts } from '../../../trace/message.ts';
import type { ModelConfig } from '../../model-config.ts';
import { modelNameOf } from '../presets.ts';
import { geminiTurn, readGemini } from '../replies/gemini.ts';
import { type Api, endpoint } from './api.ts';
import { ownToolsOf, withExtra } from './extra-body.ts';
import { argumentsAsObject, type Exchange, placeOfCall, receivedFrom, splitSystem } from './history.ts';

/** What Gemini takes in place of a signature, on a call that it did not make itself. */
const UNSIGNED = 'skip_thought_signature_validator';

export const gemini: Api = {
  name: 'gemini',
  chatUrl: (config) => generateUrl(config, urlOf),
  chatBody: (config, request) => {
    const { system, exchanges } = splitSystem(request.messages);
    const schema = config.supports_structured_output === false ? undefined : request.replySchema;
    const declarations = ownToolsOf(config)?.map(({ parameters, ...tool }) => ({
      ...tool,
      parametersJsonSchema: parameters,
    }));
    const body = {
      systemInstruction: system && { parts: [{ text: system }] },
      contents: exchanges.flatMap(contentsOf),
      tools: declarations && [{ functionDeclarations: declarations }],
      generationConfig: {
        maxOutputTokens: config.max_tokens,
        temperature: config.temperature,
        topP: config.top_p,
        seed: config.seed,
        stopSequences: config.stop,
        responseMimeType: schema || (request.replySchema && config.supports_json_mode) ? 'application/json' : undefined,
        responseJsonSchema: schema,
      },
    };
    return withExtra(body, config.extra_body);
  },
  read: readGemini,
  turnOf: geminiTurn,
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

/** Gemini's own API and Vertex share their methods, and differ in where a model is. */
export function generateUrl(config: ModelConfig, urlOfMethod: typeof urlOf): URL {
  const url = urlOfMethod(config, config.stream ? 'streamGenerateContent' : 'generateContent');
  if (config.stream) url.searchParams.set('alt', 'sse');
  return url;
}

function contentsOf({ message, results }: Exchange): Fields[] {
  if (message.parts) return [{ role: 'user', parts: mapParts(message, (text) => ({ text }), partOfFile) }];
  if (message.role !== 'assistant') return [{ role: 'user', parts: [{ text: message.content }] }];
  const parts = partsOf(message);
  const calls = parts.filter((part) => part.functionCall).map((part) => fieldsOf(part.functionCall));
  const answers = results.map((result) => {
    // An id goes back only if Gemini gave it.
    const { id, name } = calls[placeOfCall(message, result)] ?? {};
    return {
      functionResponse: { id, name, response: { [result.is_error ? 'error' : 'output']: decoded(result.content) } },
    };
  });
  const said = { role: 'model', parts };
  return answers.length > 0 ? [said, { role: 'user', parts: answers }] : [said];
}

function partOfFile(file: Attachment): Fields {
  return { inlineData: { mimeType: file.mediaType, data: file.base64() } };
}

function partsOf(message: Message): Fields[] {
  const received = receivedFrom('gemini', message);
  if (received.length > 0) return received;
  const calls = (message.tool_calls ?? []).map(({ name, arguments: args }, place) => ({
    functionCall: { name, args: argumentsAsObject(args) },
    thoughtSignature: place === 0 ? UNSIGNED : undefined,
  }));
  return message.content === '' && calls.length > 0 ? calls : [{ text: message.content }, ...calls];
}

function resourceOf(config: ModelConfig): string {
  const name = modelNameOf(config);
  return name.includes('/') ? name : `models/${name}`;
}

function urlOf(config: ModelConfig, method: string): URL {
  return endpoint(config, '/v1beta', `/${resourceOf(config)}:${method}`);
}
