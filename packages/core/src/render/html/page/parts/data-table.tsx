import { type ComponentChildren, toChildArray, type VNode } from 'preact';
import type { Table } from '../../../view/blocks.ts';
import { Breakable } from './breakable.tsx';
import { useFirstFew } from './first-few.tsx';
import { Status } from './status.tsx';

/** A table of the view, whose cells may also be elements. */
interface RichTable {
  columns: Table['columns'];
  rows: (Omit<Table['rows'][number], 'cells'> & { key?: string; cells: ComponentChildren[] })[];
}

const LONGEST_UNBROKEN = 28;

/** Lets a wide table scroll, where the page must not. */
export function Scroller({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <div class="card scroller">
      <table aria-label={label}>{children}</table>
    </div>
  );
}

interface DataTableProps {
  label: string;
  table: RichTable;
  few?: number;
  /** The first column stays in view while the others scroll sideways. */
  pinsNames?: boolean;
}

export function DataTable({ label, table, few = 12, pinsNames }: DataTableProps): VNode {
  const { columns } = table;
  const [rows, more] = useFirstFew(table.rows, few);
  const hasStatus = table.rows.some(({ status }) => status);
  const classOf = (column: number): string | undefined =>
    columns[column]?.numeric ? 'numeric' : pinsNames && column === 0 ? 'pinned' : undefined;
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
          {rows.map(({ key, status, cells, notes }) => (
            <tr key={key}>
              {hasStatus && <td>{status && <Status tone={status} />}</td>}
              {cells.map((cell, column) => (
                <td class={classOf(column)}>
                  {columns[column]?.numeric ? (
                    cell
                  ) : (
                    <Wrapping>
                      {cell}
                      {notes?.[column] && (
                        <small class="muted">
                          <Breakable>{notes[column]}</Breakable>
                        </small>
                      )}
                    </Wrapping>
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

/** Breaks a long name into lines, so that it does not push the figures out of view. */
export function Wrapping({ children }: { children: ComponentChildren }): VNode {
  if (lengthOf(children) <= LONGEST_UNBROKEN) return <span>{children}</span>;
  return (
    <span class="prose">
      <Breakable>{children}</Breakable>
    </span>
  );
}

function lengthOf(children: ComponentChildren): number {
  return toChildArray(children).reduce<number>(
    (sum, child) => sum + (typeof child === 'object' ? lengthOf(child.props.children) : String(child).length),
    0,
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
