import type { VNode } from 'preact';
import type { CaseResult, UnsupportedSpan } from '../../../../evals/case-result.ts';
import { formatValue } from '../../../../metrics/format.ts';
import { piecesOf } from '../../figures/marks.ts';
import { Bar, DataTable } from './data-table.tsx';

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
  const rows = Object.entries(scores).map(([name, score]) => ({
    cells: [
      name,
      score === null ? (
        'No verdict'
      ) : (
        <span class="meter">
          {formatValue(score, 'score')} <Bar share={score} />
        </span>
      ),
      <span class="prose">{reasonOf.get(name)}</span>,
    ],
  }));
  const columns = [{ title: 'Evaluator' }, { title: 'Score' }, { title: 'Reason' }];
  return <DataTable label="Scores" table={{ columns, rows }} few={30} />;
}
