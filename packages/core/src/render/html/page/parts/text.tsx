import type { VNode } from 'preact';
import type { UnsupportedSpan } from '../../../../contract/evaluators/evaluator.ts';
import type { CaseResult } from '../../../../contract/report/case-result.ts';
import { formatValue } from '../../../../measure/metrics/format.ts';
import { piecesOf } from '../../figures/marks.ts';
import { Bar } from './data-table.tsx';
import { Status } from './status.tsx';

interface PassageProps {
  title: string;
  text: string;
  unsupported?: UnsupportedSpan[];
}

/** A prompt, a context or a response, exactly as it was written. */
export function Passage({ title, text, unsupported = [] }: PassageProps): VNode {
  return (
    <figure class="passage">
      <figcaption>{title}</figcaption>
      <blockquote dir="auto">
        {text === '' && <i class="muted">Empty</i>}
        {piecesOf(text, unsupported).map((piece) => (piece.marked ? <mark>{piece.text}</mark> : piece.text))}
      </blockquote>
      {unsupported.length > 0 && <p class="muted">The context does not support the underlined text.</p>}
    </figure>
  );
}

interface ScoresProps extends Pick<CaseResult, 'scores' | 'reasons' | 'failed'> {
  /** By evaluator: what part it has in the verdict, such as "needs 0.80". */
  roles?: Map<string, string>;
}

/** Those that failed the answer come first. */
export function Scores({ scores, reasons = {}, failed = [], roles }: ScoresProps): VNode {
  const reasonOf = new Map(Object.entries(reasons));
  const rows = Object.entries(scores).sort(([a], [b]) => Number(failed.includes(b)) - Number(failed.includes(a)));
  return (
    <dl class="card scores">
      {rows.map(([name, score]) => (
        <div key={name}>
          <dt>
            {name} {failed.includes(name) && <Status tone="fail">failed</Status>}
            {roles?.has(name) && <small class="muted">{roles.get(name)}</small>}
          </dt>
          <dd class="meter">
            {score === null ? 'No verdict' : formatValue(score, 'score')}
            {score !== null && <Bar share={score} />}
          </dd>
          <dd class="muted">{reasonOf.get(name)}</dd>
        </div>
      ))}
    </dl>
  );
}
