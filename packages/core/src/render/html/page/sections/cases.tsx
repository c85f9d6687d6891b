import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { capitalize, groupDigits } from '../../../../base/text/words.ts';
import type { Report } from '../../../../contract/report/report.ts';
import { describeCases, describeHealth } from '../../../report/lines.ts';
import {
  type CaseColumn,
  type CaseFilter,
  type CaseOrder,
  type CaseRow,
  caseRows,
  filterCases,
  sortCases,
} from '../../figures/case-rows.ts';
import { Scroller } from '../parts/data-table.tsx';
import { Select } from '../parts/select.tsx';
import { CaseEntry, MEASURED_COLUMNS } from './case-entry.tsx';
import type { Content } from './content.ts';

const PAGE_SIZE = 25;
const STATES = ['newly-failing', 'failed', 'errored', 'unscored', 'newly-fixed', 'passed'];
const TITLES: Record<CaseColumn, string> = {
  status: 'Result',
  id: 'Case',
  model: 'Model',
  quality: 'Quality',
  latency_ms: 'Latency',
  cost_usd: 'Cost',
};

export function cases(report: Report): Content {
  if (!report.cases?.length) return undefined;
  const omitted = report.content_mode === 'full' ? '' : ' Prompts and responses are left out (metadata-only).';
  return {
    title: 'Cases',
    lead: `${describeCases(report.cases)}.${omitted} ${describeHealth(report) ?? ''}`.trim(),
    body: <CaseTable rows={caseRows(report)} />,
  };
}

/** Only one page of rows is ever in the document, which keeps it quick at any number of cases. */
function CaseTable({ rows }: { rows: CaseRow[] }): VNode {
  const [filter, setFilter] = useState<CaseFilter>({ search: '', state: '', model: '' });
  const [order, setOrder] = useState<CaseOrder>({ column: 'status', descending: false });
  const [page, setPage] = useState(0);
  const { models, states, columns } = useMemo(() => choicesOf(rows), [rows]);
  const sorted = useMemo(() => sortCases(rows, order), [rows, order]);
  const matching = useMemo(() => filterCases(sorted, filter), [sorted, filter]);
  const start = page * PAGE_SIZE;
  const shown = matching.slice(start, start + PAGE_SIZE);

  const narrow = (change: Partial<CaseFilter>): void => {
    setFilter({ ...filter, ...change });
    setPage(0);
  };
  const sortBy = (column: CaseColumn): void => {
    setOrder({ column, descending: order.column === column && !order.descending });
    setPage(0);
  };
  const direction = order.descending ? 'descending' : 'ascending';

  return (
    <>
      <div class="controls">
        <label class="grow">
          <span>Search</span>
          <input
            type="search"
            placeholder="Case, prompt, response or reason"
            onInput={(event) => narrow({ search: event.currentTarget.value })}
          />
        </label>
        <Select
          label="Result"
          value={filter.state}
          options={[['', 'Any'], ...states]}
          onChange={(state) => narrow({ state })}
        />
        {models.length > 1 && (
          <Select
            label="Model"
            value={filter.model}
            options={[['', 'Any'], ...models]}
            onChange={(model) => narrow({ model })}
          />
        )}
      </div>
      <Scroller label="Cases">
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} class={`of-${column}`} aria-sort={order.column === column ? direction : undefined}>
                <button type="button" onClick={() => sortBy(column)}>
                  {TITLES[column]}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((row) => (
            <CaseEntry key={row.key} row={row} columns={columns} />
          ))}
        </tbody>
      </Scroller>
      <div class="pager">
        <output>
          {shown.length === 0
            ? 'No case matches.'
            : `${groupDigits(start + 1)} to ${groupDigits(start + shown.length)} of ${groupDigits(matching.length)}`}
        </output>
        {matching.length > PAGE_SIZE && (
          <>
            <button type="button" disabled={page === 0} onClick={() => setPage(page - 1)}>
              Previous
            </button>
            <button type="button" disabled={start + PAGE_SIZE >= matching.length} onClick={() => setPage(page + 1)}>
              Next
            </button>
          </>
        )}
      </div>
    </>
  );
}

function choicesOf(rows: CaseRow[]): { models: string[]; states: [string, string][]; columns: CaseColumn[] } {
  const models = [...new Set(rows.map(({ result }) => result.model))];
  const states = STATES.flatMap((state): [string, string][] => {
    const count = rows.filter(({ result, change }) => result.status === state || change === state).length;
    return count > 0 ? [[state, `${capitalize(state.replace('-', ' '))} (${groupDigits(count)})`]] : [];
  });
  const measured = MEASURED_COLUMNS.map(({ column }) => column).filter((column) =>
    rows.some(({ result }) => result[column] !== undefined),
  );
  return { models, states, columns: ['status', 'id', ...(models.length > 1 ? (['model'] as const) : []), ...measured] };
}
