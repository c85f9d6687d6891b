import type { VNode } from 'preact';
import { formatAgainst } from '../../../../measure/metrics/format.ts';
import type { CaseResult, UnsupportedSpan } from '../../../../report/case-result.ts';
import type { Piece } from '../../../view/blocks.ts';
import { changedWords } from '../../../view/changed-words.ts';
import { piecesOf } from '../../figures/marks.ts';
import { Bar } from './data-table.tsx';
import { Status } from './status.tsx';

interface PassageProps {
  title: string;
  text: string;
  unsupported?: UnsupportedSpan[];
  /** Marks the words that this text lacks, unless there are unsupported ones to mark. */
  unlike?: string | undefined;
}

/** A prompt, a context or a response, exactly as it was written. */
export function Passage({ title, text, unsupported = [], unlike }: PassageProps): VNode {
  const isCompared = unlike !== undefined && unsupported.length === 0;
  return (
    <figure class={isCompared ? 'passage changed' : 'passage'}>
      <figcaption>{title}</figcaption>
      <blockquote dir="auto">
        {text === '' && <i class="muted">Empty</i>}
        {isCompared ? <ChangedWords text={text} unlike={unlike} /> : <Marked pieces={piecesOf(text, unsupported)} />}
      </blockquote>
      {unsupported.length > 0 && <p class="muted">The context does not support the underlined text.</p>}
    </figure>
  );
}

/** Marks the words of `text` that the other lacks. */
export function ChangedWords({ text, unlike }: { text: string; unlike: string }): VNode {
  return <Marked pieces={changedWords(unlike, text).after} />;
}

function Marked({ pieces }: { pieces: Piece[] }): VNode {
  return <>{pieces.map(({ text, marked }) => (marked ? <mark>{text}</mark> : text))}</>;
}

interface ScoresProps extends Pick<CaseResult, 'scores' | 'reasons' | 'failed'> {
  /** The evaluators that count, each with the lowest score that passes where it has one. Absent if that is not known. */
  thresholds?: Map<string, number | undefined> | undefined;
}

/** Those that failed the answer come first. */
export function Scores({ scores, reasons = {}, failed = [], thresholds }: ScoresProps): VNode {
  const reasonOf = new Map(Object.entries(reasons));
  const rows = Object.entries(scores).sort(([a], [b]) => Number(failed.includes(b)) - Number(failed.includes(a)));
  const roleOf = (name: string, score: number | null): string => {
    const needed = thresholds?.get(name);
    if (needed !== undefined) return `needs ${formatAgainst(needed, score ?? undefined, 'score')}`;
    return thresholds?.has(name) || failed.includes(name) ? 'counts' : 'does not count';
  };
  return (
    <dl class="card scores">
      {rows.map(([name, score]) => (
        <div key={name}>
          <dt>
            {name} {failed.includes(name) && <Status tone="fail">failed</Status>}
            {thresholds && <small class="muted">{roleOf(name, score)}</small>}
          </dt>
          <dd class="meter">
            {score === null ? 'No verdict' : formatAgainst(score, thresholds?.get(name), 'score')}
            {score !== null && <Bar share={score} />}
          </dd>
          <dd class="muted">{reasonOf.get(name)}</dd>
        </div>
      ))}
    </dl>
  );
}
