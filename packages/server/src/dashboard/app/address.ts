// The query is the dashboard's whole state, so every view can be bookmarked and shared.
import { useEffect, useState } from 'preact/hooks';

export type Query = Record<string, string | undefined>;

/** "?a=1&b=2", without the empty values. */
export function queryString(query: Query): string {
  return `?${new URLSearchParams(Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : [])))}`;
}

export function pick(query: Query, names: readonly string[]): Query {
  return Object.fromEntries(names.map((name) => [name, query[name]]));
}

export function go(query: Query): void {
  if (queryString(query) === location.search) return;
  history.pushState(null, '', queryString(query));
  dispatchEvent(new PopStateEvent('popstate'));
}

/** The current query. From here on, a plain click on a link to another query loads no new document. */
export function useQuery(): Query {
  const [search, setSearch] = useState(location.search);
  useEffect(() => {
    const update = (): void => setSearch(location.search);
    addEventListener('popstate', update);
    addEventListener('click', followLink);
    return () => {
      removeEventListener('popstate', update);
      removeEventListener('click', followLink);
    };
  }, []);
  return parse(search);
}

function followLink(event: MouseEvent): void {
  const href = event.target instanceof Element && event.target.closest('a[href^="?"]')?.getAttribute('href');
  if (!href || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  go(parse(href));
  scrollTo(0, 0);
}

function parse(search: string): Query {
  return Object.fromEntries(new URLSearchParams(search));
}
