import { type Attachment, dataUrlOf, isImage, type SentFile } from '../trace/attachment.ts';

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
const MOST_PICTURE_BYTES = { each: 2 ** 19, all: 4 * 2 ** 20 };

/** Kept beside the notes, so that no copy of a report can take a file along. */
const described = new WeakMap<FileNote, Attachment>();

export function noteOf(file: SentFile): FileNote {
  const { name, mediaType, bytes, sha256, turn } = file;
  const note = { name, media_type: mediaType, bytes, sha256, turn };
  described.set(note, file);
  return note;
}

/** Data URLs by digest, those of the cases that did not pass first. A report that was read from a file has none. */
export function picturesOf(cases: { status: string; files?: FileNote[] }[]): Record<string, string> {
  const pictures: Record<string, string> = {};
  let left = MOST_PICTURE_BYTES.all;
  const inOrder = cases.toSorted((a, b) => Number(a.status === 'passed') - Number(b.status === 'passed'));
  for (const note of inOrder.flatMap(({ files = [] }) => files)) {
    const file = described.get(note);
    if (!file || !isImage(file) || file.sha256 in pictures) continue;
    if (file.bytes > Math.min(left, MOST_PICTURE_BYTES.each)) continue;
    try {
      pictures[file.sha256] = dataUrlOf(file);
      left -= file.bytes;
    } catch {
      // It has changed since its case ran, and the verdict must still be written.
    }
  }
  return pictures;
}
