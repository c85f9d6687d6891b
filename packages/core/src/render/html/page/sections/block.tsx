import type { VNode } from 'preact';
import type { Block, Tip } from '../../../view/blocks.ts';
import { Breakable } from '../parts/breakable.tsx';
import { DataTable } from '../parts/data-table.tsx';
import { useFirstFew } from '../parts/first-few.tsx';
import { Readings } from '../parts/layout.tsx';
import { Passage } from '../parts/text.tsx';
import type { Shown } from './content.ts';
import { CaseItem, FindingItem, FindingList, Remark } from './finding.tsx';

/** A page has room for the start of a list that a comment folds away whole. */
const FEWEST = 2;

export function BlockView({ block, shown }: { block: Block; shown: Shown }): VNode {
  switch (block.kind) {
    case 'findings':
    case 'notices':
      return <FindingList items={block.items} few={block.few || FEWEST} Item={FindingItem} shown={shown} />;
    case 'cases':
      // The table of cases has the others.
      return (
        <FindingList items={block.items.filter((one) => one.isInView)} few={block.few} Item={CaseItem} shown={shown} />
      );
    case 'table':
      if (block.table.isList) return <Readings readings={block.table.rows.map(({ cells }) => cells)} />;
      return <DataTable label={block.label} table={block.table} pinsNames />;
    case 'note':
      return (
        <Remark>
          {block.items.join(' ')} {block.see && <a href={`#${block.see.section}`}>{block.see.label}</a>}
        </Remark>
      );
    case 'tips':
      return <Tips tips={block.items} />;
    case 'advice':
      return (
        <div class="advice">
          <p>
            <strong>What to do:</strong> {block.text}
          </p>
          {block.offer && (
            <details class="aside">
              <summary>{block.offer.title}</summary>
              <Passage title={block.offer.instruction} text={block.offer.lines.join('\n')} />
            </details>
          )}
        </div>
      );
  }
}

function Tips({ tips }: { tips: Tip[] }): VNode {
  const [shown, more] = useFirstFew(tips, 6);
  return (
    <>
      <ul class="card recommendations">
        {shown.map(({ title, evidence, outlook }) => (
          <li>
            <h3>
              <Breakable>{title}</Breakable>
            </h3>
            <p>
              <Breakable>{evidence}</Breakable>
            </p>
            <p class="muted">{outlook}</p>
          </li>
        ))}
      </ul>
      {more}
    </>
  );
}
