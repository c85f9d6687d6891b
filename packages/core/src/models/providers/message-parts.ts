// Only text and tool calls are sent to a model. A case that went without its image would test something else.

import { type Fields, fieldsOf, itemsOf } from '../../base/fields.ts';
import { truncate } from '../../base/text/words.ts';

/** Where Ollama, OpenAI and the AI SDK put what is not text, beside a message's content. */
const ATTACHMENTS = ['images', 'audio', 'files', 'attachments', 'experimental_attachments', 'function_call'];
const MEDIA =
  /^((input_)?(image|audio|video|file)(_url)?|document|inline_?data|file_?data|binary|(image|audio|video|document)-url)$/i;
const MEDIA_PLACES = ['source', 'data', 'url', 'fileUri', 'file_uri'];
const PART_TYPE = /^((input_)?text|image_url|input_(image|audio|file))$/;

/** The kind of the first part of a message that is not text. */
export function unsendablePartOf(message: Fields): string | undefined {
  const attached = ATTACHMENTS.find((key) => [message[key] || []].flat().length > 0);
  if (attached) return attached;
  for (const part of [message.content ?? message.parts ?? []].flat()) {
    const fields = fieldsOf(part);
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
  return `${place} has a part of the kind "${kind}", and only text can be sent. Remove it, or send it from an application of your own.`;
}
