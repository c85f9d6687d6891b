// Every place where a run meets a model, for the warnings of retirement.

import { groupBy } from '../base/maps.ts';
import { groupDigits, plural } from '../base/text/words.ts';
import { formatValue } from '../measure/metrics/format.ts';
import { findScope } from '../measure/summary/scope.ts';
import type { Summary } from '../measure/summary/summary.ts';
import { retirementOf } from '../models/retirement.ts';
import type { CaseResult } from '../report/case-result.ts';
import type { Evidence } from '../report/evidence.ts';
import type { Traffic } from '../report/forecast.ts';
import type { Notice } from '../report/report.ts';
import { type ModelUse, retirementNotices, useOfModel } from '../report/retirements.ts';
import { modelStepsIn } from '../trace/step.ts';
import { isCall } from '../trace/task.ts';
import type { Run } from './run.ts';

export function retirementsIn(run: Run, now: number | undefined, traffic?: Traffic): Notice[] {
  const { origin, configured = [], shard, provenance } = run.evidence;
  const uses = [
    ...configured,
    // The merged run tells the shares of all its shards.
    ...(shard ? [] : USES_IN[origin](run)),
    ...(traffic ? sharesOfCalls(traffic, `the calls in ${traffic.name}`) : []),
  ];
  return retirementNotices(uses, now, origin === 'suite' ? suiteFileOf(provenance) : undefined);
}

const USES_IN: Record<Evidence['origin'], (run: Run) => ModelUse[]> = {
  telemetry: (run) => [...sharesOfCalls(run.summary, 'the calls'), ...judgesIn(run)],
  tasks: (run) => [...usesInTasks(run), ...judgesIn(run)],
  suite: ({ shown = [] }) => usesInCases(shown),
  saved: ({ shown = [] }) => usesInCases(shown),
};

function suiteFileOf(provenance: Evidence['provenance']): string | undefined {
  return provenance?.inputs?.find(({ format }) => format === 'suite' || format === 'promptfoo')?.path;
}

function judgesIn({ policy: { scoring } }: Run): ModelUse[] {
  return [
    ...useOfModel(scoring?.judge, 'It is the judge.', scoring?.source),
    ...useOfModel(scoring?.embedder, 'It is the embedder.', scoring?.source),
  ];
}

function sharesOfCalls({ segments }: Pick<Summary, 'segments'>, calls: string): ModelUse[] {
  const total = segments.reduce((sum, { requests }) => sum + requests, 0);
  const counts = new Map<string, number>();
  for (const { labels, requests } of segments)
    if (labels.model !== undefined) counts.set(labels.model, (counts.get(labels.model) ?? 0) + requests);
  return [...counts]
    .sort(([, a], [, b]) => b - a)
    .map(([name, count]) => ({
      name,
      use: `It takes ${formatValue(count / total, 'share')} of ${calls} (${groupDigits(count)} of ${groupDigits(total)}).`,
    }));
}

/** Of many tasks, only some have a card. */
function usesInTasks({ evidence: { cards = [] }, summary }: Run): ModelUse[] {
  const calls = cards.flatMap(({ events }) => events.filter(isCall));
  const segments = calls.map(({ model }) => ({ labels: { ...(model && { model }) }, requests: 1, measures: {} }));
  const isWhole = cards.length === findScope(summary, {})?.metrics.requests;
  return sharesOfCalls({ segments }, `the model calls${isWhole ? '' : ' of the tasks that have a card'}`);
}

/** What an application called, or what a gateway or a deployment answered with. The suite's own models are `configured`. */
function usesInCases(results: CaseResult[]): ModelUse[] {
  const calls = results.flatMap((result) => {
    const { id, steps = [], served_by: served, api_model: asked = result.model } = result;
    const inner = modelStepsIn(steps).flatMap(({ model, requested_model }) =>
      model ? { id, name: model, requested: requested_model } : [],
    );
    const requested = isNamedBySuite(result) ? asked : undefined;
    // A reply names a dated snapshot of the model that was asked.
    const isNews = served !== undefined && !(requested && retirementOf(requested));
    return isNews ? [{ id, name: served, requested }, ...inner] : inner;
  });
  const casesIn = (some: { id: string }[]): number => new Set(some.map(({ id }) => id)).size;
  const all = plural(casesIn(results), 'case');
  return [...groupBy(calls, ({ name }) => name)].flatMap(([name, some]) => {
    const use = `It was called in ${groupDigits(casesIn(some))} of ${all}.`;
    return [...new Set(some.map(({ requested }) => requested))].map((requested) => ({ name, requested, use }));
  });
}

function isNamedBySuite({ api_model, observations: [first] }: CaseResult): boolean {
  return api_model !== undefined || !/^(http|command|module|python)$/.test(first?.labels.provider ?? '');
}
