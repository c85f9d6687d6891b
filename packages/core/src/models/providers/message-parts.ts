// The parts of a message as vendors write them. One that cannot be sent is refused: without it, a case would test something else.

import { type Fields, fieldsOf, itemsOf, textOf } from '../../base/fields.ts';
import { truncate } from '../../base/text/words.ts';
import { baseNameOf, dataUrlOf, type FileReference, isImage } from '../../trace/attachment.ts';
import { type Message, mapParts } from '../../trace/message.ts';

/** A part of a message in OpenAI's Chat Completions. A file is a data URL. */
export type ContentPart =
  | { type: 'text'; text: string }
  | { type: 'image_url'; image_url: { url: string; detail?: string } }
  | { type: 'file'; file: { filename?: string; file_data: string } };

/** Where Ollama, OpenAI and the AI SDK put what is not text, beside a message's content. */
const ATTACHMENTS = ['images', 'audio', 'files', 'attachments', 'experimental_attachments', 'function_call'];
const MEDIA =
  /^((input_)?(image|audio|video|file)(_url)?|document|inline_?data|file_?data|binary|(image|audio|video|document)-url)$/i;
const MEDIA_PLACES = ['source', 'data', 'url', 'fileUri', 'file_uri'];
const PART_TYPE = /^((input_)?text|image_url|input_(image|audio|file))$/;

export function chatContentOf(message: Message): string | ContentPart[] {
  if (!message.parts) return message.content;
  return mapParts<ContentPart>(
    message,
    (text) => ({ type: 'text', text }),
    (file) =>
      isImage(file)
        ? { type: 'image_url', image_url: { url: dataUrlOf(file), detail: file.detail } }
        : { type: 'file', file: { filename: baseNameOf(file), file_data: dataUrlOf(file) } },
  );
}

/** The image or the document in a part, as OpenAI's two APIs, Anthropic, Gemini or Bedrock take one. */
export function fileIn(part: Fields): FileReference | undefined {
  const { type, image_url, source } = part;
  if (type === 'image_url' || type === 'input_image') {
    const { url = image_url, detail = part.detail } = fieldsOf(image_url);
    return typeof url === 'string' ? { location: url, kind: 'image', detail: textOf(detail) } : undefined;
  }
  if (type === 'file' || type === 'input_file') {
    const { file_data, filename } = fieldsOf(part.file ?? part);
    return typeof file_data === 'string' ? { location: file_data, name: textOf(filename) } : undefined;
  }
  if (type === 'image' || type === 'document')
    return fieldsOf(source).type === 'base64' ? encoded(fieldsOf(source).data, fieldsOf(source).media_type) : undefined;
  const { data, mimeType, mime_type } = fieldsOf(part.inlineData ?? part.inline_data);
  return encoded(data, mimeType ?? mime_type) ?? encoded(fieldsOf(fieldsOf(part.image ?? part.document).source).bytes);
}

/** A template may have put a whole data URL where the vendor wants bare base64. */
function encoded(data: unknown, mediaType: unknown = ''): FileReference | undefined {
  if (typeof data !== 'string') return undefined;
  return { location: data.startsWith('data:') ? data : `data:${mediaType};base64,${data}` };
}

/** The kind of the first part of a message that is neither text nor the user's file. */
export function unsendablePartOf(message: Fields): string | undefined {
  const attached = ATTACHMENTS.find((key) => [message[key] || []].flat().length > 0);
  if (attached) return attached;
  for (const part of [message.content ?? message.parts ?? []].flat()) {
    const fields = fieldsOf(part);
    if (/^(user|human)$/.test(String(message.role ?? message.type)) && fileIn(fields)) continue;
    const media = mediaKindOf(fields);
    if (media) return media;
    if (typeof part === 'string' || typeof fields.text === 'string') continue;
    if (fields.type !== 'text' || typeof fields.content !== 'string')
      return truncate(String(fields.type ?? Object.keys(fields)[0] ?? part), 40);
  }
  return undefined;
}

/** The kind of a part that holds an image, a sound or a file. Gemini and Bedrock tell it by the part's key. */
export function mediaKindOf(part: Fields): string | undefined {
  const keys = Object.keys(part).filter((key) => MEDIA_PLACES.some((place) => fieldsOf(part[key])[place]));
  return (typeof part.type === 'string' ? [part.type] : keys).find((kind) => MEDIA.test(kind));
}

/** The same for a list that is not read as messages, and so would be sent as the text of its JSON. */
export function mediaKindAmong(items: Fields[]): string | undefined {
  const areParts = items.some(({ type }) => PART_TYPE.test(String(type)));
  const parts = areParts ? items : items.flatMap(({ content, parts }) => itemsOf(content ?? parts));
  return parts.map(mediaKindOf).find(Boolean);
}

export function describeUnsendable(place: string, kind: string): string {
  return `${place} has a part of the kind "${kind}", which cannot be sent. Only a user's message can hold more than text, and only images and PDFs, as in { type: image_url, image_url: { url: … } }.`;
}
