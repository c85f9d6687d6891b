// Opens the images and PDFs that cases name. Each is checked and digested here, and read again only to be sent.

import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { GateError, getOrCreate, type Source, truncate } from '@llm-gate/core/base';
import {
  type Attachment,
  FILE_TYPES,
  type FileReference,
  formatBytes,
  isImage,
  type MediaType,
  typeOfBase64,
  typeOfName,
} from '@llm-gate/core/trace';
import { imageMeta } from 'image-meta';
import { fileError } from '../system/files/read-text.ts';
import { MAX_ATTACHMENT_BYTES } from '../system/limits.ts';
import { beside } from './input-files.ts';

const DATA_URL = /^data:([^;,]*)(?:;[^;,]*)*?;base64,/i;
const LFS_POINTER = 'version https://git-lfs';

type Content = Omit<Attachment, 'name' | 'detail'>;
type Refuse = (problem: string) => never;

/** A path starts at the folder of the file that it is written in, unless `from` is another. Each file is read once. */
export function fileOpener(from?: string): (reference: FileReference, source?: Source) => Attachment {
  const opened = new Map<string, Content>();
  return (reference, source) => {
    if (isInline(reference.location)) return openInline(reference, source);
    const written = reference.location.trim().replace(/^file:\/\//, '');
    if (/^([a-z][a-z\d+.-]+:\/\/|data:|$)/i.test(written)) {
      throw new GateError(
        `"${truncate(written, 60)}" is neither a path nor a data URL in base64. Save the file, and name its path.`,
        source,
      );
    }
    const path = beside(from ?? source?.file ?? '.', written);
    const refuse = refusal(truncate(path, 300), source);
    const content = getOrCreate(opened, path, () => contentAt(resolve(path), refuse));
    return labelled(content, { ...reference, name: reference.name ?? written }, typeOfName(path), refuse);
  };
}

export function isInline(location: string): boolean {
  return DATA_URL.test(location) || (location.length > 32 && typeOfBase64(location) !== undefined);
}

/** A file that is written out, as a data URL or in base64. */
export function openInline(reference: FileReference, source?: Source): Attachment {
  const [prefix = '', declared] = DATA_URL.exec(reference.location) ?? [];
  const refuse = refusal(reference.name ?? 'the inline file', source);
  const decode = (): Buffer => Buffer.from(reference.location.slice(prefix.length), 'base64');
  const content = { ...describe(decode(), refuse), base64: () => decode().toString('base64') };
  const name = reference.name ?? `inline.${FILE_TYPES[content.mediaType].extensions[0]}`;
  return labelled(content, { ...reference, name }, declared?.toLowerCase().replace('/jpg', '/jpeg'), refuse);
}

function refusal(name: string, source: Source | undefined): Refuse {
  return (problem) => {
    throw new GateError(`${name}: ${problem}`, source);
  };
}

function contentAt(path: string, refuse: Refuse): Content {
  const attempt = <T>(read: () => T): T => {
    try {
      return read();
    } catch (error) {
      const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
      return refuse(
        isMissing
          ? 'no such file. A path starts at the folder of the file that names it.'
          : fileError(error, path).message.replace(`${path}: `, ''),
      );
    }
  };
  const stats = attempt(() => statSync(path));
  if (!stats.isFile()) refuse('this is not a file. Name an image or a PDF.');
  refuseOversize(stats.size, refuse);
  const read = (): Buffer => attempt(() => readFileSync(path));
  const described = describe(read(), refuse);
  return {
    ...described,
    base64() {
      const bytes = read();
      // Its answer would be cached and reported under the old digest.
      if (digestOf(bytes) !== described.sha256) refuse('it changed during the run. Run again.');
      return bytes.toString('base64');
    },
  };
}

function describe(bytes: Buffer, refuse: Refuse): Omit<Content, 'base64'> {
  refuseOversize(bytes.length, refuse);
  if (bytes.toString('latin1', 0, LFS_POINTER.length) === LFS_POINTER)
    refuse('this is a Git LFS pointer, and not the file. Check out with "lfs: true".');
  const mediaType =
    typeOfBase64(bytes.toString('base64', 0, 12)) ??
    refuse('its content is not a PNG, JPEG, GIF, WebP or PDF. Convert it to one of those.');
  const described = { mediaType, sha256: digestOf(bytes), bytes: bytes.length };
  if (!isImage(described)) return { ...described, pages: bytes.toString('latin1').match(/\/Type\s*\/Page\b/g)?.length };
  return { ...described, pixels: pixelsOf(bytes) ?? refuse('the image is damaged. Export it again.') };
}

function pixelsOf(bytes: Buffer): Attachment['pixels'] {
  try {
    const { width, height } = imageMeta(bytes);
    return width && height ? { width, height } : undefined;
  } catch {
    return undefined;
  }
}

/** `declared` is the type that its extension or its data URL states. */
function labelled(
  content: Content,
  { name, kind, detail }: FileReference & { name: string },
  declared: string | undefined,
  refuse: Refuse,
): Attachment {
  const { label } = FILE_TYPES[content.mediaType];
  if (declared && declared !== content.mediaType) {
    const stated = FILE_TYPES[declared as MediaType]?.label ?? truncate(declared, 40);
    refuse(`it is labelled as ${stated}, but its content is ${label}. Correct the label, or convert the file.`);
  }
  if (kind === 'image' && !isImage(content))
    refuse('it is a PDF, in a part for an image. Use a part of the type "file".');
  return { name, ...content, detail };
}

function refuseOversize(bytes: number, refuse: Refuse): void {
  if (bytes > MAX_ATTACHMENT_BYTES)
    refuse(
      `at ${formatBytes(bytes)}, it is larger than the limit of ${formatBytes(MAX_ATTACHMENT_BYTES)}. Make it smaller.`,
    );
}

function digestOf(bytes: Buffer): string {
  return createHash('sha256').update(bytes).digest('hex');
}
