// The query is the dashboard's whole state, so every view can be bookmarked and shared.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

export type Query = Record<string, string | undefined>;

/** "?a=1&b=2", without the empty values. */
export function queryString(query: Query): string {
  return `?${new URLSearchParams(Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : [])))}`;
}

export function pick(query: Query, names: readonly string[]): Query {
  return Object.fromEntries(names.map((name) => [name, query[name]]));
}

/** Where each view was left, so that coming back to it shows the same rows. */
const scrolls = new Map<string, number>();

/** A change of a filter, which leaves the page where it is. `replace` keeps it out of the browser's history. */
export function go(query: Query, { replace = false, scrollY = window.scrollY } = {}): void {
  if (queryString(query) === location.search) return;
  scrolls.set(location.search, window.scrollY).set(queryString(query), scrollY);
  history[replace ? 'replaceState' : 'pushState'](null, '', queryString(query));
  dispatchEvent(new PopStateEvent('popstate'));
}

export function currentQuery(): Query {
  return parse(location.search);
}

/** The current query. From here on, a plain click on a link to another query loads no new document. */
export function useQuery(): Query {
  const [search, setSearch] = useState(location.search);
  const wanted = useRef<number>(undefined);
  useLayoutEffect(() => {
    if (wanted.current !== undefined) scrollTo(0, wanted.current);
    const update = ({ isTrusted }: Event): void => {
      if (location.search === search) return;
      // The browser's own Back and Forward do not pass through `go`.
      if (isTrusted) scrolls.set(search, scrollY);
      const place = scrolls.get(location.search);
      wanted.current = isTrusted || place !== scrolls.get(search) ? place : undefined;
      setSearch(location.search);
    };
    addEventListener('popstate', update);
    addEventListener('click', followLink);
    return () => {
      removeEventListener('popstate', update);
      removeEventListener('click', followLink);
    };
  }, [search]);
  return parse(search);
}

function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element && event.target.closest('a[href^="?"]');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  const query = parse(link.getAttribute('href') ?? '');
  go(query, { scrollY: (link.closest('.back') && scrolls.get(queryString(query))) || 0 });
}

function parse(search: string): Query {
  return Object.fromEntries(new URLSearchParams(search));
}
