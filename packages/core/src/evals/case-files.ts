// The images and PDFs of a case: where they go in its messages, and which ones it has.

import type { Document } from '../base/documents/document.ts';
import { GateError } from '../base/errors.ts';
import type { Source } from '../base/source.ts';
import type { Attachment, FileReference, SentFile } from '../trace/attachment.ts';
import { filesIn, type Message, withFiles } from '../trace/message.ts';
import { awaitsAnswer, FIRST_MESSAGE, type Script } from './episodes/script.ts';
import type { CaseFile } from './suite-file.ts';

/** Checks a file, or throws. `source` is where it is named. */
export type OpenFile = (reference: FileReference, source: Source) => Attachment;

export const NO_FILES: OpenFile = (_, source) => {
  throw new GateError('no file can be read here. Remove it.', source);
};

export function openListed({ value, sourceOf }: Document<string[] | undefined>, open: OpenFile): Attachment[] {
  return (value ?? []).map((location, index) => open({ location }, sourceOf([index])));
}

export function openParts(messages: Message<FileReference>[], open: (file: FileReference) => Attachment): Message[] {
  return messages.map(({ parts, ...message }) =>
    parts ? { ...message, parts: parts.map((part) => (typeof part === 'string' ? part : open(part))) } : message,
  );
}

/** A case's own files go with what it asks, which in a conversation may be yet to come. */
export function withCaseFiles(messages: Message[], files: Attachment[], { turns, user }: CaseFile): Message[] {
  if (files.length === 0) return messages;
  const holdsPlace = messages.some(({ content }) => content.includes(FIRST_MESSAGE));
  const isUnasked = Boolean(turns || user) && !holdsPlace && !awaitsAnswer(messages);
  return withFiles(isUnasked ? [...messages, { role: 'user', content: FIRST_MESSAGE }] : messages, files);
}

export function filesOf({ messages, script }: { messages: Message[]; script?: Script }): SentFile[] {
  const first = 1 + Number(awaitsAnswer(messages));
  const ofTurns = (script?.turns ?? []).flatMap(({ files = [] }, index) =>
    files.map((file) => ({ ...file, turn: first + index })),
  );
  return [...filesIn(messages), ...ofTurns];
}
