// Images and PDFs, as promptfoo has them: a variable names the file, and a prompt holds the vendor's own part around it.

import { type Fields, GateError, truncate } from '@llm-gate/core/base';
import { openParts } from '@llm-gate/core/evals';
import { type Attachment, type FileReference, type Message, typeOfName } from '@llm-gate/core/trace';
import { isInline, openInline } from '../attachments.ts';
import type { Reader } from './reading/reader.ts';
import { isFileReference } from './script.ts';

/** The file that a variable names, if it is an image or a PDF. */
export function fileOfVariable(reader: Reader, value: unknown): Attachment | undefined {
  const type = isFileReference(value) && typeOfName(value);
  if (!type) return undefined;
  if (type === 'application/pdf' && !/^(1|true|yes)$/i.test(reader.runtime.env.PROMPTFOO_DISABLE_PDF_AS_TEXT ?? '')) {
    throw new GateError(
      'promptfoo extracts the text of a PDF variable, which is not supported. Save its text as a file, or set PROMPTFOO_DISABLE_PDF_AS_TEXT=true to send the PDF itself.',
    );
  }
  reader.require(value);
  return reader.openFile({ location: value });
}

export function filesOfVariables(reader: Reader, vars: Fields): Attachment[] {
  return Object.values(vars).flatMap((value) => fileOfVariable(reader, value) ?? []);
}

/** A file that is among `named` is taken from there, which has its name and holds no content in memory. */
export function withFilesOpened(messages: Message<FileReference>[], named: Attachment[] = []): Message[] {
  return openParts(messages, (reference) => {
    const inline = openPart(reference);
    const known = named.find(({ sha256 }) => sha256 === inline.sha256);
    return known ? { ...known, detail: inline.detail } : inline;
  });
}

/** A filled-in prompt may hold a model's words, so a part in it never names a path. */
export function openPart(reference: FileReference): Attachment {
  if (isInline(reference.location)) return openInline(reference);
  throw new Error(
    `a part of the prompt has "${truncate(reference.location, 60)}" in place of a file. Save the file, and give it to the part in a file:// variable.`,
  );
}
