import pMap from 'p-map';
import type { ContentMode } from '../measure/observation.ts';
import { MOST_REPORT_CHARACTERS, withTextCut } from '../report/bounded-text.ts';
import type { CaseResult } from '../report/case-result.ts';
import type { Scorer } from '../scoring/evaluators/scorer.ts';
import type { TraceCard } from '../trace/trace-card.ts';
import { type Attempt, attemptCase } from './attempt.ts';
import { concludeCase } from './conclude.ts';
import type { EpisodeOptions } from './episodes/play-case.ts';
import type { EvalCase } from './eval-case.ts';
import { runsOn } from './eval-case.ts';
import type { ReadyCase, Target } from './ready.ts';

export interface RunSettings extends EpisodeOptions {
  scorer: Scorer;
  contentMode: ContentMode;
  /** How many calls may be under way at once, over all models. */
  concurrency: number;
  onProgress?: (done: number, total: number) => void;
  /** Is given the TraceCards of a result's episodes, one for each repeat. */
  onCards?: (result: CaseResult, cards: TraceCard[]) => void;
}

/**
 * Runs every case on every model. The results are in the order of the cases, however the calls finish. The first
 * fault that must stop the run cancels the calls under way.
 */
export async function runCases(cases: ReadyCase[], targets: Target[], settings: RunSettings): Promise<CaseResult[]> {
  const { contentMode, concurrency, onProgress } = settings;
  const total = countCalls(cases, targets);
  const results: CaseResult[] = [];
  const run = new AbortController();
  // Only what memory cannot hold is cut here. The report cuts the rest, once it knows every length.
  const longestText = Math.max(10_000, Math.floor((4 * MOST_REPORT_CHARACTERS) / (cases.length * targets.length)));
  let done = 0;
  const call = async ({ slot, repeat }: { slot: Slot; repeat: number }): Promise<void> => {
    slot.attempts[repeat] = await attemptCase(slot.one, slot.target, { repeat, signal: run.signal, ...settings });
    slot.pending -= 1;
    if (slot.pending === 0) {
      const result = withTextCut(concludeCase(slot.one, slot.target.id, slot.attempts, contentMode), longestText);
      result.api_model = slot.target.apiModel;
      results[slot.index] = result;
      if (slot.one.script)
        settings.onCards?.(
          result,
          slot.attempts.flatMap(({ card }) => card ?? []),
        );
    }
    done += 1;
    onProgress?.(done, total);
  };
  await pMap(callsOf(cases, targets), call, { concurrency }).finally(() => run.abort());
  return results;
}

export function countCalls(cases: Pick<EvalCase, 'repeat' | 'models'>[], models: { id: string }[]): number {
  return cases.reduce((sum, one) => sum + one.repeat * models.filter((model) => runsOn(one, model)).length, 0);
}

/** The repeats of one case on one model, as they come in. */
interface Slot {
  index: number;
  one: ReadyCase;
  target: Target;
  attempts: Attempt[];
  pending: number;
}

/** Models take turns, so that a slow minute at a provider does not fall on one of them. */
function* callsOf(cases: ReadyCase[], targets: Target[]): Generator<{ slot: Slot; repeat: number }> {
  let index = 0;
  for (const one of cases) {
    const slots = targets
      .filter((target) => runsOn(one, target))
      .map((target) => ({
        index: index++,
        one,
        target,
        attempts: [],
        pending: one.repeat,
      }));
    for (let repeat = 0; repeat < one.repeat; repeat += 1) for (const slot of slots) yield { slot, repeat };
  }
}
