// A request that an application sends to a model, in any vendor's form.

import { type Fields, fieldsOf, isRecord, itemsOf, mapTexts, textOf } from '../../base/fields.ts';
import { decoded } from '../../base/values/values.ts';

/** A request as it travels, without its headers and its query string, which may hold a key. */
export interface WireRequest {
  address: string;
  body: Fields;
}

/**
 * The endings of the paths at which models are called. Other services have the `other` paths too, so one of those counts
 * only if the body names a model. A group is the model's name. Python and JavaScript read these patterns alike.
 */
export const MODEL_PATHS = {
  ofModels:
    '/deployments/([^/]+)/(?:chat/completions|completions|embeddings)$' +
    '|/(?:models|tunedModels|endpoints)/([^/:]+):(?:generateContent|streamGenerateContent|embedContent|batchEmbedContents|rawPredict|streamRawPredict)$' +
    '|/model/(.+)/(?:converse|converse-stream|invoke|invoke-with-response-stream)$' +
    '|/(?:chat/completions|v1/responses)/?$',
  other: '/(?:completions|responses|messages|embeddings)/?$',
};

const OF_MODELS = new RegExp(MODEL_PATHS.ofModels, 'd');
/** Chinese and minified JSON have no spaces either, and are text. */
const ENCODED_FILE = /^(data:[^,]{0,200},)?[\w+/-]{1000}/;
const INPUTS = ['messages', 'input', 'contents', 'prompt', 'content', 'requests', 'inputText', 'texts'];

/** `undefined` for a request that asks nothing of a model. */
export function readWireRequest(url: string, json: string): WireRequest | undefined {
  const body = decoded(json.trimStart());
  if (!isRecord(body) || !INPUTS.some((key) => key in body) || !URL.canParse(url)) return undefined;
  const { origin, pathname } = new URL(url);
  const request = { address: origin + pathname, body };
  // An endpoint that serves one model need not be told which, and a stored prompt has its own.
  const needsNoName = OF_MODELS.test(pathname) && (Array.isArray(body.messages) || isRecord(body.prompt));
  return needsNoName || modelOf(request) !== undefined ? request : undefined;
}

/** The model that is asked for. At Azure that is the name of a deployment. */
export function modelOf({ address, body }: WireRequest): string | undefined {
  const place = placeOfModel(address);
  return place
    ? address
        .slice(...place)
        .replace(/%3A/gi, ':')
        .replace(/%2F/gi, '/')
    : textOf(body.model);
}

export function withModel({ address, body }: WireRequest, model: string): WireRequest {
  const place = placeOfModel(address);
  return {
    address: place ? address.slice(0, place[0]) + encodeURIComponent(model) + address.slice(place[1]) : address,
    body: place && body.model === undefined ? body : { ...body, model },
  };
}

function placeOfModel(address: string): [number, number] | undefined {
  return OF_MODELS.exec(address)?.indices?.slice(1).find(Boolean);
}

export function isEmbedding(request: WireRequest): boolean {
  return /embed(dings|Contents?)\/?$/i.test(request.address) || /\.[\w-]*embed/.test(modelOf(request) ?? '');
}

/** The most tokens that the reply may have, where the request says so. */
export function outputLimitOf({ body }: WireRequest): number | undefined {
  const settings = { ...body, ...fieldsOf(body.generationConfig), ...fieldsOf(body.inferenceConfig) };
  const names = ['max_tokens', 'max_completion_tokens', 'max_output_tokens', 'maxOutputTokens', 'maxTokens'];
  return names.map((name) => settings[name]).find((limit) => typeof limit === 'number');
}

/** All that the model reads, for an estimate of its tokens. An encoded file is no text. */
export function promptTextOf({ body }: WireRequest): string {
  const texts: string[] = [];
  const parts = [...INPUTS, 'system', 'instructions', 'systemInstruction', 'tools', 'toolConfig'].map(
    (key) => body[key],
  );
  mapTexts(parts, (text) => ENCODED_FILE.test(text) || texts.push(text));
  return texts.join('\n');
}

const FILE_PART = /"(image_url|file_data|file_id|file_url|inline_?data|file_?uri|media_type|image|document)":/i;

/** The tokens of an image or a document are not in the text. */
export function sendsFiles({ body }: WireRequest): boolean {
  return FILE_PART.test(JSON.stringify(INPUTS.map((key) => body[key])));
}

/** What a tool gave, as a request tells it to the model. */
export interface ToolResult {
  id?: string;
  name?: string;
  result: unknown;
  isError?: boolean;
}

/** In their order, with those that earlier requests of the conversation told already. */
export function toolResultsIn({ body }: WireRequest): ToolResult[] {
  return itemsOf(body.messages ?? body.input ?? body.contents)
    .flatMap((message) => [message, ...itemsOf(message.content ?? message.parts)])
    .flatMap((item) => resultIn(item) ?? []);
}

function resultIn(item: Fields): ToolResult | undefined {
  const { role, type, content, toolResult } = item;
  if (role === 'tool' || (role === 'function' && content !== undefined))
    return { id: textOf(item.tool_call_id), name: textOf(item.name), result: contentOf(content) };
  if (textOf(type)?.endsWith('_call_output')) return { id: textOf(item.call_id), result: contentOf(item.output) };
  if (type === 'tool_result')
    return { id: textOf(item.tool_use_id), result: contentOf(content), isError: item.is_error === true };
  if (toolResult) {
    const { toolUseId, content: blocks, status } = fieldsOf(toolResult);
    return { id: textOf(toolUseId), result: contentOf(blocks), isError: status === 'error' };
  }
  const { id, name, response } = fieldsOf(item.functionResponse ?? item.function_response);
  return name ? { id: textOf(id), name: textOf(name), result: response } : undefined;
}

function contentOf(content: unknown): unknown {
  if (!Array.isArray(content)) return decoded(content ?? '');
  const parts = itemsOf(content).flatMap(({ text, json }) => (text === undefined ? (json ?? []) : [decoded(text)]));
  return parts.length > 1 ? parts : (parts[0] ?? '');
}
