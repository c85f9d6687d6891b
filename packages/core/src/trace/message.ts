import type { Attachment } from './attachment.ts';

export interface Message<File = Attachment> {
  role: 'system' | 'developer' | 'user' | 'assistant' | 'tool';
  /** All of its text. */
  content: string;
  /** Only on a user's message that has files: its texts and its files, in the order in which they are sent. */
  parts?: (string | File)[];
  /** The tool that gave this result, or for OpenAI-compatible APIs a participant's name. */
  name?: string;
  /** On a tool's result: the call that it answers. */
  tool_call_id?: string;
  /** On a tool's result: the tool failed, and `content` says how. */
  is_error?: boolean;
  /** On the assistant's message. A message with the role `tool` follows for each. */
  tool_calls?: ToolCall[];
  /**
   * On the assistant's message: the reply as the vendor sent it, with the thinking and signatures that it wants back.
   * @hidden
   */
  turn?: VendorTurn;
}

/** Only the API that it came from can read it. */
export interface VendorTurn {
  api: string;
  content: unknown;
}

export interface ToolCall {
  /** Joins the call to its result. Hand-written and cached calls may have none. */
  id?: string;
  name: string;
  /** Parsed, or the text as it came if that is not JSON. */
  arguments: unknown;
  /** Set when an application ran the tool itself, and says what it gave. */
  result?: unknown;
}

export function filesIn<File>(messages: Message<File>[]): File[] {
  return messages.flatMap(({ parts = [] }) => parts.filter((part): part is File => typeof part !== 'string'));
}

/** Its texts and files, each in an API's own form. Vendors refuse a blank text. */
export function mapParts<Part>(
  { content, parts = [content] }: Message,
  ofText: (text: string) => Part,
  ofFile: (file: Attachment) => Part,
): Part[] {
  return parts.flatMap((part) => (typeof part !== 'string' ? [ofFile(part)] : part.trim() ? [ofText(part)] : []));
}

/** A message's `content` and `parts`, from a list that may have no file in it. */
export function contentOfParts<File>(parts: (string | File)[]): Pick<Message<File>, 'content' | 'parts'> {
  const texts = parts.filter((part) => typeof part === 'string');
  return { content: texts.join('\n'), ...(texts.length < parts.length && { parts }) };
}

export function withTexts(message: Message, replace: (text: string) => string): Message {
  const { content, parts = [content] } = message;
  return { ...message, ...contentOfParts(parts.map((part) => (typeof part === 'string' ? replace(part) : part))) };
}

/** Adds the files to the user's last message, or as a message of their own if there is none. */
export function withFiles(messages: Message[], files: Attachment[]): Message[] {
  if (files.length === 0) return messages;
  const last = messages.findLast(({ role }) => role === 'user');
  if (!last) return [...messages, { role: 'user', content: '', parts: files }];
  return messages.map((one) => (one === last ? { ...one, parts: [...(one.parts ?? [one.content]), ...files] } : one));
}
