import { getOrCreate } from '../../base/maps.ts';
import { groupDigits, listSome, plural } from '../../base/text/words.ts';
import { mainReasonOf } from '../../report/case-reason.ts';
import {
  type CaseChange,
  type CaseResult,
  isOnlyCompared,
  resultKey,
  resultNamer,
  type Standing,
} from '../../report/case-result.ts';
import { RELIABLE_SHARE, unpackDraws } from '../../report/draws.ts';
import type { Report } from '../../report/report.ts';
import { rerunCommand } from './advice.ts';
import type { CaseFinding } from './blocks.ts';

export const CHANGES: Record<CaseChange['change'], string> = {
  'newly-failing': 'newly failing',
  'newly-fixed': 'newly fixed',
};

/** The cases that need a look: first those that changed against the baseline, then the other failures. */
export function caseFindingsOf(report: Report): CaseFinding[] {
  const { case_changes = [], cases = [], trace_cards = [] } = report;
  const isNoGo = report.decision === 'no-go';
  const failure = isNoGo ? 'fail' : 'warn';
  const nameOf = resultNamer([...cases, ...case_changes]);
  const results = new Map(cases.map((result) => [resultKey(result), result]));
  const changed = new Set(case_changes.map(nameOf));

  const ofChange = (one: CaseChange): CaseFinding => {
    const { change, reason, source } = one;
    const result = results.get(resultKey(one));
    const finding = { state: CHANGES[change], isInView: true, name: nameOf(one), reason, source, result };
    if (change === 'newly-fixed') return { ...finding, tone: 'pass' };
    return { ...finding, tone: failure, ...(result && exchangeOf(result, report)) };
  };
  const broken = case_changes.filter(({ change }) => change === 'newly-failing').map(ofChange);
  const fixed = case_changes.filter(({ change }) => change === 'newly-fixed').map(ofChange);

  const ofFailure = (result: CaseResult): CaseFinding => {
    const { status, standing, baseline, quarantined, source } = result;
    const isNews = standing === 'suspect' || (!standing && status === 'errored' && baseline?.status === 'passed');
    const reasons = [mainReasonOf(result), quarantined && `quarantined because: ${quarantined}`];
    return {
      tone: isKnown(result) || status === 'unscored' ? 'warn' : failure,
      state: stateOf(result),
      // A failure that the baseline had too is no news, unless nothing else explains a no-go.
      isInView: !quarantined && (isNews || (isNoGo && !(isKnown(result) && broken.length > 0))),
      name: nameOf(result),
      reason: reasons.filter(Boolean).join('; '),
      source,
      result,
      ...exchangeOf(result, report),
    };
  };
  const others = cases
    .filter((result) => result.status !== 'passed' && !isOnlyCompared(result) && !changed.has(nameOf(result)))
    .sort((a, b) => Number(isKnown(a)) - Number(isKnown(b)));
  const tasks = trace_cards.flatMap(({ task_id: name, failed_evaluators = {} }): CaseFinding[] => {
    const [first] = Object.entries(failed_evaluators);
    return first ? [{ tone: failure, state: 'failed', isInView: isNoGo, name, reason: first.join(': ') }] : [];
  });
  return [...broken, ...others.map(ofFailure), ...tasks, ...fixed];
}

/** Under `metadata-only` the report has no text. */
export function exchangeOf(result: CaseResult, report: Report): Pick<CaseFinding, 'exchange' | 'rerun'> {
  const { id, question, prompt, response, baseline } = result;
  const isSame = baseline?.response === response;
  const texts = {
    Question: question ?? prompt,
    Before: isSame ? undefined : baseline?.response,
    [baseline?.response === undefined ? 'Answer' : isSame ? 'Before and now' : 'Now']: response,
  };
  return {
    exchange: Object.entries(texts).flatMap(([label, text]) => (text === undefined ? [] : { label, text })),
    rerun: rerunCommand(report, id),
  };
}

const STANDINGS: Record<Standing, string> = {
  broken: 'newly failing',
  fixed: 'newly fixed',
  suspect: 'unconfirmed',
  cleared: 'then passed',
  flaky: 'known flaky',
  'always-failing': 'always failing',
};

function stateOf({ status, standing, quarantined }: CaseResult): string {
  if (quarantined) return `quarantined, ${status}`;
  if (standing === 'suspect' || standing === 'cleared') return `${status}, ${STANDINGS[standing]}`;
  return standing ? STANDINGS[standing] : status;
}

function isKnown({ standing, quarantined }: CaseResult): boolean {
  return quarantined !== undefined || standing === 'cleared' || standing === 'flaky' || standing === 'always-failing';
}

/** With fewer runs, a flaky case cannot be told from a steady one. */
const RUNS_FOR_HEALTH = 3;

/** "Over the last 10 runs of the baseline, 70 cases passed reliably, 20 were flaky (a, b, c and 17 more) and …" */
export function describeHealth({ cases = [] }: Report): string[] {
  const records = cases.flatMap(({ id, history }) => {
    const draws = unpackDraws(history);
    const sum = (part: 'passed' | 'total'): number => draws.reduce((total, draw) => total + draw[part], 0);
    return draws.length >= RUNS_FOR_HEALTH ? { id, runs: draws.length, share: sum('passed') / sum('total') } : [];
  });
  if (records.length === 0) return [];
  const flaky = records
    .filter(({ share }) => share > 0 && share < RELIABLE_SHARE)
    .sort((a, b) => Math.abs(a.share - 0.5) - Math.abs(b.share - 0.5));
  const failing = records.filter(({ share }) => share === 0);
  const part = (some: typeof records, words: string): string[] =>
    some.length > 0 ? [`${groupDigits(some.length)} ${words} (${listSome(some.map(({ id }) => id))})`] : [];
  const parts = [
    `${plural(records.length - flaky.length - failing.length, 'case')} passed reliably`,
    ...part(flaky, 'passed only sometimes'),
    ...part(failing, 'never passed'),
  ];
  const runs = records.reduce((most, { runs }) => Math.max(most, runs), 0);
  return [`Suite health over the last ${runs} base runs: ${listSome(parts)}.`];
}

/** What differs from the baseline in the way the cases were asked. */
export function describeSetupChanges({ cases = [] }: Report): string[] {
  const swaps = new Map<string, CaseResult[]>();
  for (const result of cases) {
    const from = result.baseline?.model;
    if (from !== undefined)
      getOrCreate(swaps, `The model changed from ${from} to ${result.model}`, () => []).push(result);
  }
  swaps.set(
    'The prompt changed',
    cases.filter(({ baseline }) => baseline?.prompt !== undefined),
  );
  return [...swaps]
    .filter(([, some]) => some.length > 0)
    .map(([change, some]) => `${change} in ${plural(new Set(some.map(({ id }) => id)).size, 'case')}.`);
}
