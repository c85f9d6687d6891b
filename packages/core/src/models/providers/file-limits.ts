// Whether a model can take a conversation's files. A case that went without its image would test something else.

import { plural } from '../../base/text/words.ts';
import { type Attachment, FILE_TYPES, formatBytes, isImage, type MediaType } from '../../trace/attachment.ts';
import { filesIn, type Message } from '../../trace/message.ts';
import type { ModelConfig } from '../model-config.ts';
import { isApplication, modelNameOf, PROVIDERS } from './presets.ts';
import { chatApiOf } from './requests/apis.ts';

const MB = 2 ** 20;

interface Limit {
  bytes?: number;
  count?: number;
}

interface FileLimits {
  refuses?: MediaType[];
  image?: Limit;
  document?: Limit;
  /** The longest side of an image, given how many the request has. */
  pixels?(images: number): number;
  /** Of all files, in base64. */
  requestBytes?: number;
  /** The counts are of one message, in which a document needs text beside it. */
  isByMessage?: boolean;
}

const OPENAI: FileLimits = { image: { count: 500 }, requestBytes: 50 * MB };
const GEMINI: FileLimits = { refuses: ['image/gif'], image: { count: 3000 }, requestBytes: 100 * MB };

const LIMITS: Record<ReturnType<typeof chatApiOf>['name'], FileLimits> = {
  openai: OPENAI,
  responses: OPENAI,
  anthropic: {
    image: { bytes: 5 * MB, count: 600 },
    pixels: (images) => (images > 20 ? 2000 : 8000),
    requestBytes: 32 * MB,
  },
  gemini: GEMINI,
  vertex: GEMINI,
  bedrock: {
    image: { bytes: 3.75 * MB, count: 20 },
    document: { bytes: 4.5 * MB, count: 5 },
    pixels: () => 8000,
    isByMessage: true,
  },
};

const READS_ONLY_TEXT =
  /(^|[/.:])(gpt-3\.?5|gpt-4(-0613|-32k|$)|gpt-oss|o[13]-mini|deepseek-(chat|reasoner)|nova-micro|titan-text)/;

/** Why the model cannot be sent these messages, with the remedy. It follows the model's name in a sentence. */
export function problemWithFiles(config: ModelConfig, messages: Message[]): string | undefined {
  const files = filesIn(messages);
  const [first] = files;
  if (!first) return undefined;
  if (config.supports_multimodal === false)
    return `cannot take ${first.name}, since its supports_multimodal is false. Use another model.`;
  if (config.provider === 'mock' || isApplication(config)) return undefined;
  if (!config.supports_multimodal && READS_ONLY_TEXT.test(modelNameOf(config)))
    return `reads only text, and cannot take ${first.name}. Use another model, or set supports_multimodal: true if this one can.`;

  // Ollama and vLLM copy OpenAI's API for images alone.
  const limits: FileLimits = PROVIDERS[config.provider].selfHosted
    ? { refuses: ['application/pdf'] }
    : LIMITS[chatApiOf(config).name];
  const images = files.filter(isImage).length;
  const encoded = files.reduce((sum, { bytes }) => sum + 4 * Math.ceil(bytes / 3), 0);
  const { requestBytes = Number.POSITIVE_INFINITY, isByMessage } = limits;
  return [
    ...files.map((file) => problemWithFile(file, limits, images)),
    ...(isByMessage ? messages.map((message) => filesIn([message])) : [files]).map((some) => tooMany(some, limits)),
    ...(isByMessage ? messages.map(documentAlone) : []),
    encoded > requestBytes
      ? `takes requests of up to ${formatBytes(requestBytes)}, and these files make ${formatBytes(encoded)} in base64. Send fewer, or smaller ones.`
      : undefined,
  ].find(Boolean);
}

function problemWithFile(file: Attachment, limits: FileLimits, images: number): string | undefined {
  const { name, mediaType, bytes, pixels: { width = 0, height = 0 } = {} } = file;
  if (limits.refuses?.includes(mediaType))
    return `cannot take ${name}, since its API takes no ${FILE_TYPES[mediaType].label}. Convert it to PNG or JPEG.`;
  const kind = isImage(file) ? 'image' : 'document';
  const most = limits[kind]?.bytes ?? bytes;
  if (bytes > most)
    return `takes ${kind}s of up to ${formatBytes(most)}, and ${name} has ${formatBytes(bytes)}. Make it smaller.`;
  const side = limits.pixels?.(images);
  return side && Math.max(width, height) > side
    ? `takes images of up to ${side} pixels a side in this request, and ${name} has ${width} by ${height}. Scale it down.`
    : undefined;
}

function tooMany(files: Attachment[], limits: FileLimits): string | undefined {
  const images = files.filter(isImage).length;
  for (const [kind, count] of [
    ['image', images],
    ['document', files.length - images],
  ] as const) {
    const most = limits[kind]?.count ?? count;
    if (count > most) return `takes up to ${plural(most, kind)} at once, and this case has ${count}. Send fewer.`;
  }
  return undefined;
}

function documentAlone(message: Message): string | undefined {
  const document = filesIn([message]).find((file) => !isImage(file));
  return document && message.content.trim() === '' ? `needs text beside ${document.name}. Add a question.` : undefined;
}
