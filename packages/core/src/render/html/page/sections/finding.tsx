import type { ComponentChildren, FunctionComponent, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatSource } from '../../../../base/errors.ts';
import { capitalize, plural, truncate } from '../../../../base/text/words.ts';
import { measureOf } from '../../../../measure/metrics/measures.ts';
import type { Check } from '../../../../report/check.ts';
import { type CaseFinding, type Finding, joinLine } from '../../../view/blocks.ts';
import { nameShortener } from '../../../view/short-names.ts';
import { culpritsOf } from '../../figures/culprits.ts';
import type { Row } from '../../figures/rows.ts';
import { Breakable } from '../parts/breakable.tsx';
import { Edit } from '../parts/edit.tsx';
import { useFirstFew } from '../parts/first-few.tsx';
import { formatFigure } from '../parts/row-entry.tsx';
import { Icon } from '../parts/status.tsx';
import { showRows, type TableId, type TableView } from '../parts/table-view.ts';
import type { Shown } from './content.ts';

const MOST_NAMED = 3;
const LONGEST_REASON = 400;

interface EntryProps extends Pick<Finding, 'tone' | 'source'> {
  subject?: ComponentChildren;
  message: ComponentChildren;
  children?: ComponentChildren;
}

/** One line of the verdict, with its evidence under it. */
function Entry({ tone, subject, message, source, children }: EntryProps): VNode {
  return (
    <li>
      <Icon tone={tone} />
      <div>
        <p>
          {subject && (
            <strong>
              <Breakable>{subject}</Breakable>:{' '}
            </strong>
          )}
          <Breakable>{message}</Breakable> {source && <code class="muted">{formatSource(source)}</code>}
        </p>
        {children}
      </div>
    </li>
  );
}

export function Remark({ children }: { children: ComponentChildren }): VNode {
  return (
    <ul class="reasons">
      <Entry tone="info" message={children} />
    </ul>
  );
}

type ItemProps<T> = { item: T; shown: Shown };
type ListProps<T> = { items: T[]; few: number; Item: FunctionComponent<ItemProps<T>>; shown: Shown };

export function FindingList<T>({ items, few, Item, shown }: ListProps<T>): VNode | null {
  const [first, more] = useFirstFew(items, few, 25);
  if (first.length === 0) return null;
  return (
    <div class="reasons">
      <ul>
        {first.map((item) => (
          <Item item={item} shown={shown} />
        ))}
      </ul>
      {more}
    </div>
  );
}

/** A finding, its evidence and its rows. The same finding in other scopes opens below it. */
export function FindingItem({
  item: { evidence, check, alike, cases, edit, ...entry },
  shown,
}: ItemProps<Finding>): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <Entry {...entry}>
      {edit ? (
        <Edit {...edit} />
      ) : (
        evidence?.map((line) => (
          <p class={line.label ? undefined : 'muted'}>
            <Breakable>{joinLine(line)}</Breakable>
          </p>
        ))
      )}
      {edit && cases && shown.cases.length > 0 && (
        <p>
          <RowsLink table="cases" view={{ ids: cases }}>
            See {plural(cases.length, 'case')}
          </RowsLink>
        </p>
      )}
      {check && <CulpritsLink check={check} shown={shown} />}
      {alike && (
        <button type="button" class="disclosure" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          <Breakable>{alike.summary}</Breakable>
        </button>
      )}
      {alike && isOpen && <FindingList items={alike.items} few={10} Item={FindingItem} shown={shown} />}
    </Entry>
  );
}

export function CaseItem({ item, shown: { cases, tasks } }: ItemProps<CaseFinding>): VNode {
  const { tone, state, name, reason, source, result } = item;
  const row = result ? cases.find((one) => one.item === result) : tasks.find(({ id }) => id === name);
  const link = row && (
    <RowsLink table={result ? 'cases' : 'tasks'} view={{ only: row.key }}>
      {name}
    </RowsLink>
  );
  const message = capitalize(state) + (reason ? ` (${truncate(reason, LONGEST_REASON)})` : '');
  return <Entry tone={tone} subject={link ?? name} message={message} source={source} />;
}

/** Names the worst of the cases or tasks behind a check, and leads to all of them. */
function CulpritsLink({ check, shown: { report, cases, tasks } }: { check: Check; shown: Shown }): VNode | null {
  if (check.status === 'pass') return null;
  const [table, all]: [TableId, Row[]] = cases.length > 0 ? ['cases', cases] : ['tasks', tasks];
  const { rows, measure } = culpritsOf(check, all);
  if (rows.length === 0) return null;
  const hasFigure = measure !== undefined && !measureOf(measure)?.rate;
  // One case on several models is named once, with its worst figure.
  const named = rows
    .filter((row, index) => index < 100 && rows.findIndex(({ id }) => id === row.id) === index)
    .slice(0, MOST_NAMED);
  const shorten = nameShortener(
    named.map(({ id }) => id),
    60,
  );
  const names = named.map(
    (row) => shorten(row.id) + (hasFigure ? ` (${formatFigure(row, measure, check.limit)})` : ''),
  );
  const noun = table === 'tasks' ? 'task' : new Set(rows.map(({ id }) => id)).size < rows.length ? 'result' : 'case';
  const hasRest = rows.some(({ id }) => !named.some((row) => row.id === id));
  return (
    <p>
      <RowsLink table={table} view={{ check: report.checks.indexOf(check) }}>
        See {plural(rows.length, noun)}
        {/* A rule's message has named them. */}
        {check.kind !== 'rule' && `: ${names.join(', ')}${hasRest ? ', …' : ''}`}
      </RowsLink>
    </p>
  );
}

type RowsLinkProps = { table: TableId; view: Partial<TableView>; children: ComponentChildren };

export function RowsLink({ table, view, children }: RowsLinkProps): VNode {
  return (
    <a
      href={`#${table}`}
      onClick={(event) => {
        event.preventDefault();
        showRows(table, view);
      }}
    >
      <Breakable>{children}</Breakable>
    </a>
  );
}
