// The images and PDFs that a message may carry.

import type { Source } from '../base/source.ts';

/** `begins` is how a file of the type starts once it is in base64. */
export const FILE_TYPES = {
  'image/png': { label: 'PNG', extensions: ['png'], begins: 'iVBORw0KGgo' },
  'image/jpeg': { label: 'JPEG', extensions: ['jpg', 'jpeg'], begins: '/9j/' },
  'image/gif': { label: 'GIF', extensions: ['gif'], begins: 'R0lGOD' },
  'image/webp': { label: 'WebP', extensions: ['webp'], begins: 'UklGR[\\w+/]{6}XRUJQ' },
  'application/pdf': { label: 'PDF', extensions: ['pdf'], begins: 'JVBERi' },
};

export type MediaType = keyof typeof FILE_TYPES;

const MEDIA_TYPES = Object.keys(FILE_TYPES) as MediaType[];

/** A file as a case names it, before it is opened. */
export interface FileReference {
  /** A path, or the file itself as a data URL or in base64. */
  location: string;
  /** What its part says that it is. */
  kind?: 'image';
  name?: string;
  /** Where it is named, if not in the case. */
  source?: Source;
  /** A template names it, with no variable. */
  isConstant?: boolean;
  /** OpenAI's setting for how closely an image is read. */
  detail?: string;
}

/** A file that has been checked. As JSON, and so in every digest and key, it is its description and not its content. */
export interface Attachment {
  name: string;
  mediaType: MediaType;
  sha256: string;
  bytes: number;
  /** Of an image. */
  pixels?: { width: number; height: number };
  /** Of a PDF, where they could be counted. */
  pages?: number;
  detail?: string;
  /** Reads it anew each time, so that only the files of the calls under way are in memory. */
  base64(): string;
}

/** A file of a conversation. One that came with the case's opening has no `turn`. */
export type SentFile = Attachment & { turn?: number };

export function isImage({ mediaType }: { mediaType: string }): boolean {
  return mediaType.startsWith('image/');
}

export function dataUrlOf(file: Attachment): string {
  return `data:${file.mediaType};base64,${file.base64()}`;
}

/** Without its folders, which are no business of a vendor's. */
export function baseNameOf({ name }: Attachment): string {
  return name.split(/[\\/]/).at(-1) ?? name;
}

export function typeOfBase64(base64: string): MediaType | undefined {
  return MEDIA_TYPES.find((type) => new RegExp(`^${FILE_TYPES[type].begins}`).test(base64));
}

export function typeOfName(name: string): MediaType | undefined {
  const extension = /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '';
  return MEDIA_TYPES.find((type) => FILE_TYPES[type].extensions.includes(extension));
}

export function formatBytes(bytes: number): string {
  const [unit, size] = bytes >= 2 ** 20 ? ['MB', 2 ** 20] : bytes >= 2 ** 10 ? ['kB', 2 ** 10] : ['bytes', 1];
  return `${Math.ceil((bytes / size) * 100) / 100} ${unit}`;
}
