import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { groupDigits } from '../../../../base/text/words.ts';
import { focusOn } from './focus.ts';

export const PAGE_SIZE = 25;

interface PagedProps {
  offset: number;
  /** How many rows this page has. */
  shown: number;
  total: number;
  /** Counting stopped at `total`. */
  hasMore?: boolean;
  /** What to say in place of the count when there are no rows. */
  none?: string;
  onMove: (offset: number) => void;
  children: ComponentChildren;
}

/** One page of a long list. Turning it leads back to its first row. */
export function Paged({ offset, shown, total, hasMore, none, onMove, children }: PagedProps): VNode {
  const list = useRef<HTMLDivElement>(null);
  const moveTo = (next: number): void => {
    onMove(Math.max(0, next));
    focusOn(list.current, 'start');
  };
  const isLast = shown < PAGE_SIZE || (!hasMore && offset + shown >= total);
  const range = `${groupDigits(offset + 1)} to ${groupDigits(offset + shown)} of ${groupDigits(total)}`;
  return (
    <>
      <div ref={list}>{children}</div>
      <div class="pager">
        <output>{shown > 0 ? `${range}${hasMore ? ' or more' : ''}` : none}</output>
        {(offset > 0 || !isLast) && (
          <>
            <button type="button" disabled={offset === 0} onClick={() => moveTo(offset - PAGE_SIZE)}>
              Previous
            </button>
            <button type="button" disabled={isLast} onClick={() => moveTo(offset + PAGE_SIZE)}>
              Next
            </button>
          </>
        )}
      </div>
    </>
  );
}
