import { metricOf } from '../../../measure/metrics/metrics.ts';
import { valueOfBucket } from '../../../measure/summary/histogram.ts';
import { isAllTraffic, labelsKey, requestsOf } from '../../../measure/summary/scope.ts';
import type { Histogram, Scope } from '../../../measure/summary/summary.ts';
import type { Report } from '../../../report/report.ts';

/** The candidate's scope, then the baseline's if it has latencies too. */
export type Sides = [Scope, ...Scope[]];

export interface Bins {
  /** In milliseconds, evenly spaced on a logarithmic axis. Bin `i` runs from edge `i` to edge `i + 1`. */
  edges: number[];
  /** For each histogram, the share of its values in each bin. The first and the last bin are empty. */
  shares: number[][];
}

const FEWEST_BINS = 6;
const MOST_BINS = 40;

/** Each route, and all traffic unless the routes cover it. Those with a latency finding come first. */
export function latencyPanels({ scopes, baseline, checks }: Report): Sides[] {
  const bucketsOf = (scope: Scope | undefined): number => scope?.measures.latency_ms?.histogram?.buckets.length ?? 0;
  const before = new Map(baseline?.scopes.filter(bucketsOf).map((scope) => [labelsKey(scope.labels), scope]));
  const routes = scopes.filter(({ labels }) => labels.route !== undefined);
  const routed = routes.reduce((sum, scope) => sum + requestsOf(scope), 0);
  const rest = scopes.filter((scope) => isAllTraffic(scope.labels) && requestsOf(scope) > routed);
  const findings = checks.filter(
    ({ metric, status }) => status !== 'pass' && metricOf(metric).measure === 'latency_ms',
  );
  const troubled = new Set(findings.map(({ labels }) => labelsKey(labels)));
  const urgencyOf = ({ labels }: Scope): number => Number(troubled.has(labelsKey(labels)));
  return [...rest, ...routes]
    .filter(bucketsOf)
    .sort((a, b) => urgencyOf(b) - urgencyOf(a))
    .flatMap((scope): Sides[] => {
      const was = before.get(labelsKey(scope.labels));
      if (was) return [[scope, was]];
      // One value, with nothing beside it, is no distribution.
      return bucketsOf(scope) > 1 ? [[scope]] : [];
    });
}

/** Puts histograms on the same bins, as shares, so that runs of different sizes can be compared. */
export function commonBins(histograms: Histogram[]): Bins {
  const buckets = histograms.flatMap((histogram) => histogram.buckets);
  const first = buckets.reduce((a, b) => Math.min(a, b));
  const span = buckets.reduce((a, b) => Math.max(a, b)) - first + 1;
  const totals = histograms.map(({ counts }) => counts.reduce((sum, count) => sum + count, 0));
  // The Rice rule, on the smaller run: finer bins would show noise.
  const wanted = Math.min(MOST_BINS, Math.max(FEWEST_BINS, Math.ceil(2 * Math.cbrt(Math.min(...totals)))));
  const width = Math.ceil(span / wanted);
  const length = Math.ceil(span / width) + 2;

  const shares = histograms.map((histogram, side) => {
    const bins = new Array<number>(length).fill(0);
    histogram.buckets.forEach((bucket, index) => {
      const bin = Math.floor((bucket - first) / width) + 1;
      bins[bin] = (bins[bin] ?? 0) + (histogram.counts[index] ?? 0) / (totals[side] ?? 1);
    });
    return bins;
  });
  const edges = Array.from({ length: length + 1 }, (_, edge) => valueOfBucket(first + (edge - 1) * width - 0.5));
  return { edges, shares };
}
