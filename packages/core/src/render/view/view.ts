// What a report says, and in which order. To add to every format, add a block to `summaryOf` or a section to `sectionsOf`.

import { findScope } from '../../measure/summary/scope.ts';
import type { Check } from '../../report/check.ts';
import type { Report } from '../../report/report.ts';
import { adviceFor, tipsOf } from './advice.ts';
import { forecastLines, forecastTable, spendLines } from './bill.ts';
import type { Block, Section, Table } from './blocks.ts';
import { expensiveCaseTable, labelTable, retrievalTable, taskTable } from './breakdowns.ts';
import { caseFindingsOf, describeHealth, describeSetupChanges } from './cases.ts';
import { confusionTable } from './classes.ts';
import { findingsOf, noticesOf } from './findings.ts';
import { describeInsideChanges } from './inside.ts';
import { describeChoice, modelTable, routeChoiceTable } from './models.ts';
import { preferenceBlocks } from './preferences.ts';
import { causeFindingsOf, describeReplay } from './replay.ts';
import { isOfMissingKey, isOfVerdicts } from './subjects.ts';
import { checkTable, otherMetricsTable, scopeTable } from './tables.ts';
import { type CheckGroups, groupChecks, type Verdict, type VerdictOptions, verdictOf } from './verdict.ts';

export interface View {
  verdict: Verdict;
  /** What explains the verdict, and what to do. */
  summary: Block[];
  sections: Section[];
}

/** No block or section of a view is empty. */
export function viewOf(report: Report, options: VerdictOptions = {}): View {
  const groups = groupChecks(report);
  return {
    verdict: verdictOf(report, options, groups),
    summary: summaryOf(report, groups).filter(hasContent),
    sections: sectionsOf(report, groups)
      .map((section) => ({ ...section, blocks: section.blocks.filter(hasContent) }))
      .filter(({ blocks }) => blocks.length > 0),
  };
}

function summaryOf(report: Report, groups: CheckGroups): Block[] {
  const unaccepted = [...groups.blocking, ...groups.warnings].filter(({ accepted }) => !accepted);
  const causes = causeFindingsOf(report);
  // A cause comes straight after what it explains.
  const [first, later] =
    causes.length > 0 && groups.blocking.length > 0
      ? [groups.blocking, unaccepted.slice(groups.blocking.length)]
      : [unaccepted, []];
  return [
    { kind: 'findings', items: findingsOf(first, report), few: 4 },
    { kind: 'findings', items: causes, few: 3 },
    { kind: 'findings', items: findingsOf(later, report), few: 2 },
    { kind: 'findings', items: findingsOf(groups.accepted, report), few: 4 },
    { kind: 'notices', items: noticesOf(report, 'warning'), few: 3 },
    { kind: 'cases', items: caseFindingsOf(report, groups), few: 5 },
    ...preferenceBlocks(report),
    { kind: 'note', items: [...describeSetupChanges(report), ...describeInsideChanges(report)] },
    { kind: 'note', items: [...describeReplay(report), ...forecastLines(report)], style: 'money' },
    ...adviceFor(report, groups),
    { kind: 'findings', items: findingsOf(groups.undecided, report), few: 2 },
    { kind: 'findings', items: findingsOf(report.decision === 'go' ? groups.improved : [], report), few: 1 },
    { kind: 'note', items: describeChoice(report), see: { section: 'models', label: 'Compare the models' } },
    { kind: 'notices', items: noticesOf(report, 'info'), few: 0 },
  ];
}

function sectionsOf(report: Report, { listed, blocking }: CheckGroups): Section[] {
  const isSuite = report.cases !== undefined;
  // After a total outage, or without the judge, the figures would only mislead.
  const isOutage = findScope(report, {})?.metrics.error_rate === 1;
  const saysAll = (check: Check): boolean =>
    isOutage || isOfMissingKey(check) || (isOfVerdicts(check) && check.actual === 0);
  return [
    {
      id: 'scopes',
      title: 'Metrics by scope',
      lead: report.baseline && 'The change from the baseline is in brackets.',
      blocks: [
        table('Metrics by scope', scopeTable(report), blocking.every(saysAll) ? 0 : 6),
        table('Metrics by label', labelTable(report)),
        table('Also measured', otherMetricsTable(report)),
      ],
    },
    {
      id: 'routes',
      title: 'Where a cheaper model would do',
      blocks: [table('Models by route', routeChoiceTable(report), 6)],
    },
    {
      id: 'classes',
      title: 'Classes',
      lead: 'What the answers were, for each class that was expected.',
      blocks: [table('Confusion matrix', confusionTable(report))],
    },
    { id: 'models', title: 'Models', blocks: [table('Models', modelTable(report))] },
    {
      id: 'cases',
      title: 'Cases',
      blocks: [
        table('Most expensive cases', expensiveCaseTable(report)),
        table('Retrieval', retrievalTable(report)),
        { kind: 'note', items: describeHealth(report) },
      ],
    },
    { id: 'tasks', title: 'Tasks', blocks: [table('Tasks', taskTable(report))], isRepetition: isSuite },
    {
      id: 'forecast',
      title: 'Monthly cost',
      lead: "What production spends in 30 days, and how that would change if it moved as the cases' cost did.",
      blocks: [table('Monthly cost', forecastTable(report))],
    },
    { id: 'recommendations', title: 'Recommendations', blocks: [{ kind: 'tips', items: tipsOf(report) }] },
    {
      id: 'checks',
      title: 'All checks',
      blocks: [table('Checks', checkTable(listed, report))],
      isRepetition: isSuite && report.decision === 'no-go',
    },
    { id: 'cost', title: 'Cost', blocks: [{ kind: 'note', items: spendLines(report), style: 'minor' }] },
  ];
}

function table(label: string, table: Table = { columns: [], rows: [] }, few = 0): Block {
  return { kind: 'table', label, table, few };
}

function hasContent(block: Block): boolean {
  return block.kind === 'advice' || (block.kind === 'table' ? block.table.rows : block.items).length > 0;
}
