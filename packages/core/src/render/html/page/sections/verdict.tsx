import type { VNode } from 'preact';
import { groupDigits } from '../../../../base/text/words.ts';
import type { View } from '../../../view/view.ts';
import { Link } from '../parts/layout.tsx';
import { Icon } from '../parts/status.tsx';
import { BlockView } from './block.tsx';
import type { Shown } from './content.ts';
import { Remark, RowsLink } from './finding.tsx';

export function VerdictCard({ view: { verdict, summary }, shown }: { view: View; shown: Shown }): VNode {
  const { status, decision, tally, name, context, selections, results } = verdict;
  return (
    <header class={`verdict card ${status}`}>
      <div class="headline">
        <span aria-hidden="true">
          <Icon tone={status} />
        </span>
        <div>
          <h1>
            <strong>{decision}:</strong> {tally}
          </h1>
          <p class="muted">
            {name && `${name}: `}
            {context.map(({ text, target }, index) => [
              index > 0 && ', ',
              text,
              target && [' ', <Link url={target.url}>{target.label}</Link>],
            ])}
          </p>
          <p class="muted">{selections}</p>
          <p class="muted">{results}</p>
        </div>
      </div>
      {summary.map((block) => (
        <BlockView block={block} shown={shown} />
      ))}
      <KnownProblems shown={shown} />
    </header>
  );
}

/** Shortcuts into the table of cases. */
function KnownProblems({ shown: { cases } }: { shown: Shown }): VNode | null {
  const links = ['flaky', 'always failing', 'quarantined'].flatMap((state) => {
    const count = cases.filter(({ states }) => states.includes(state)).length;
    if (count === 0) return [];
    return (
      <RowsLink key={state} table="cases" view={{ state }}>
        {groupDigits(count)} {state}
      </RowsLink>
    );
  });
  if (links.length === 0) return null;
  return <Remark>Results with a known problem: {links.map((link, index) => [index > 0 && ', ', link])}.</Remark>;
}
