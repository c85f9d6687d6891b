import type { Document } from '../../base/documents/document.ts';
import { GateError } from '../../base/errors.ts';
import type { Source } from '../../base/source.ts';
import { didYouMean } from '../../base/text/suggest.ts';

export interface DocumentFile {
  id: string;
  text: string;
}

/** The documents that one question is answered from. */
export interface Retrieval {
  documents: DocumentFile[];
  /** What a good answer holds. */
  keywords: string[];
  maxTokens?: number;
}

export type Library = Map<string, DocumentFile>;

export function readLibrary({ value, sourceOf }: Document<DocumentFile[]>): Library {
  const library: Library = new Map();
  for (const [index, document] of value.entries()) {
    if (library.has(document.id)) {
      throw new GateError(`two documents have the id "${document.id}". Rename one.`, sourceOf([index]));
    }
    library.set(document.id, document);
  }
  return library;
}

export function lookUp(ids: string[], library: Library, source: Source): DocumentFile[] {
  return ids.map((id) => {
    const document = library.get(id);
    if (document) return document;
    const remedy = didYouMean(id, library.keys()) || ' Add it to "documents" in the suite.';
    throw new GateError(`no document has the id "${id}".${remedy}`, source);
  });
}

/** A document as the model sees it. */
export function passageOf({ id, text }: DocumentFile): string {
  return `[${id}] ${text}`;
}

export function joinPassages(passages: string[]): string {
  return passages.join('\n\n');
}
