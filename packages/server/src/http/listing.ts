import type { Paging } from '../api/query.ts';
import { DEFAULT_LIMIT } from '../database/conditions.ts';
/** One page of a list. If the query asks for the total, `count` is called where the page itself cannot tell it. */
export async function listing(
  items: object[],
  { total, offset = 0, limit = DEFAULT_LIMIT }: Paging,
  count: () => Promise<number | string>,
): Promise<object> {
  if (!total) return items;
  const isLast = items.length < limit && (items.length > 0 || offset === 0);
  return Response.json(items, { headers: { 'X-Total-Count': String(isLast ? offset + items.length : await count()) } });
}
