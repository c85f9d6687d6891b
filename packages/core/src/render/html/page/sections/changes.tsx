import type { VNode } from 'preact';
import { capitalize } from '../../../../base/text/words.ts';
import { formatPair, formatTolerance, formatValue, tellApart } from '../../../../measure/metrics/format.ts';
import { tidy } from '../../../../measure/summary/scope.ts';
import type { Check } from '../../../../report/check.ts';
import type { Report } from '../../../../report/report.ts';
import { comparisonBases } from '../../../view/earlier.ts';
import { describeInterval } from '../../../view/findings.ts';
import { describeScope, groupChecks } from '../../../view/verdict.ts';
import { type ChangeGroup, type ChangeRow, changeGroups, describeOnAxis } from '../../figures/changes.ts';
import { Legend } from '../parts/chart.tsx';
import { useFirstFew } from '../parts/first-few.tsx';
import { Icon } from '../parts/status.tsx';
import type { Content } from './content.ts';

export function changes(report: Report): Content {
  const groups = changeGroups(groupChecks(report).listed);
  if (groups.length === 0) return undefined;
  const legend = {
    dot: 'Change',
    range: `${formatValue(report.policy.confidence, 'share')} interval`,
    zero: 'Baseline',
    beyond: 'Past the tolerance',
  };
  return {
    title: 'Changes against the baseline',
    body: (
      <>
        <Legend items={legend} />
        <div class="card">
          {groups.map((group) => (
            <Group group={group} report={report} />
          ))}
        </div>
      </>
    ),
  };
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
        {scope}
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
