import { PAGE_SIZE, Paged } from '@llm-gate/core/page';
import type { ComponentChildren, VNode } from 'preact';
import { go, type Query } from '../address.ts';
import type { Answer } from '../answers.ts';

export function pagingOf({ offset }: Query): Query {
  return { offset, limit: String(PAGE_SIZE), total: 'true' };
}

interface ListingProps {
  query: Query;
  answer: Answer<unknown[]>;
  children: ComponentChildren;
}

/** A page of a list that the server holds. */
export function Listing({ query, answer: { data = [], total }, children }: ListingProps): VNode {
  return (
    <Paged
      offset={Number(query.offset ?? 0)}
      shown={data.length}
      total={Number.parseInt(total ?? '0', 10)}
      hasMore={total?.endsWith('+')}
      onMove={(offset) => go({ ...query, offset: offset > 0 ? String(offset) : '' })}
    >
      {children}
    </Paged>
  );
}
