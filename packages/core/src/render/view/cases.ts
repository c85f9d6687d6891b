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
import { withErrorsJoined } from './alike.ts';
import type { CaseFinding } from './blocks.ts';
import { exchangeOf } from './exchange.ts';
import { nounOf } from './moves.ts';
import { isOfAnswers, isOfErrors } from './subjects.ts';
import { taskFindingsOf } from './tasks.ts';
import { groupChecks } from './verdict.ts';

const CHANGES: Record<CaseChange['change'], string> = {
  'newly-failing': 'newly failing',
  'newly-fixed': 'newly fixed',
};

/** A report lists an unconfirmed failure among its changes, but no check counts that as newly failing. */
export function confirmedChange(one: CaseChange | undefined, result: CaseResult | undefined): string | undefined {
  return one && result?.standing !== 'suspect' ? CHANGES[one.change] : undefined;
}

/** The cases that need a look: first those that changed against the baseline, then the other failures. */
export function caseFindingsOf(report: Report, { blocking } = groupChecks(report)): CaseFinding[] {
  const { case_changes = [], cases = [] } = report;
  const isNoGo = report.decision === 'no-go';
  const failure = isNoGo ? 'fail' : 'warn';
  const nameOf = resultNamer([...cases, ...case_changes]);
  const results = new Map(cases.map((result) => [resultKey(result), result]));
  const changed = new Set(case_changes.map(nameOf));

  const isOneCase = cases.every(({ id }) => id === cases[0]?.id);
  const evidenceOf = (result: CaseResult): Pick<CaseFinding, 'isWorthQuoting' | 'exchange' | 'rerun'> => ({
    isWorthQuoting: isOneCase || !isKnown(result),
    exchange: (longest) => exchangeOf(result, longest),
    rerun: rerunCommand(report, result.id),
  });
  const ofChange = (one: CaseChange): CaseFinding => {
    const { change, reason, source } = one;
    const result = results.get(resultKey(one));
    const state = confirmedChange(one, result) ?? `failed, ${STANDINGS.suspect}`;
    const finding = { state, isInView: true, name: nameOf(one), reason, source, result };
    if (change === 'newly-fixed') return { ...finding, tone: 'pass' };
    return { ...finding, tone: failure, ...(result && evidenceOf(result)) };
  };
  const broken = case_changes.filter(({ change }) => change === 'newly-failing').map(ofChange);
  const fixed = case_changes.filter(({ change }) => change === 'newly-fixed').map(ofChange);

  // A failure that the baseline had too is no news, unless it counts toward a no-go that nothing else explains.
  const explainsBlock = ({ status }: CaseResult): boolean =>
    broken.length === 0 && blocking.some((check) => isOfAnswers(check) || (status === 'errored' && isOfErrors(check)));
  const ofFailure = (result: CaseResult): CaseFinding => {
    const { status, standing, baseline, quarantined, source } = result;
    const isNews = standing === 'suspect' || (!standing && status === 'errored' && baseline?.status === 'passed');
    const reasons = [mainReasonOf(result), quarantined && `quarantined because: ${quarantined}`];
    return {
      tone: isKnown(result) || status === 'unscored' ? 'warn' : failure,
      state: stateOf(result),
      isInView: !quarantined && (isNews || (isKnown(result) ? explainsBlock(result) : isNoGo)),
      name: nameOf(result),
      reason: reasons.filter(Boolean).join('; '),
      source,
      result,
      ...evidenceOf(result),
    };
  };
  const others = cases
    .filter((result) => result.status !== 'passed' && !isOnlyCompared(result) && !changed.has(nameOf(result)))
    .sort((a, b) => Number(isKnown(a)) - Number(isKnown(b)));
  return [...withErrorsJoined([...broken, ...others.map(ofFailure)]), ...taskFindingsOf(report, blocking), ...fixed];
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
  const nameOf = resultNamer(cases);
  const records = cases.flatMap((result) => {
    const [id, draws] = [nameOf(result), unpackDraws(result.history)];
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
    `${plural(records.length - flaky.length - failing.length, nounOf(cases))} passed reliably`,
    ...part(flaky, 'passed only sometimes'),
    ...part(failing, 'never passed'),
  ];
  const runs = records.reduce((most, { runs }) => Math.max(most, runs), 0);
  return [`Suite health over the last ${runs} base runs: ${listSome(parts)}.`];
}

/** What differs from the baseline in the way the cases were asked. */
export function describeSetupChanges({ cases = [], causes }: Report): string[] {
  const swaps = new Map<string, CaseResult[]>();
  for (const result of cases) {
    const from = result.baseline?.model;
    if (from !== undefined)
      getOrCreate(swaps, `The model changed from ${from} to ${result.model}`, () => []).push(result);
  }
  // The cause of a break has quoted the edit.
  const edited = causes ? [] : cases.filter(({ baseline }) => baseline?.prompt !== undefined);
  swaps.set('The prompt changed', edited);
  return [...swaps]
    .filter(([, some]) => some.length > 0)
    .map(([change, some]) => `${change} in ${plural(new Set(some.map(({ id }) => id)).size, 'case')}.`);
}
