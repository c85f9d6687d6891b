import type { VNode } from 'preact';
import { capitalize, listSome } from '../../../../base/text/words.ts';
import { formatPair, formatTolerance, formatValue, tellApart } from '../../../../measure/metrics/format.ts';
import { metricOf } from '../../../../measure/metrics/metrics.ts';
import { tidy } from '../../../../measure/summary/scope.ts';
import type { Check } from '../../../../report/check.ts';
import type { Report } from '../../../../report/report.ts';
import { comparisonBases } from '../../../view/earlier.ts';
import { describeInterval } from '../../../view/findings.ts';
import { describeScope, groupChecks } from '../../../view/verdict.ts';
import { type ChangeGroup, type ChangeRow, changeGroups, describeOnAxis } from '../../figures/changes.ts';
import { Breakable } from '../parts/breakable.tsx';
import { Legend } from '../parts/chart.tsx';
import { useFirstFew } from '../parts/first-few.tsx';
import { Icon } from '../parts/status.tsx';
import type { Content } from './content.ts';

const LONGEST_NARROW_NAME = 12;

export function changes(report: Report): Content {
  const { listed } = groupChecks(report);
  const groups = changeGroups(listed);
  if (groups.length === 0) return undefined;
  const hasLongNames = groups.some(({ rows }) =>
    rows.some(({ check }) => describeScope(check.labels, report).length > LONGEST_NARROW_NAME),
  );
  const legend = {
    dot: 'Change',
    range: `${formatValue(report.policy.confidence, 'share')} interval`,
    zero: 'Baseline',
    beyond: 'Past the tolerance',
  };
  return {
    title: 'Changes against the baseline',
    lead: describeUndrawn(listed, groups, report),
    body: (
      <>
        <Legend items={legend} />
        <div class={hasLongNames ? 'card long-names' : 'card'}>
          {groups.map((group) => (
            <Group group={group} report={report} />
          ))}
        </div>
      </>
    ),
  };
}

/** A chart with only the comparisons that could be made would look complete. */
function describeUndrawn(checks: Check[], groups: ChangeGroup[], report: Report): string | undefined {
  const drawn = new Set(groups.flatMap(({ rows }) => rows.map(({ check }) => check)));
  const names = checks
    .filter((check) => check.kind === 'regression' && !drawn.has(check))
    .map(({ metric, labels }) => `${metricOf(metric).label} (${describeScope(labels, report)})`);
  return names.length > 0 ? `Not drawn, since a run did not measure it: ${listSome(names)}.` : undefined;
}

function Group({ group, report }: { group: ChangeGroup; report: Report }): VNode {
  const [rows, more] = useFirstFew(group.rows, 6);
  const basisOf = comparisonBases(report);
  const scopeOf = (check: Check): string =>
    [describeScope(check.labels, report), basisOf(check) ?? []].flat().join(', ');
  return (
    <div class="change-group">
      <h3>{capitalize(group.metric.label)}</h3>
      <ul>
        {rows.map((row) => (
          <Row row={row} group={group} scope={scopeOf(row.check)} />
        ))}
      </ul>
      {more}
    </div>
  );
}

function Row({ row, group, scope }: { row: ChangeRow; group: ChangeGroup; scope: string }): VNode {
  const { check, change, interval, tolerance } = row;
  const { low, high, metric } = group;
  const share = (value: number): number => ((value - low) / (high - low)) * 100;
  const between = (from: number, to: number) => ({ left: `${share(from)}%`, right: `${100 - share(to)}%` });
  const at = (value: number) => ({ left: `${share(value)}%` });
  const allowed = check.tolerance && formatTolerance(check.tolerance, metric.unit, metric.worse);

  // A change that sits on its tolerance differs from it by rounding error alone.
  const [amount, most] = tellApart(tidy(change), tidy(tolerance ?? change), (value, extra) =>
    describeOnAxis(value, group, extra),
  );
  return (
    <li class="change">
      <span class="scope">
        <Icon tone={check.status} />
        <span>
          <Breakable>{scope}</Breakable>
        </span>
      </span>
      <span class="values muted">{formatPair(check.baseline ?? 0, check.actual ?? 0, metric.unit).join(' → ')}</span>
      <span class={`track ${check.status}`} role="img" aria-label={`Tolerance ${allowed}`} title={check.message}>
        {tolerance !== undefined && (
          <span
            class={`beyond ${metric.worse}`}
            style={metric.worse === 'higher' ? between(tolerance, high) : between(low, tolerance)}
          />
        )}
        <span class="zero" style={at(0)} />
        {interval && <span class="range" style={between(interval.low, interval.high)} />}
        <span class="dot" style={at(change)} />
      </span>
      <span class="amount">
        <strong>{change === 0 ? 'no change' : amount}</strong>
        <small class="muted">{describeInterval(check)}</small>
      </span>
      <small class="allowed muted">
        {tolerance !== undefined && `${most} allowed`}
        {check.accepted && <b> · accepted</b>}
      </small>
    </li>
  );
}
