import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Info } from '../../api/status.ts';
import { pick, queryString, useQuery } from './address.ts';
import { refresh, useAnswer } from './answers.ts';
import { HistoryPage, ReportPage } from './pages/history.tsx';
import { OverviewPage } from './pages/overview.tsx';
import type { PageProps } from './pages/page.ts';
import { PlaygroundPage } from './pages/playground.tsx';
import { SignIn } from './pages/sign-in.tsx';
import { TracePage } from './pages/trace.tsx';
import { TracesPage } from './pages/traces.tsx';
import { Loaded } from './parts/loaded.tsx';
import { SELECTION } from './parts/selection.tsx';
import { REFUSED, token } from './server.ts';

interface Page {
  /** The value of `page` in the query. */
  name: string;
  title: string;
  View: (props: PageProps) => VNode;
  /** Shown instead when the query has an `id`. */
  Detail?: (props: PageProps) => VNode;
}

const PAGES: [Page, ...Page[]] = [
  { name: 'overview', title: 'Overview', View: OverviewPage },
  { name: 'traces', title: 'Traces', View: TracesPage, Detail: TracePage },
  { name: 'history', title: 'Gate history', View: HistoryPage, Detail: ReportPage },
  { name: 'playground', title: 'Playground', View: PlaygroundPage },
];

export function App(): VNode {
  const query = useQuery();
  const answer = useAnswer<Info>('info', { live: true });
  const [isRefused, setRefused] = useState(false);
  const page = PAGES.find(({ name }) => name === query.page) ?? PAGES[0];
  const View = (query.id && page.Detail) || page.View;
  useEffect(() => {
    document.title = `${page.title} · llm-gate`;
  }, [page]);

  useLayoutEffect(() => addEventListener(REFUSED, () => setRefused(true), { once: true }), []);
  if (isRefused) return <SignIn />;
  return (
    <>
      <header class="masthead">
        <nav aria-label="Pages">
          <strong>llm-gate</strong>
          {PAGES.map(({ name, title }) => (
            <a
              key={name}
              href={queryString({ page: name, ...pick(query, SELECTION) })}
              aria-current={name === page.name ? 'page' : undefined}
            >
              {title}
            </a>
          ))}
        </nav>
        <div>
          <button type="button" onClick={refresh}>
            Refresh
          </button>
          {token.get() && (
            <button type="button" onClick={signOut}>
              Sign out
            </button>
          )}
        </div>
      </header>
      {answer.data?.synthetic && (
        <aside class="banner">
          Projects named <code>synthetic-…</code> hold synthetic demo data, not real traffic.
        </aside>
      )}
      <main>
        {/* Each page says for itself when the server has gone away. */}
        <Loaded answer={answer.data ? { ...answer, error: undefined } : answer}>
          {(info) => <View key={query.id} query={query} info={info} />}
        </Loaded>
      </main>
    </>
  );
}

function signOut(): void {
  token.clear();
  location.reload();
}
