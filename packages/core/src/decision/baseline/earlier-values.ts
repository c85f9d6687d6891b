// A regression leads to the cases or tasks that moved, which only their own earlier values can show.
import { metricOf } from '../../measure/metrics/metrics.ts';
import { meanIn } from '../../measure/values.ts';
import type { Baseline } from '../../report/baseline.ts';
import type { CaseResult } from '../../report/case-result.ts';
import { counterpartFinder } from '../../report/counterparts.ts';
import type { Report } from '../../report/report.ts';
import type { TraceCard } from '../../trace/trace-card.ts';
import { meansById } from './pairs.ts';

/** Only for the measures of the regression checks that did not pass, which keeps a report small. */
export function withEarlierValues(report: Report, { data }: Baseline): Report {
  const { checks, cases, trace_cards } = report;
  const moved = checks.filter(({ kind, status, change }) => kind === 'regression' && status !== 'pass' && change);
  const names = [...new Set(moved.map(({ metric }) => metricOf(metric).measure))];
  if (names.length === 0) return report;
  const measuresBy = (valueIn: (name: string) => number | undefined): Record<string, number> =>
    Object.fromEntries(
      names.flatMap((name) => {
        const value = valueIn(name);
        return value === undefined ? [] : [[name, value]];
      }),
    );

  if (cases) {
    const counterpartOf = counterpartFinder(data.cases ?? [], cases);
    const ofCase = (result: CaseResult): CaseResult => {
      const was = counterpartOf(result);
      if (!was || !result.baseline) return result;
      const measures = measuresBy((name) => meanIn(was.observations, name));
      return { ...result, baseline: { ...result.baseline, measures } };
    };
    return { ...report, cases: cases.map(ofCase) };
  }
  if (!trace_cards) return report;
  const means = new Map(names.map((name) => [name, meansById(data.case_values ?? [], name)]));
  const ofTask = (card: TraceCard): TraceCard => {
    const measures = measuresBy((name) => means.get(name)?.get(card.case_id ?? card.task_id));
    return Object.keys(measures).length > 0 ? { ...card, baseline: { measures } } : card;
  };
  return { ...report, trace_cards: trace_cards.map(ofTask) };
}
