// Whether the answers got worse than the baseline's, in a judge's eyes.

import { groupBy } from '../../base/maps.ts';
import { groupDigits, plural } from '../../base/text/words.ts';
import { formatPValue } from '../../measure/metrics/format.ts';
import type { Labels } from '../../measure/observation.ts';
import { holm } from '../../measure/statistics/holm.ts';
import { mcNemar } from '../../measure/statistics/rates.ts';
import type { Policy } from '../../policy/policy.ts';
import { CLEAREST, countOutcome, isCompared, isJudged, PREFERENCE, type Preference } from '../../report/preference.ts';
import { broken, type CheckResult, type Explained, gap, MET, smallGap, WITHIN_NOISE } from '../obligations/outcomes.ts';
import { type CasePreference, preferencesOf } from '../obligations/preferences.ts';
import type { Run } from '../run.ts';
import { alphaOf, roundStatistic } from '../significance.ts';
import { checkOffenders } from './offenders.ts';

/** Any excess of losses counts, with no tolerance to pass first, so the test gets only a part of the run's false alarms. */
const SHARE_OF_ALPHA = 0.2;

const RULE = { labels: {}, metric: PREFERENCE, kind: 'rule' } as const;

export function checkPreferences(run: Run): CheckResult[] {
  const all = preferencesOf(run);
  if (all.length === 0) return [];
  const compared = all.filter(isCompared);
  if (all.every(({ outcome }) => outcome === 'recorded') && !run.baseline) return [checkRecorded(all, run)];
  if (compared.length === 0) return [checkNoneCompared(all, run)];
  return [...checkLosses(compared, run.policy), ...checkLeftOut(all, run.policy)];
}

/** A first run has only to leave a baseline. That there was none is another check's to say. */
function checkRecorded(all: CasePreference[], { evidence, policy }: Run): CheckResult {
  const answered = new Set(all.flatMap(({ result }) => (result.status === 'errored' ? [] : result))).size;
  if (evidence.contentMode === 'full') {
    const message = `Recorded ${plural(answered, 'answer')} for later runs to be compared with.`;
    return { ...RULE, ...MET, actual: answered, message };
  }
  const message =
    'A metadata-only report keeps no answers, so no preference can use it as a baseline. Use the content mode full.';
  return { ...RULE, actual: null, ...smallGap(message, 'on_missing_baseline', policy) };
}

const NOT_IN_SHARDS = 'had no baseline in its shard, so its answer was not compared';
const GIVE_TO_SHARDS = 'Give the baseline to every shard.';

function checkNoneCompared(all: CasePreference[], { policy, isFiltered }: Run): CheckResult {
  const common = { ...RULE, actual: null, source: all[0]?.result.source };
  if (countOutcome(all, 'recorded') > 0) {
    const message = `No answer was compared with the baseline's, since a merge calls no judge. ${GIVE_TO_SHARDS}`;
    return { ...common, ...gap(message, 'on_partial_data', policy) };
  }
  // The checks of the evaluators say why, and which key allows it.
  if (countOutcome(all, 'unscored') > 0)
    return { ...common, ...smallGap('No pair of answers got a verdict.', 'on_partial_data', policy), isQuiet: true };
  const message =
    "No answer was compared, since the baseline has answered none of these questions. Keep the cases' ids and questions the same.";
  return { ...common, ...(isFiltered ? smallGap : gap)(message, 'on_missing_baseline', policy) };
}

/** A new case has its notice, and an error its check. An edit only warns, since the reviewer sees it. */
function checkLeftOut(all: CasePreference[], policy: Policy): CheckResult[] {
  const resultsWith = (wanted: Preference['outcome']): CasePreference['result'][] =>
    all.flatMap(({ outcome, result }) => (outcome === wanted ? result : []));
  const warns = (message: string): Explained => smallGap(message, 'on_missing_baseline', policy);
  const erroredBefore = resultsWith('errored').filter(({ status }) => status !== 'errored');
  return [
    ...checkOffenders(
      'edited_cases',
      resultsWith('edited'),
      { bad: 'with an edited question, and so not compared' },
      warns,
    ),
    ...checkOffenders(
      'unanswered_before',
      erroredBefore,
      { bad: 'with no answer in the baseline to compare with' },
      warns,
    ),
    ...checkOffenders(
      'uncompared_cases',
      resultsWith('recorded'),
      { bad: NOT_IN_SHARDS, remedy: GIVE_TO_SHARDS },
      (text) => gap(text, 'on_partial_data', policy),
    ),
  ];
}

/** Preferences that are tested together. */
interface Group {
  labels: Labels;
  /** Names a part that no labels do, such as "by tone". */
  part?: string;
  /** It only sharpens the test of the whole, and says nothing unless the whole has more losses than wins. */
  sharpens?: boolean;
  members: CasePreference[];
}

