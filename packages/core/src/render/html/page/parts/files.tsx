import type { VNode } from 'preact';
import type { FileNote } from '../../../../report/file-note.ts';
import { formatBytes } from '../../../../trace/attachment.ts';

/** The files that a case sent. `pictures` are data URLs by digest, for those that the page has room for. */
export function Files({ files, pictures = {} }: { files: FileNote[]; pictures?: Record<string, string> }): VNode {
  return (
    <div class="files">
      {files.map(({ name, bytes, sha256, turn }) => (
        <figure class="passage">
          <figcaption>
            {[turn && `Turn ${turn}`, name, formatBytes(bytes), `sha256 ${sha256.slice(0, 12)}`]
              .filter(Boolean)
              .join(' · ')}
          </figcaption>
          {Object.hasOwn(pictures, sha256) && <img src={pictures[sha256]} alt={name} />}
        </figure>
      ))}
    </div>
  );
}
