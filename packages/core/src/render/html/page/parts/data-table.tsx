import type { ComponentChildren, VNode } from 'preact';
import type { Table } from '../../../report/tables.ts';
import { useFirstFew } from './first-few.tsx';
import { Status } from './status.tsx';

/** A table of the text report, whose cells may also be elements. */
interface RichTable {
  columns: Table['columns'];
  rows: (Omit<Table['rows'][number], 'cells'> & { cells: ComponentChildren[] })[];
}

const LONGEST_UNBROKEN = 40;

/** Lets a wide table scroll, where the page must not. */
export function Scroller({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <div class="card scroller">
      <table aria-label={label}>{children}</table>
    </div>
  );
}

export function DataTable({ label, table, few = 12 }: { label: string; table: RichTable; few?: number }): VNode {
  const { columns } = table;
  const [rows, more] = useFirstFew(table.rows, few);
  const hasStatus = table.rows.some(({ status }) => status);
  const classOf = (column: number): string | undefined => (columns[column]?.numeric ? 'numeric' : undefined);
  return (
    <>
      <Scroller label={label}>
        <thead>
          <tr>
            {hasStatus && <th class="narrow">Result</th>}
            {columns.map(({ title }, column) => (
              <th class={classOf(column)}>{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ status, cells }) => (
            <tr>
              {hasStatus && <td>{status && <Status tone={status} />}</td>}
              {cells.map((cell, column) => (
                <td class={classOf(column)}>
                  {typeof cell === 'string' && cell.length > LONGEST_UNBROKEN ? (
                    <span class="prose">{cell}</span>
                  ) : (
                    cell
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Scroller>
      {more}
    </>
  );
}

/** A share from 0 to 1. It only repeats the figure beside it. */
export function Bar({ share }: { share: number }): VNode {
  return (
    <span class="bar" aria-hidden="true">
      <span style={{ width: `${share * 100}%` }} />
    </span>
  );
}
