import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Report } from '../../../report/report.ts';
import { viewOf } from '../../view/view.ts';
import { caseRows } from '../figures/case-rows.ts';
import { taskRows } from '../figures/task-rows.ts';
import { Section } from './parts/layout.tsx';
import { BlockView } from './sections/block.tsx';
import { cases } from './sections/cases.tsx';
import { changes } from './sections/changes.tsx';
import type { Content, Shown } from './sections/content.ts';
import { cost } from './sections/cost.tsx';
import { KeyFigures } from './sections/key-figures.tsx';
import { latency } from './sections/latency.tsx';
import { models } from './sections/models.tsx';
import { provenance } from './sections/provenance.tsx';
import { tasks } from './sections/tasks.tsx';
import { VerdictCard } from './sections/verdict.tsx';

/** What only a page can show. Each takes the place of the tables in the view's section of that id. */
const DRAWN: Record<string, (report: Report, shown: Shown) => Content> = {
  changes,
  latency,
  cost,
  models,
  cases,
  tasks,
  provenance,
};

/** A page leads with its charts. A section of the view that is not named here comes before them. */
const ORDER =
  'changes latency cost forecast models routes classes cases tasks recommendations scopes checks provenance'.split(' ');

export function ReportView({ report }: { report: Report }): VNode {
  const view = useMemo(() => viewOf(report), [report]);
  const shown = useMemo(() => ({ report, cases: caseRows(report), tasks: taskRows(report) }), [report]);
  const ids = [...view.sections.map(({ id }) => id).filter((id) => !ORDER.includes(id)), ...ORDER];
  const sections = ids.flatMap((id) => {
    const [said, drawn] = [view.sections.find((section) => section.id === id), DRAWN[id]?.(report, shown)];
    const { title, lead, blocks = [] } = { ...said, ...drawn };
    const notes = blocks.flatMap((block) => (block.kind === 'note' ? block.items : []));
    const rest = blocks.filter(({ kind }) => kind !== 'note' && !(drawn && kind === 'table'));
    const body = [drawn?.body, ...rest.map((block) => <BlockView block={block} shown={shown} />)];
    return title ? { id, title, lead: [lead ?? [], notes].flat().join(' '), body } : [];
  });
  return (
    <>
      <VerdictCard view={view} shown={shown} />
      <KeyFigures report={report} />
      <nav class="contents" aria-label="Sections">
        {sections.map(({ id }) => (
          <a key={id} href={`#${id}`}>
            {id}
          </a>
        ))}
      </nav>
      {sections.map(({ id, title, lead, body }) => (
        <Section key={id} id={id} title={title} lead={lead}>
          {body}
        </Section>
      ))}
    </>
  );
}
