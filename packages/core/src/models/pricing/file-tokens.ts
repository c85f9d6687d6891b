// Vendors bill an image by its pixels and a PDF by its pages, whatever the length of their base64.

import type { Attachment } from '../../trace/attachment.ts';

/** Most vendors scale a large image down to about `most`. */
const IMAGE = { least: 85, most: 1600, pixelsPerToken: 750 };
/** A page is billed as its text and as a picture. */
const PAGE = { tokens: 2000, usualBytes: 50_000 };
/** Above what any vendor states: Gemini may bill 2,240 tokens for a small image, and OpenAI 2.46 for a patch. */
const BOUND = { least: 2500, most: 25_000, pixelsPerToken: 300 };
/** It bills 2,833 tokens, and 5,667 for each of up to eight tiles. */
const GPT_4O_MINI = { name: /gpt-4o-mini/, most: 2833 + 8 * 5667 };

export function tokensOfFile({ pixels, pages, bytes }: Attachment): number {
  return pixels ? byPixels(pixels, IMAGE) : PAGE.tokens * (pages ?? Math.ceil(bytes / PAGE.usualBytes));
}

/** `undefined` for a PDF, whose text is compressed and may be of any length. */
export function mostTokensOfFile({ pixels }: Attachment, model: string): number | undefined {
  return pixels && (GPT_4O_MINI.name.test(model) ? GPT_4O_MINI.most : byPixels(pixels, BOUND));
}

function byPixels({ width, height }: { width: number; height: number }, rate: typeof IMAGE): number {
  return Math.min(rate.most, Math.max(rate.least, Math.ceil((width * height) / rate.pixelsPerToken)));
}
