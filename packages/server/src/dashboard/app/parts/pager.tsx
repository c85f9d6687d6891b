import { groupDigits } from '@llm-gate/core/base';
import type { VNode } from 'preact';
import { go, type Query } from '../address.ts';

export const PAGE_SIZE = 25;

/** Asks for one more than a page, which tells whether another follows without a count. */
export function pagingOf({ offset }: Query): Query {
  return { offset, limit: String(PAGE_SIZE + 1) };
}

export function Pager({ query, received }: { query: Query; received: number }): VNode {
  const offset = Number(query.offset ?? 0);
  const moveTo = (next: number): void => go({ ...query, offset: next > 0 ? String(next) : '' });
  return (
    <div class="pager">
      <output>
        {received > 0 && `${groupDigits(offset + 1)} to ${groupDigits(offset + Math.min(received, PAGE_SIZE))}`}
      </output>
      {(offset > 0 || received > PAGE_SIZE) && (
        <>
          <button type="button" disabled={offset === 0} onClick={() => moveTo(offset - PAGE_SIZE)}>
            Previous
          </button>
          <button type="button" disabled={received <= PAGE_SIZE} onClick={() => moveTo(offset + PAGE_SIZE)}>
            Next
          </button>
        </>
      )}
    </div>
  );
}
