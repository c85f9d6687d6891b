import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatSource } from '../../../../base/errors.ts';
import type { Source } from '../../../../base/source.ts';
import { plural, truncate } from '../../../../base/text/words.ts';
import { measureOf } from '../../../../measure/metrics/measures.ts';
import { isAllTraffic } from '../../../../measure/summary/scope.ts';
import type { Check } from '../../../../report/check.ts';
import { describeScope } from '../../../view/findings.ts';
import { evidenceLines } from '../../../view/lines.ts';
import type { Problem } from '../../../view/problems.ts';
import { describeAlike } from '../../../view/problems.ts';
import { culpritsOf } from '../../figures/culprits.ts';
import type { Row } from '../../figures/rows.ts';
import { useFirstFew } from '../parts/first-few.tsx';
import { formatFigure } from '../parts/row-entry.tsx';
import type { Tone } from '../parts/status.tsx';
import { Icon } from '../parts/status.tsx';
import type { TableId, TableView } from '../parts/table-view.ts';
import { showRows } from '../parts/table-view.ts';
import type { Shown } from './content.ts';

const MOST_NAMED = 3;

interface FindingProps {
  tone: Tone;
  subject?: string | undefined;
  message: ComponentChildren;
  source?: Source | undefined;
  children?: ComponentChildren;
}

/** One line of the verdict, with its evidence under it. */
export function Finding({ tone, subject, message, source, children }: FindingProps): VNode {
  return (
    <li>
      <Icon tone={tone} />
      <div>
        <p>
          {subject && <strong>{subject}: </strong>}
          {message} {source && <code class="muted">{formatSource(source)}</code>}
        </p>
        {children}
      </div>
    </li>
  );
}

/** `render` is called only for the items that are in view. */
export function FindingList<T>({
  items,
  few,
  render,
}: {
  items: T[];
  few: number;
  render: (item: T) => VNode;
}): VNode | null {
  const [shown, more] = useFirstFew(items, few, 25);
  if (shown.length === 0) return null;
  return (
    <div class="reasons">
      <ul>{shown.map(render)}</ul>
      {more}
    </div>
  );
}

/** A check, its evidence and its rows. The same finding in other scopes opens below it. */
export function CheckFinding({ problem, shown }: { problem: Problem; shown: Shown }): VNode {
  const [isOpen, setOpen] = useState(false);
  const { worst: check, alike } = problem;
  const { kind, labels, status, message, source } = check;
  const evidence = status === 'inconclusive' ? [] : evidenceLines(check, shown.report.policy.confidence);
  return (
    <Finding
      tone={status}
      subject={kind === 'rule' && isAllTraffic(labels) ? undefined : describeScope(labels, shown.report)}
      message={message}
      source={source}
    >
      {evidence.map((line) => (
        <p key={line} class={/^(Why|Accepted):/.test(line) ? undefined : 'muted'}>
          {line}
        </p>
      ))}
      <CulpritsLink check={check} shown={shown} />
      {alike.length > 0 && (
        <button type="button" class="disclosure" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {describeAlike(problem, shown.report)}
        </button>
      )}
      {isOpen && (
        <FindingList
          items={alike}
          few={10}
          render={(worst) => <CheckFinding problem={{ worst, alike: [] }} shown={shown} />}
        />
      )}
    </Finding>
  );
}

/** Names the worst of the cases or tasks behind a check, and leads to all of them. */
export function CulpritsLink({ check, shown: { report, cases, tasks } }: { check: Check; shown: Shown }): VNode | null {
  if (check.status === 'pass') return null;
  const [table, all]: [TableId, Row[]] = cases.length > 0 ? ['cases', cases] : ['tasks', tasks];
  const { rows, measure } = culpritsOf(check, all);
  if (rows.length === 0) return null;
  const hasFigure = measure !== undefined && !measureOf(measure)?.rate;
  // One case on several models is named once, with its worst figure.
  const named = rows
    .filter((row, index) => index < 100 && rows.findIndex(({ id }) => id === row.id) === index)
    .slice(0, MOST_NAMED);
  const names = named.map(
    (row) => truncate(row.id, 60) + (hasFigure ? ` (${formatFigure(row, measure, check.limit)})` : ''),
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

export function RowsLink({
  table,
  view,
  children,
}: {
  table: TableId;
  view: Partial<TableView>;
  children: ComponentChildren;
}): VNode {
  return (
    <a
      href={`#${table}`}
      onClick={(event) => {
        event.preventDefault();
        showRows(table, view);
      }}
    >
      {children}
    </a>
  );
}
