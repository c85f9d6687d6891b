import { getOrCreate } from '../../base/maps.ts';
import { listSome } from '../../base/text/words.ts';
import { formatChange, formatValue } from '../../measure/metrics/format.ts';
import { metricOf } from '../../measure/metrics/metrics.ts';
import { labelsKey } from '../../measure/summary/scope.ts';
import type { Check } from '../../report/check.ts';
import type { Report } from '../../report/report.ts';
import { describeScope } from './findings.ts';

/** One thing that is wrong: its worst instance, and the same finding in other scopes. */
export interface Problem {
  worst: Check;
  alike: Check[];
}

/** `checks` come with the worst first. Grouped, one fault on 200 routes leaves room for the next fault. */
export function problemsOf(checks: Check[]): Problem[] {
  const groups = new Map<string, Problem[]>();
  const problems: Problem[] = [];
  for (const check of checks) {
    const { kind, metric, status, bound, samples, change = 0, reason, message } = check;
    // A rule gives its reasons in its message, as does a check of something that is absent.
    const gist =
      kind === 'rule' || (samples === 0 && metric === 'requests')
        ? [message, kind !== 'rule' && labelsKey(check.labels)]
        : [bound, Math.sign(change)];
    const similar = getOrCreate(groups, JSON.stringify([kind, metric, status, samples === 0, reason, gist]), () => []);
    const known = similar.find(({ worst }) => hasSameCause(check, worst));
    const problem = { worst: check, alike: [] };
    if (known) known.alike.push(check);
    else for (const list of [similar, problems]) list.push(problem);
  }
  // A metric that breaks both its limit and its tolerance must not push another metric out of view.
  const isFirst = ({ worst }: Problem, index: number): boolean =>
    problems.findIndex((other) => other.worst.metric === worst.metric) === index;
  return [...problems.filter(isFirst), ...problems.filter((problem, index) => !isFirst(problem, index))];
}

/** All traffic and cohorts overlap the leading scope and may see only a part of its cause. A route stands apart. */
function hasSameCause({ causes = [], labels }: Check, { causes: known = [] }: Check): boolean {
  return (
    causes.every((cause) => known.includes(cause)) && (labels.route === undefined || causes.length === known.length)
  );
}

/** "Also all traffic (+75%), /search (+20%) and 3 more." */
export function describeAlike({ alike }: Problem, report: Report): string | undefined {
  return alike.length > 0 ? `Also ${listSome(alike.map((check) => describeBriefly(check, report)))}.` : undefined;
}

function describeBriefly({ kind, labels, metric, actual, change, baseline }: Check, report: Report): string {
  const scope = describeScope(labels, report);
  const { unit } = metricOf(metric);
  if (kind === 'rule' || actual === null) return scope;
  const amount = change === undefined ? formatValue(actual, unit) : formatChange(change, baseline ?? 0, unit);
  return `${scope} (${amount})`;
}
