import type { VNode } from 'preact';
import { formatValue } from '../../../../measure/metrics/format.ts';
import { cheapestOf, nameOfEntry, type RankedModel } from '../../../../report/model-comparison.ts';
import type { Report } from '../../../../report/report.ts';
import { numeric, text } from '../../../view/blocks.ts';
import { describeChoice } from '../../../view/models.ts';
import { type ModelPoint, modelPoints } from '../../figures/costs.ts';
import { Breakable } from '../parts/breakable.tsx';
import { Legend } from '../parts/chart.tsx';
import { DataTable } from '../parts/data-table.tsx';
import type { Content } from './content.ts';
import { type ChartedModel, ModelChart } from './model-chart.tsx';

export function models(report: Report): Content {
  const ranked = rankedModels(report);
  if (ranked.length > 1) {
    const lead = 'Each is checked against the policy by itself. Those that pass come first, the cheapest at the top.';
    return { title: 'Models', lead, body: <Ranking report={report} ranked={ranked} /> };
  }
  const points = modelPoints(report.segments);
  if (points.length < 2) return undefined;
  const caveat = report.subject === 'eval' ? '' : ' In recorded traffic, the models may have had different work.';
  return {
    title: 'Quality against cost',
    lead: `A model is beaten if another is as good for less, or better for the same.${caveat}`,
    body: <Frontier points={points} />,
  };
}

/** Those that pass come first, the cheapest at the top. Those that fail follow, the best at the top. */
function rankedModels({ comparison, segments }: Report): RankedModel[] {
  // Release 1 recorded no mean cost in the ranking.
  const costs = new Map(modelPoints(segments).map(({ model, cost }) => [model, cost]));
  const order = ({ passes, avg_cost_usd, avg_quality }: RankedModel): number =>
    passes ? (avg_cost_usd ?? Number.MAX_VALUE) : -(avg_quality ?? -1);
  return (comparison?.ranking ?? [])
    .map((one) => ({ avg_cost_usd: costs.get(one.model), ...one }))
    .sort((a, b) => Number(b.passes) - Number(a.passes) || order(a) - order(b));
}

const FIGURES = [
  ['avg_cost_usd', 'Cost per call', 'usd'],
  ['pass_rate', 'Pass rate', 'share'],
  ['error_rate', 'Error rate', 'share'],
  ['avg_quality', 'Quality', 'score'],
  ['avg_latency_ms', 'Mean latency', 'ms'],
] as const;

function Ranking({ report, ranked }: { report: Report; ranked: RankedModel[] }): VNode {
  const cheapest = report.comparison && cheapestOf(report.comparison);
  const isCheapest = (one: RankedModel): boolean =>
    cheapest !== undefined && nameOfEntry(one) === nameOfEntry(cheapest);
  const points = ranked.flatMap((one): ChartedModel[] => {
    const { avg_cost_usd: cost, avg_quality: quality, passes } = one;
    if (typeof cost !== 'number' || quality === null) return [];
    return [{ name: nameOfEntry(one), cost, quality, mark: isCheapest(one) ? 'best' : passes ? 'good' : 'failing' }];
  });
  const has = (wanted: ChartedModel['mark']): boolean => points.some(({ mark }) => mark === wanted);
  const figures = FIGURES.filter(([name]) => ranked.some((one) => typeof one[name] === 'number'));
  const rows = ranked.map((one) => ({
    status: one.passes ? ('pass' as const) : ('fail' as const),
    cells: [
      <>
        <Breakable>{nameOfEntry(one)}</Breakable>
        {isCheapest(one) && <small class="chosen">The cheapest that passes</small>}
        <small class="muted">{one.reason}</small>
      </>,
      ...figures.map(([name, , unit]) => formatValue(one[name], unit)),
    ],
  }));
  return (
    <>
      {points.length > 1 && (
        <>
          <Legend
            items={{
              'dot best': has('best') && 'The cheapest that passes',
              dot: has('good') && 'Passes',
              'ring fail': has('failing') && 'Fails',
            }}
          />
          <ModelChart label={describeChoice(report)[0] ?? 'Quality against cost'} points={points} />
        </>
      )}
      <DataTable
        label="Models"
        table={{ columns: [text('Model'), ...figures.map(([, title]) => numeric(title))], rows }}
        few={20}
        pinsNames
      />
    </>
  );
}

/** For recorded traffic, where no model was checked by itself. */
function Frontier({ points }: { points: ModelPoint[] }): VNode {
  const best = points.filter(({ onFrontier }) => onFrontier).map(({ model }) => model);
  const rows = points.map(({ model, quality, cost, onFrontier }) => ({
    cells: [model, formatValue(quality, 'score'), formatValue(cost, 'usd'), onFrontier ? 'no' : 'yes'],
  }));
  return (
    <>
      <Legend items={{ dot: 'Not beaten', ring: best.length < points.length && 'Beaten by another' }} />
      <ModelChart
        label={`Not beaten: ${best.join(', ')}`}
        points={points.map((point) => ({ ...point, name: point.model, mark: point.onFrontier ? 'good' : 'beaten' }))}
      />
      <DataTable
        label="Models"
        table={{ columns: [text('Model'), numeric('Quality'), numeric('Cost per call'), text('Beaten')], rows }}
        pinsNames
      />
    </>
  );
}
