import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Report } from '../../../report/report.ts';
import { caseRows } from '../figures/case-rows.ts';
import { taskRows } from '../figures/task-rows.ts';
import { Section } from './parts/layout.tsx';
import { cases } from './sections/cases.tsx';
import { changes } from './sections/changes.tsx';
import { checks, scopes } from './sections/checks.tsx';
import { classes } from './sections/classes.tsx';
import { cost } from './sections/cost.tsx';
import { forecast } from './sections/forecast.tsx';
import { KeyFigures } from './sections/key-figures.tsx';
import { latency } from './sections/latency.tsx';
import { models } from './sections/models.tsx';
import { provenance } from './sections/provenance.tsx';
import { recommendations } from './sections/recommendations.tsx';
import { tasks } from './sections/tasks.tsx';
import { Verdict } from './sections/verdict.tsx';

/** In the order of the page. Each key is an anchor that people may have linked to. */
const SECTIONS = {
  changes,
  latency,
  cost,
  forecast,
  models,
  classes,
  cases,
  tasks,
  recommendations,
  scopes,
  checks,
  provenance,
};

export function ReportView({ report }: { report: Report }): VNode {
  const shown = useMemo(() => ({ report, cases: caseRows(report), tasks: taskRows(report) }), [report]);
  const sections = Object.entries(SECTIONS).flatMap(([id, contentOf]) => {
    const content = contentOf(report, shown);
    return content ? [{ id, ...content }] : [];
  });
  return (
    <>
      <Verdict shown={shown} />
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
