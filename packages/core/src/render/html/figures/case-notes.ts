// What to know of a case before trusting its figures: what was not measured, and what was not run.
import { listSome, plural } from '../../../base/text/words.ts';
import { type CaseReplay, type CaseResult, isReplayed } from '../../../report/case-result.ts';
import type { Report } from '../../../report/report.ts';

/** Whether the run should have given each case a cost. One with no prices and no check on cost misses none. */
export function expectsCost({ cases = [], checks }: Report): boolean {
  return cases.some(({ cost_usd }) => cost_usd !== undefined) || checks.some(({ metric }) => metric.includes('cost'));
}

export function lacksCost({ status, cost_usd }: CaseResult): boolean {
  return status !== 'errored' && cost_usd === undefined;
}

export function describeGaps(result: CaseResult, isCostExpected: boolean): string[] {
  const { unseen, not_run, scores, preferences = [] } = result;
  const silent = Object.keys(scores).filter(
    (name) => scores[name] === null && !preferences.some((one) => one.name === name),
  );
  const unjudged = preferences.flatMap(({ name, outcome }) => (outcome === 'unscored' ? name : []));
  const unscored = [...silent, ...unjudged];
  return [
    unseen !== undefined && `Some of its calls were not seen, because ${unseen}.`,
    isCostExpected && lacksCost(result) && 'Its cost is unknown.',
    unscored.length > 0 && `No verdict came from ${listSome(unscored)}.`,
    not_run?.length && `There was no answer for ${listSome(not_run)} to check.`,
  ].filter((gap) => typeof gap === 'string');
}

const REPLAYS: Record<CaseReplay['answers'], { state: string; meaning?: string }> = {
  all: {
    state: 'replayed',
    meaning:
      "Its model calls were replayed from the baseline's recording. It was not timed, and its cost is the recorded one.",
  },
  some: {
    state: 'partly replayed',
    meaning: "Some of its model calls were replayed from the baseline's recording, so it was not timed.",
  },
  none: { state: 'live' },
};

/** A run that replays nothing still compares its calls with the recording, to say what it could have saved. */
export function replayOf({ replay }: CaseResult): CaseReplay | undefined {
  return replay?.repeated_usd === undefined ? replay : undefined;
}

export function replayStateOf(result: CaseResult): string | undefined {
  const replay = replayOf(result);
  return replay && REPLAYS[replay.answers].state;
}

export function describeReuse(result: CaseResult): string {
  const replay = replayOf(result);
  return [
    replay && REPLAYS[replay.answers].meaning,
    replay?.judged_live && 'A judge or a simulated user was asked anew.',
    result.replayed && !isReplayed(result) && `${plural(result.replayed, 'answer')} came from the response cache.`,
    replay?.difference && 'This is where a request first differed from the recording, and the calls went live:',
  ]
    .filter(Boolean)
    .join(' ');
}
