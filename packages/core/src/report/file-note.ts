import { FILE_TYPES, isImage, type SentFile } from '../trace/attachment.ts';

/** An image or a PDF that a case sent. A report never holds its content. */
export interface FileNote {
  name: string;
  media_type: string;
  bytes: number;
  sha256: string;
  /** Set for a file that was written on a turn. The first is 1. */
  turn?: number;
}

/** Of one picture, and of all in a page. */
export const MOST_PICTURE_BYTES = { each: 2 ** 19, all: 4 * 2 ** 20 };

/** Kept beside the notes, so that no copy of a report can take a file along. */
const contents = new WeakMap<FileNote, () => string | undefined>();

export function noteOf({ name, mediaType, bytes, sha256, turn, base64 }: SentFile): FileNote {
  const note = { name, media_type: mediaType, bytes, sha256, turn };
  linkContent(note, base64);
  return note;
}

export function linkContent(note: FileNote, base64: () => string | undefined): void {
  contents.set(note, base64);
}

/** Data URLs by digest, those of the cases that did not pass first. */
export function picturesOf(cases: { status: string; files?: FileNote[] }[]): Record<string, string> {
  const pictures = new Map<string, string>();
  let left = MOST_PICTURE_BYTES.all;
  const inOrder = cases.toSorted((a, b) => Number(a.status === 'passed') - Number(b.status === 'passed'));
  for (const note of inOrder.flatMap(({ files = [] }) => files)) {
    const { media_type: mediaType, bytes, sha256 } = note;
    if (!Object.hasOwn(FILE_TYPES, mediaType) || !isImage({ mediaType }) || pictures.has(sha256)) continue;
    const base64 = bytes <= Math.min(left, MOST_PICTURE_BYTES.each) && contentOf(note);
    if (!base64) continue;
    pictures.set(sha256, `data:${mediaType};base64,${base64}`);
    left -= bytes;
  }
  return Object.fromEntries(pictures);
}

function contentOf(note: FileNote): string | undefined {
  try {
    return contents.get(note)?.();
  } catch {
    // The file has gone or changed since its case ran, and the verdict must still be written.
    return undefined;
  }
}