/** The whole is always reported. A part is reported where it lost by itself, since another's wins can hide that. */
function checkLosses(compared: CasePreference[], policy: Policy): CheckResult[] {
  const deciding = compared.filter(({ shown_only }) => !shown_only);
  const members = deciding.length > 0 ? deciding : compared;
  const tests = [{ labels: {}, members }, ...partsOf(members), ...largeOf(members, policy)].map((group) => ({
    group,
    ...signsOf(group.members),
  }));
  const pValues = tests.map(({ won, lost }) => mcNemar(won, lost));
  const adjusted = holm(pValues);
  const hasFallen = countOutcome(members, 'loss') > countOutcome(members, 'win');

  // A part with no labels would only say again what the whole does.
  const isSaid = ({ part }: Group): boolean => part !== undefined && (adjusted[0] ?? 1) <= levelOf(policy);

  return tests.flatMap(({ group, won, lost }, at): CheckResult[] => {
    const [p = 1, adjustedP = 1] = [pValues[at], adjusted[at]];
    const isWorse =
      lost > won && (hasFallen || !group.sharpens) && (!policy.significance || adjustedP <= levelOf(policy));
    if (at > 0 && (!isWorse || isSaid(group))) return [];
    const counts = describeCounts(group, won + lost);
    const chance = policy.significance ? ` (${formatPValue(adjustedP)})` : '';
    const ruling: Explained = isWorse
      ? {
          ...broken(deciding.length > 0 ? 'fail' : 'warn'),
          message: `The answers got worse: ${counts}${chance}.`,
        }
      : lost > won && deciding.length > 0
        ? { ...WITHIN_NOISE, message: `Losses outnumber wins, but that may be chance: ${counts}${chance}.` }
        : { ...MET, message: `Against the baseline's answers, ${counts}.` };
    return [
      {
        ...RULE,
        ...ruling,
        labels: group.labels,
        actual: countOutcome(group.members, 'loss'),
        samples: group.members.length,
        method: 'exact sign test',
        p_value: roundStatistic(p),
        adjusted_p_value: roundStatistic(adjustedP),
      },
    ];
  });
}

/** By model, by variant and by evaluator, where the run has several. */
function partsOf(members: CasePreference[]): Group[] {
  const split = (keyOf: (one: CasePreference) => string | undefined): [string, CasePreference[]][] => {
    const parts = [...groupBy(members, keyOf)];
    return parts.flatMap(([key, some]) => (key === undefined || parts.length === 1 ? [] : [[key, some]]));
  };
  return [
    ...split(({ result }) => result.model).map(([model, some]) => ({ labels: { model }, members: some })),
    ...split(({ result }) => result.variant).map(([variant, some]) => ({ labels: { variant }, members: some })),
    ...split(({ name }) => name).map(([name, some]) => ({ labels: {}, part: `by ${name}`, members: some })),
  ];
}

/**
 * Where answers vary from run to run, their small wins and losses can drown a few large losses. A part that is too
 * small to block is not tested, since it would only take from the others' share of the false alarms.
 */
function largeOf(members: CasePreference[], policy: Policy): Group[] {
  const large = members.filter((one) => isJudged(one) && one.clarity === CLEAREST);
  const [all = 0, some = 0] = [members, large].map(signsOf).map(({ won, lost }) => won + lost);
  const canBlock = policy.significance && 2 * mcNemar(0, some) <= levelOf(policy);
  return canBlock && some < all
    ? [{ labels: {}, part: 'where the difference is large', sharpens: true, members: large }]
    : [];
}

function levelOf(policy: Policy): number {
  return SHARE_OF_ALPHA * alphaOf(policy);
}

/** A case is one unit on however many models it ran, and so is a cluster of cases. A tie is no evidence either way. */
function signsOf(members: CasePreference[]): { won: number; lost: number } {
  const units = groupBy(members, ({ result: { id, observations } }) => {
    const cluster = observations[0]?.cluster;
    return cluster === undefined ? `case ${id}` : `cluster ${cluster}`;
  });
  const balances = [...units.values()].map((unit) => countOutcome(unit, 'win') - countOutcome(unit, 'loss'));
  return { won: balances.filter((one) => one > 0).length, lost: balances.filter((one) => one < 0).length };
}

function describeCounts({ part, members }: Group, units: number): string {
  const [wins, losses] = [countOutcome(members, 'win'), countOutcome(members, 'loss')];
  const counts = `${groupDigits(losses)} lost, ${groupDigits(wins)} won and ${groupDigits(members.length - wins - losses)} tied`;
  const weight = units === wins + losses ? '' : `, which count as ${plural(units, 'independent result')}`;
  return `${counts}${part === undefined ? '' : ` ${part}`}${weight}`;
}
