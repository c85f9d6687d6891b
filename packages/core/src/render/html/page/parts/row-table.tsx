import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { capitalize, compareText, groupDigits } from '../../../../base/text/words.ts';
import { measureOf } from '../../../../measure/metrics/measures.ts';
import type { Check } from '../../../../report/check.ts';
import { culpritsOf } from '../../figures/culprits.ts';
import { filterRows, type Row, sortRows } from '../../figures/rows.ts';
import { Scroller } from './data-table.tsx';
import { PAGE_SIZE, Paged } from './paged.tsx';
import { type Column, RowEntry } from './row-entry.tsx';
import { Select } from './select.tsx';
import { showRows, type TableId, type TableView, useTableView } from './table-view.ts';

const LABELS = ['route', 'model', 'variant'];

/** With so few rows, there is room to show their evidence at once. */
const MOST_OPEN = 3;

interface RowTableProps<Item> {
  id: TableId;
  noun: string;
  rows: Row<Item>[];
  /** Every state that a row may have, in the order of the filter. */
  states: string[];
  checks: Check[];
  placeholder: string;
  renderEvidence: (item: Item) => VNode;
}

/** Cases or tasks, to search, filter and sort. Only one page of them is ever in the document, which keeps it quick. */
export function RowTable<Item>({
  id,
  noun,
  rows,
  states,
  checks,
  placeholder,
  renderEvidence,
}: RowTableProps<Item>): VNode {
  const [view, setView] = useTableView(id);
  const check = checks[view.check ?? -1];
  const culprits = useMemo(() => check && culpritsOf(check, rows), [check, rows]);
  const choices = useMemo(() => choicesOf(rows, states), [rows, states]);
  const { column, descending } = view.order ?? culprits?.order ?? { column: 'status', descending: false };
  const sorted = useMemo(() => {
    const named =
      view.ids && rows.filter(({ id, states }) => states.includes('newly failing') && view.ids?.includes(id));
    const picked =
      view.only === undefined ? (culprits?.rows ?? named ?? rows) : rows.filter(({ key }) => key === view.only);
    return sortRows(picked, { column, descending });
  }, [rows, culprits, view.ids, view.only, column, descending]);
  const matching = useMemo(() => filterRows(sorted, view), [sorted, view]);
  const shown = matching.slice(view.offset, view.offset + PAGE_SIZE);

  const change = (part: Partial<TableView>): void => setView({ ...view, offset: 0, ...part });
  const sortBy = (name: string): void =>
    change({
      order: { column: name, descending: name === column ? !descending : measureOf(name)?.worse === 'higher' },
    });
  const isPicked = check !== undefined || view.ids !== undefined || view.only !== undefined;
  const columns: Column[] = [
    ...choices.labels.map(({ field }) => ({ name: field, title: capitalize(field) })),
    ...[...new Set([culprits?.measure ?? [], choices.figures].flat())].map((name) => ({
      name,
      title: capitalize(measureOf(name)?.rate ? name.replaceAll('_', ' ') : (measureOf(name)?.label ?? name)),
      limit: name === culprits?.measure ? check?.limit : undefined,
    })),
  ];

  return (
    <>
      {isPicked && (
        <p class="card picked">
          <span>
            {check && `Only the ${noun}s behind this finding: ${check.message}`}
            {view.ids && `Only the ${noun}s that this edit broke.`}
            {view.only !== undefined && `Only one ${noun} is shown.`}
          </span>
          <button type="button" onClick={() => showRows(id, {})}>
            Show all {noun}s
          </button>
        </p>
      )}
      <div class="controls">
        <label class="grow">
          <span>Search</span>
          <input
            type="search"
            autocomplete="off"
            placeholder={placeholder}
            value={view.search}
            onInput={(event) => change({ search: event.currentTarget.value })}
          />
        </label>
        <Select
          label="Result"
          value={view.state}
          options={[['', 'Any'], ...choices.states]}
          onChange={(state) => change({ state })}
        />
        {choices.labels.map(({ field, values }) => (
          <Select
            key={field}
            label={capitalize(field)}
            value={view.labels[field] ?? ''}
            options={[['', 'Any'], ...values]}
            onChange={(value) => change({ labels: { ...view.labels, [field]: value } })}
          />
        ))}
      </div>
      <Paged
        offset={view.offset}
        shown={shown.length}
        total={matching.length}
        none={`No ${noun} matches.`}
        onMove={(offset) => change({ offset })}
      >
        <Scroller label={capitalize(id)}>
          <thead>
            <tr>
              {[{ name: 'status', title: 'Result' }, { name: 'id', title: capitalize(noun) }, ...columns].map(
                ({ name, title }) => (
                  <th
                    key={name}
                    class={measureOf(name) ? 'numeric' : `of-${name}`}
                    aria-sort={name === column ? (descending ? 'descending' : 'ascending') : undefined}
                  >
                    <button type="button" onClick={() => sortBy(name)}>
                      {title}
                    </button>
                  </th>
                ),
              )}
            </tr>
          </thead>
          <tbody key={`${view.check} ${view.ids} ${view.only}`}>
            {shown.map((row) => (
              <RowEntry key={row.key} row={row} columns={columns} startsOpen={isPicked && sorted.length <= MOST_OPEN}>
                {() => renderEvidence(row.item)}
              </RowEntry>
            ))}
          </tbody>
        </Scroller>
      </Paged>
    </>
  );
}

interface Choices {
  states: [string, string][];
  /** Those that tell rows apart. */
  labels: { field: string; values: string[] }[];
  /** Those that some row has. */
  figures: string[];
}

function choicesOf(rows: Row[], states: string[]): Choices {
  const countOf = (state: string): number => rows.filter((row) => row.states.includes(state)).length;
  return {
    states: states.filter(countOf).map((state) => [state, `${capitalize(state)} (${groupDigits(countOf(state))})`]),
    labels: LABELS.flatMap((field) => {
      const values = [...new Set(rows.map(({ labels }) => labels[field]))];
      return values.length > 1
        ? { field, values: values.filter((value) => value !== undefined).sort(compareText) }
        : [];
    }),
    figures: Object.keys(rows[0]?.figures ?? {}).filter((name) =>
      rows.some(({ figures, gaps }) => (figures[name] ?? gaps?.[name]) !== undefined),
    ),
  };
}
