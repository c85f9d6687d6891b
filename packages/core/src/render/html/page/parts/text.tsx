import type { VNode } from 'preact';
import type { UnsupportedSpan } from '../../../../contract/evaluators/evaluator.ts';
import type { CaseResult } from '../../../../contract/report/case-result.ts';
import { formatValue } from '../../../../measure/metrics/format.ts';
import { piecesOf } from '../../figures/marks.ts';
import { Bar } from './data-table.tsx';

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

export function Scores({ scores, reasons = {} }: Pick<CaseResult, 'scores' | 'reasons'>): VNode {
  const reasonOf = new Map(Object.entries(reasons));
  return (
    <dl class="card scores">
      {Object.entries(scores).map(([name, score]) => (
        <div key={name}>
          <dt>{name}</dt>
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
