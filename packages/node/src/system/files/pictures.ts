import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { linkContent, type Report } from '@llm-gate/core/report';

/** Lets the page of a stored report show the files that still lie beside their cases, unchanged. None is read here. */
export function linkPictures({ cases = [] }: Report): void {
  for (const { files = [], source } of cases) {
    for (const note of files) {
      linkContent(note, () => {
        const path = resolve(dirname(source?.file ?? '.'), note.name);
        const stats = statSync(path);
        if (!stats.isFile() || stats.size !== note.bytes) return undefined;
        const bytes = readFileSync(path);
        return createHash('sha256').update(bytes).digest('hex') === note.sha256 ? bytes.toString('base64') : undefined;
      });
    }
  }
}
