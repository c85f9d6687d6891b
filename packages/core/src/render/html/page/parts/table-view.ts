import { useLayoutEffect, useState } from 'preact/hooks';
import type { RowFilter, RowOrder } from '../../figures/rows.ts';
import { focusOn } from './focus.ts';

export type TableId = 'cases' | 'tasks';

/** What a table of cases or tasks shows. */
export interface TableView extends RowFilter {
  order?: RowOrder | undefined;
  offset: number;
  /** Only the rows behind this check, by its index in the report. */
  check?: number | undefined;
  /** Only the newly failing rows with these ids, which a cause names. */
  ids?: string[] | undefined;
  /** Only the row with this key. */
  only?: number | undefined;
}

export const WHOLE_TABLE: TableView = { search: '', state: '', labels: {}, offset: 0 };

/** The view is kept in the browser's history, so that Back and a reload restore the rows with their controls. */
export function useTableView(id: TableId): [TableView, (view: TableView) => void] {
  const [view, setView] = useState<TableView>(history.state?.[id] ?? WHOLE_TABLE);
  useLayoutEffect(() => {
    // A link to a section makes an entry with no state, and changes no filter.
    const restore = (): void => (history.state?.[id] ? setView(history.state[id]) : remember(id, view));
    remember(id, view);
    addEventListener('popstate', restore);
    return () => removeEventListener('popstate', restore);
  }, [id, view]);
  return [view, setView];
}

/** Goes to a table, with these rows in it. Back returns to where the reader was. */
export function showRows(id: TableId, view: Partial<TableView>): void {
  history.pushState({ ...history.state, [id]: { ...WHOLE_TABLE, ...view } }, '', `#${id}`);
  dispatchEvent(new PopStateEvent('popstate'));
  // The table is drawn anew first, as its height decides how far the page can scroll.
  requestAnimationFrame(() => focusOn(document.getElementById(id), 'start'));
}

function remember(id: TableId, view: TableView): void {
  try {
    history.replaceState({ ...history.state, [id]: view }, '');
  } catch {
    // Safari refuses a page that does this too often. The table works without it.
  }
}
