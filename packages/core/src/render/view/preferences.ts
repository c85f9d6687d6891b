// How the answers fared against the baseline's, and how far the judge can be trusted with that.

import { groupDigits, plural } from '../../base/text/words.ts';
import { formatValue } from '../../measure/metrics/format.ts';
import { mcNemar } from '../../measure/statistics/rates.ts';
import { type CaseResult, resultNamer } from '../../report/case-result.ts';
import {
  countOutcome,
  isCompared,
  isJudged,
  type Judged,
  PREFERENCE,
  type Preference,
} from '../../report/preference.ts';
import type { Report } from '../../report/report.ts';
import type { Block, CaseFinding } from './blocks.ts';
import { exchangeOf } from './exchange.ts';

type Entry = Preference & { result: CaseResult };

export function preferenceBlocks(report: Report): Block[] {
  const entries = (report.cases ?? []).flatMap((result) =>
    result.quarantined ? [] : (result.preferences ?? []).map((one): Entry => ({ ...one, result })),
  );
  if (entries.length === 0) return [];
  const judged = entries.flatMap((one) => (isJudged(one) ? one : []));
  return [
    { kind: 'cases', items: findingsOf(entries, report), few: 3 },
    { kind: 'note', items: [describeTotals(entries), describeOrder(judged), describeLength(judged, report)].flat() },
  ];
}

/** The losses with the clearest first, and then the pairs that got no verdict. */
function findingsOf(entries: Entry[], report: Report): CaseFinding[] {
  const nameOf = resultNamer(report.cases ?? []);
  const hasSeveral = new Set(entries.map(({ name }) => name)).size > 1;
  const checks = report.checks.filter(({ metric }) => metric === PREFERENCE || metric === 'loss_rate');
  const describe = ({ name, result }: Entry, state: string) => ({
    state: hasSeveral ? `${state} by ${name}` : state,
    name: nameOf(result),
    reason: briefReasonOf(result, name),
    source: result.source,
    result,
  });
  const losses = entries
    .flatMap((one) => (one.outcome === 'loss' ? one : []))
    .sort((a, b) => (b.clarity ?? 0) - (a.clarity ?? 0))
    .map(
      (one): CaseFinding => ({
        ...describe(one, 'lost'),
        tone: checks.some(({ status }) => status === 'fail') ? 'fail' : 'warn',
        // Some answers lose in any run of a model that is not deterministic.
        isInView: checks.some(({ status }) => status !== 'pass'),
        exchange: (longest) => exchangeOf(one.result, longest),
      }),
    );
  // A missing key is one finding, and not one for each case.
  const skipped = report.judge?.unavailable?.flatMap(({ evaluators }) => evaluators) ?? [];
  const unscored = entries
    .filter(({ outcome, name }) => outcome === 'unscored' && !skipped.includes(name))
    .map(
      (one): CaseFinding => ({ ...describe(one, 'not compared'), tone: 'warn', isInView: report.decision !== 'go' }),
    );
  return [...losses, ...unscored];
}

/** Without its first sentence, which says no more than "lost" does. */
export function briefReasonOf({ reasons }: CaseResult, name: string): string | undefined {
  return reasons?.[name]?.replace(/^The judge preferred .*? orders\. /, '');
}

function describeTotals(entries: Entry[]): string[] {
  const compared = entries.filter(isCompared).length;
  if (compared === 0) return [];
  const count = (outcome: Preference['outcome']): number => countOutcome(entries, outcome);
  const identical = count('identical') > 0 ? ` (${groupDigits(count('identical'))} identical)` : '';
  const rest = compared < entries.length ? `, and ${groupDigits(entries.length - compared)} not compared` : '';
  const ties = plural(count('tie') + count('identical'), 'tie');
  return [
    `Against the baseline's answers: ${plural(count('win'), 'win')}, ${plural(count('loss'), 'loss', 'losses')}, ${ties}${identical}${rest}.`,
  ];
}

function describeOrder(judged: Judged[]): string[] {
  if (judged.length === 0) return [];
  const swayed = judged.filter(({ leant_to }) => leant_to).length;
  const toFirst = judged.filter(({ leant_to }) => leant_to === 'first').length;
  const share = `${groupDigits(swayed)} of ${plural(judged.length, 'judged pair')} (${formatValue(swayed / judged.length, 'share')})`;
  const lean =
    swayed > 0 ? `, ${groupDigits(toFirst)} of them towards the answer shown first. Those count as ties` : '';
  return [`The order of the answers changed the verdict in ${share}${lean}.`];
}

function describeLength(judged: Judged[], { policy }: Report): string[] {
  const [longer = 0, shorter = 0] = [true, false].map(
    (wanted) => judged.filter((one) => one.longer_won === wanted).length,
  );
  if (longer + shorter === 0) return [];
  const tends = 2 * mcNemar(Math.min(longer, shorter), Math.max(longer, shorter)) <= 1 - policy.confidence;
  const reading = tends
    ? `so the ${longer > shorter ? 'longer' : 'shorter'} one tends to win. Check that it deserves to`
    : 'which may be chance';
  return [`The longer answer won ${groupDigits(longer)} of ${plural(longer + shorter, 'decided pair')}, ${reading}.`];
}
