import pMap from 'p-map';
import { type GateError, isGateError } from '../base/errors.ts';
import type { ContentMode } from '../measure/observation.ts';
import { MOST_REPORT_CHARACTERS, withTextCut } from '../report/bounded-text.ts';
import type { CaseResult } from '../report/case-result.ts';
import type { Evidence } from '../report/evidence.ts';
import type { TraceCard } from '../trace/trace-card.ts';
import { type Attempt, type AttemptSettings, attemptCase } from './attempt.ts';
import { concludeCase } from './conclude.ts';
import { nameCards } from './episodes/totals.ts';
import { type EvalCase, runsOn } from './eval-case.ts';
import { type Place, sharePlaces } from './places.ts';
import type { ReadyCase } from './ready.ts';
import type { Target } from './target.ts';

export interface RunSettings extends Omit<AttemptSettings, 'repeat' | 'signal' | 'place' | 'onAnswered'> {
  contentMode: ContentMode;
  /** How many cases may be under way at once, over all targets. It follows the hosts' limits as they are found. */
  concurrency(): number;
  /** A preference will compare the answers, so their text is needed even under `metadata-only`. */
  keepsText?: boolean;
  onProgress?: (done: number, total: number) => void;
  /** After a fault, the calls under way are waited for until this resolves. Without it, until they end. */
  grace?(): Promise<void>;
}

export type CaseRun = Pick<Evidence, 'cards' | 'stopped' | 'withText'> & { measured: CaseResult[] };

/**
 * Runs every case on every target. The results are in the order of the cases, however the calls finish. After a fault
 * that must stop the run, no case starts. Those under way are paid for, so they finish and are kept.
 */
export async function runCases(cases: ReadyCase[], targets: Target[], settings: RunSettings): Promise<CaseRun> {
  const { contentMode, onProgress } = settings;
  const total = countCalls(cases, targets);
  const results: CaseResult[] = [];
  const withText: CaseResult[] | undefined = settings.keepsText && contentMode !== 'full' ? [] : undefined;
  const cards = new Map<CaseResult, TraceCard[]>();
  const open = new Set<Slot>();
  const run = new AbortController();
  // Only what memory cannot hold is cut here. The report cuts the rest, once it knows every length.
  const longestText = Math.max(10_000, Math.floor((4 * MOST_REPORT_CHARACTERS) / (cases.length * targets.length)));
  let done = 0;

  const conclude = (slot: Slot): void => {
    const { index, one, target } = slot;
    const attempts = Object.values(slot.attempts);
    open.delete(slot);
    if (attempts.length === 0) return;
    const result = withTextCut(concludeCase(one, target.id, attempts, contentMode), longestText);
    result.api_model = target.apiModel;
    results[index] = result;
    if (withText) withText[index] = withTextCut(concludeCase(one, target.id, attempts, 'full'), longestText);
    const own = attempts.flatMap(({ card }) => card ?? []);
    if (own.length > 0) cards.set(result, own);
  };
  const call = async ({ slot, repeat }: { slot: Slot; repeat: number }, place: Place): Promise<void> => {
    const keep = (attempt: Attempt): void => {
      if (!run.signal.aborted) slot.attempts[repeat] = attempt;
    };
    open.add(slot);
    keep(
      await attemptCase(slot.one, slot.target, { ...settings, repeat, place, signal: run.signal, onAnswered: keep }),
    );
    if (run.signal.aborted) return;
    slot.pending -= 1;
    if (slot.pending === 0) conclude(slot);
    done += 1;
    onProgress?.(done, total);
  };

  // Whoever estimates the time left needs to know when the calls began.
  onProgress?.(0, total);
  const stopped = await untilFault(callsOf(cases, targets), call, settings).finally(() => run.abort());
  for (const slot of open) conclude(slot);
  const measured = Object.values(results);
  if (stopped && measured.length === 0) throw stopped;
  return { measured, cards: nameCards(measured, cards), stopped, withText: withText && Object.values(withText) };
}

/** How many cases may wait without a place, for an application's spans say. */
const MOST_IDLE = 1000;

/** Starts no item after a fault, and gives the first fault once those under way have ended or had their grace. */
export function untilFault<T>(
  items: Iterable<T>,
  work: (item: T, place: Place) => Promise<void>,
  { concurrency, grace }: Pick<RunSettings, 'concurrency' | 'grace'>,
): Promise<GateError | undefined> {
  return new Promise((resolve, reject) => {
    let stopped: GateError | undefined;
    const newPlace = sharePlaces(concurrency);
    const attempt = async (item: T): Promise<void> => {
      const place = newPlace();
      await place.take();
      const fault = stopped ?? (await faultOf(work(item, place)));
      if (fault && !stopped) {
        stopped = fault;
        grace?.().then(() => resolve(fault), reject);
      }
      place.leave();
    };
    pMap(items, attempt, { concurrency: concurrency() + MOST_IDLE }).then(() => resolve(stopped), reject);
  });
}

/** The fault that stopped the work, if the user can mend it. */
export function faultOf(work: Promise<unknown>): Promise<GateError | undefined> {
  return work.then(
    () => undefined,
    (error) => (isGateError(error) ? error : Promise.reject(error)),
  );
}

export function countCalls(cases: Pick<EvalCase, 'repeat' | 'models'>[], targets: { id: string }[]): number {
  return cases.reduce((sum, one) => sum + one.repeat * targets.filter((target) => runsOn(one, target)).length, 0);
}

/** The repeats of one case on one target, as they come in. */
interface Slot {
  index: number;
  one: ReadyCase;
  target: Target;
  attempts: Attempt[];
  pending: number;
}

/** Targets take turns, so that a slow minute at a provider does not fall on one of them. */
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
