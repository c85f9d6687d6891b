import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { truncate } from '../../../../base/text/words.ts';
import { formatAgainst, formatPair } from '../../../../measure/metrics/format.ts';
import { measureOf } from '../../../../measure/metrics/measures.ts';
import { figureOf, type Row } from '../../figures/rows.ts';
import { Breakable } from './breakable.tsx';
import { Wrapping } from './data-table.tsx';
import { CaseStatusMark, type ShownStatus } from './status.tsx';

/** A label or a measure. */
export interface Column {
  name: string;
  title: string;
  limit?: number | undefined;
}

interface RowEntryProps {
  row: Row;
  columns: Column[];
  startsOpen: boolean;
  children: () => VNode;
}

/** A row that opens to show its evidence. */
export function RowEntry({ row, columns, startsOpen, children }: RowEntryProps): VNode {
  const [isOpen, setOpen] = useState(startsOpen);
  const [status, ...marks] = row.badges ?? row.states;
  return (
    <>
      <tr>
        <td class="of-status">
          <CaseStatusMark status={status as ShownStatus} isSetAside={marks.includes('quarantined')} />
          {marks.map((mark) => (
            <small key={mark}>{mark}</small>
          ))}
        </td>
        <td class="of-id">
          <button type="button" class="disclosure" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            <Breakable>{row.id}</Breakable>
          </button>
          {row.reason && <small class="muted">{truncate(row.reason, 140)}</small>}
        </td>
        {columns.map((column) => (
          <Cell key={column.name} row={row} column={column} />
        ))}
      </tr>
      {isOpen && (
        <tr class="evidence">
          <td colSpan={columns.length + 2}>{children()}</td>
        </tr>
      )}
    </>
  );
}

function Cell({ row, column: { name, limit } }: { row: Row; column: Column }): VNode {
  if (!measureOf(name)) {
    return (
      <td>
        <Wrapping>{row.labels[name] ?? '–'}</Wrapping>
      </td>
    );
  }
  const gap = row.gaps?.[name] ?? row.notes?.[name];
  return (
    <td class="numeric">
      {formatFigure(row, name, limit)}
      {gap && <small class="muted">{gap}</small>}
    </td>
  );
}

export function formatFigure(row: Row, name: string, limit?: number): string {
  const { rate, unit = 'number' } = measureOf(name) ?? {};
  const value = figureOf(row, name);
  const before = row.earlier?.[name];
  if (before !== undefined && value !== undefined && !rate) return formatPair(before, value, unit).join(' → ');
  if (rate && (value === 0 || value === 1)) return value ? 'yes' : 'no';
  return `${value !== undefined && row.gaps?.[name] ? '≥ ' : ''}${formatAgainst(value, limit, unit)}`;
}
