// What to know of a case before trusting its figures: what was not measured, and what was not run.
import { listSome, plural } from '../../../base/text/words.ts';
import { type CaseResult, isReplayed } from '../../../report/case-result.ts';
import type { Report } from '../../../report/report.ts';

/** Whether the run should have given each case a cost. One with no prices and no check on cost misses none. */
export function expectsCost({ cases = [], checks = [] }: Partial<Pick<Report, 'cases' | 'checks'>>): boolean {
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

/** Undefined in a run that replays nothing. */
export function replayStateOf({ replay }: CaseResult): string | undefined {
  if (!replay || replay.repeated_usd !== undefined) return undefined;
  return { all: 'replayed', some: 'partly replayed', none: 'live' }[replay.answers];
}

export function describeReplayOf(result: CaseResult): string | undefined {
  const { replay, replayed } = result;
  if (isReplayed(result)) {
    const whole = "Its model calls were replayed from the baseline's recording";
    if (replay?.answers === 'some') return `${whole.replace('Its', 'Some of its')}, so it was not timed.`;
    const judged = replay?.judged_live ? ' A judge or a simulated user was asked anew.' : '';
    return `${whole}, so it was not timed, and its cost is the recorded one.${judged}`;
  }
  if (replayed) return `${plural(replayed, 'answer')} came from the response cache.`;
  if (replayStateOf(result) && replay?.difference) return 'It ran live, since a request differs from the recorded one.';
  return undefined;
}
