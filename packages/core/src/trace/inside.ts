// What follows from the steps that were seen inside an application.

import { asText } from '../base/values/values.ts';
import type { Step, WorkStep } from './step.ts';

/** What an answer had to go on: the documents that were found, and what the tools returned. */
export function contextsIn(steps: Step[]): string[] | undefined {
  const found = steps.flatMap((step): string[][] => {
    if (step.kind === 'retrieval') return step.documents ? [step.documents] : [];
    return step.kind === 'tool' && step.result !== undefined ? [[asText(step.result)]] : [];
  });
  return found.length > 0 ? [...new Set(found.flat())] : undefined;
}

/** An embedding or a retrieval alone does not show that the calls of the model which picks the tools can be seen. */
export function showsTools(steps: Step[] = []): boolean {
  return steps.some((step) => step.kind === 'tool' || (step.kind === 'model' && !step.embedding));
}

/**
 * One list from what was seen at the HTTP client and what the application's spans say. A call that is in both counts
 * once, as the client saw it. A tool keeps its span's time and error, which the client cannot see.
 */
export function joinSightings(atClient: WorkStep[] = [], inSpans: WorkStep[] = []): WorkStep[] | undefined {
  const joined = [...atClient];
  const matched = new Set<number>();
  const rest = inSpans.filter((span) => {
    const place = atClient.findIndex((step, at) => !matched.has(at) && isSameCall(step, span));
    const step = atClient[place];
    if (!step) return true;
    matched.add(place);
    if (step.kind === 'tool' && span.kind === 'tool')
      joined[place] = { ...span, ...step, latency_ms: span.latency_ms, error: step.error ?? span.error };
    return false;
  });
  const all = [...joined, ...rest];
  if (all.length === 0) return undefined;
  return all.every(({ start_ms }) => start_ms !== undefined)
    ? all.toSorted((a, b) => Number(a.start_ms) - Number(b.start_ms))
    : all;
}

/** Frameworks count tokens in their own ways, and name a model in their own words, so neither can tell calls apart. */
function isSameCall(a: WorkStep, b: WorkStep): boolean {
  if (a.kind === 'model' && b.kind === 'model') return Boolean(a.embedding) === Boolean(b.embedding);
  return a.kind === 'tool' && b.kind === 'tool' && a.name === b.name;
}
