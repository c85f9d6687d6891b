import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type FileNote, MOST_PICTURE_BYTES } from '../../../../report/file-note.ts';
import { formatBytes, isImage } from '../../../../trace/attachment.ts';

interface FilesProps {
  files: FileNote[];
  /** Data URLs by digest, for those that the page has room for. */
  pictures?: Record<string, string>;
  /** The report is `metadata-only`. */
  isWithheld: boolean;
}

/** The files that a case sent. */
export function Files({ files, pictures = {}, isWithheld }: FilesProps): VNode {
  return (
    <div class="files">
      {files.map((file) => {
        const { name, bytes, sha256, turn } = file;
        const picture = Object.hasOwn(pictures, sha256) && pictures[sha256];
        return (
          <figure class="passage">
            <figcaption>
              {[turn && `Turn ${turn}`, name, formatBytes(bytes), `sha256 ${sha256.slice(0, 12)}`]
                .filter(Boolean)
                .join(' · ')}
            </figcaption>
            {picture ? (
              <Picture name={name} address={picture} />
            ) : (
              <p class="muted unshown">{whyNotShown(file, isWithheld)}</p>
            )}
          </figure>
        );
      })}
    </div>
  );
}

/** Small at first. The print of a receipt or a screenshot needs the whole width. */
function Picture({ name, address }: { name: string; address: string }): VNode {
  const [isLarge, setLarge] = useState(false);
  return (
    <button type="button" aria-pressed={isLarge} title="Enlarge" onClick={() => setLarge(!isLarge)}>
      <img src={address} alt={name} />
    </button>
  );
}

function whyNotShown({ media_type, bytes }: FileNote, isWithheld: boolean): string {
  const { each, all } = MOST_PICTURE_BYTES;
  if (!isImage({ mediaType: media_type })) return 'Only pictures are shown.';
  if (isWithheld) return 'Pictures are left out (metadata-only).';
  if (bytes > each) return `A picture over ${formatBytes(each)} is not shown.`;
  return `Not shown. A page holds ${formatBytes(all)} of pictures, and none if it was made from a saved report.`;
}
