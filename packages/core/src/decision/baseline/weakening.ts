import { foldText, includesText } from '../../base/text/fold.ts';
import { truncate } from '../../base/text/words.ts';
import type { CaseResult } from '../../report/case-result.ts';
import { type CasePrint, type CheckPrint, evaluatorOf } from '../../report/check-print.ts';
import { decidingPreferences } from '../../report/preference.ts';

// Tells a better answer from an easier test.

type Side = Pick<CaseResult, 'status'> & Partial<CaseResult>;

interface Comparison {
  /** Checks that are gone or have lower settings, each in words. */
  losses: string[];
  /** Checks that now expect something else, or rest on another judge or file. */
  edits: { was: CheckPrint; now: CheckPrint; what: string }[];
}

/** What a setting is worth where it is not written. Any other is no bound at all. */
const USUAL_FLOORS: Record<string, number> = { threshold: 1, required: 0, tolerance: 0, 'relative tolerance': 0 };
const WANTS_TEXT = /^(keyword|contains|contains_any|contains_all|required_terms)$/;
const BANS_TEXT = /^(forbidden_terms|not (keyword|contains|contains_any))$/;

/** How the case got easier between two runs, or `undefined` if it did not. */
export function weakeningOf(was: Side, now: Side): string | undefined {
  const isFixed = was.status === 'failed' && now.status === 'passed';
  const isSameAnswer = was.response !== undefined && was.response === now.response;
  if (!was.test || !now.test) {
    // A report of release 1 has no prints.
    const gone =
      now.scores && was.failed?.find((name) => name !== 'non_empty' && !Object.hasOwn(now.scores ?? {}, name));
    if (gone) return `the check ${gone} is gone`;
    // It held an answer to the expected one by these scores, which fail a right answer in a sentence.
    const isRescored = was.failed?.every((name) => name === 'token_f1' || name === 'overall') && now.scores?.expected;
    return isFixed && isSameAnswer && !isRescored && !now.repeats && !now.finish
      ? 'the same answer now passes'
      : undefined;
  }

  const { losses, edits } = comparePrints(was.test.checks, now.test.checks, was.test);
  const [loss] = losses;
  if (loss) return loss;
  if (decidingPreferences(now).length < decidingPreferences(was).length) return 'a preference no longer counts';
  if ((now.test.threshold ?? 1) < (was.test.threshold ?? 1)) return 'its threshold is lower';
  if (neededShare(now) < neededShare(was)) return 'fewer of its repeats must pass';
  if (now.status !== 'passed') return undefined;

  // An edit to a check that passed matters only if the new answer might have failed the old one.
  const edit = edits.find(({ was: old, now: fresh }) => {
    if (was.failed?.includes(evaluatorOf(old, was.test))) return isFixed && holdsFor(old, now.response) !== true;
    return old.basis === fresh.basis && !isSameAnswer && holdsFor(old, now.response) === false;
  });
  if (edit) return `it passes after ${edit.what}`;
  // Under a threshold, a new check that is easy to pass lifts the mean over the one that still fails.
  const stillFails = was.failed?.every((name) => (now.scores?.[name] ?? 1) <= (was.scores?.[name] ?? 0));
  return isFixed && now.test.threshold !== undefined && stillFails && !now.repeats
    ? 'it passes after the weights of its checks changed'
    : undefined;
}

/** Pairs each earlier check with a present one of its kind: first the same or a stricter one, then any that is left. */
export function comparePrints(before: CheckPrint[], after: CheckPrint[], test?: CasePrint): Comparison {
  const free = new Set(after);
  const take = (was: CheckPrint, fits: (now: CheckPrint) => boolean): CheckPrint | undefined => {
    const now = [...free].find((one) => familyOf(one) === familyOf(was) && fits(one));
    if (now) free.delete(now);
    return now;
  };
  const same = before.map((was) => take(was, (now) => now.expects.every((one) => was.expects.includes(one))));
  const kept = before.map((was, index) => same[index] ?? take(was, (now) => isWithinText(now, was)));

  const comparison: Comparison = { losses: [], edits: [] };
  for (const [index, was] of before.entries()) {
    const now = kept[index] ?? take(was, (one) => one.name === was.name) ?? take(was, () => true);
    const name = evaluatorOf(was, test);
    const lower = now && lowerFloorOf(was, now);
    if (!now) comparison.losses.push(`the check ${name}${was.text ? ` for "${truncate(was.text, 40)}"` : ''} is gone`);
    else if (lower)
      comparison.losses.push(
        lower === 'required' ? `${name} is no longer required` : `the ${lower} of ${name} is looser`,
      );
    else if (!kept[index] && (isWithinText(was, now) || was.expects.every((one) => now.expects.includes(one)))) {
      comparison.losses.push(`${name} accepts more than it did`);
    } else if (!kept[index]) comparison.edits.push({ was, now, what: `what ${name} expects was changed` });
    else if (was.basis !== now.basis)
      comparison.edits.push({ was, now, what: `the judge or the file of ${name} was changed` });
  }
  return comparison;
}

const kindOf = ({ name, kind = name }: CheckPrint): string => kind;

/** Writing a keyword as a `contains` evaluator changes nothing. */
function familyOf(print: CheckPrint): string {
  return kindOf(print).replace(/(keyword|contains_all|contains_any)$/, 'contains');
}

/** Whether their texts show that `strict` passes only what `loose` passes. */
function isWithinText(strict: CheckPrint, loose: CheckPrint): boolean {
  if (strict.text === undefined || loose.text === undefined || strict.text === loose.text) return false;
  if (WANTS_TEXT.test(kindOf(strict))) return includesText(strict.text, loose.text);
  return BANS_TEXT.test(kindOf(strict)) && includesText(loose.text, strict.text);
}

/** Whether an earlier check would pass this answer, where its text allows that to be told. */
function holdsFor(print: CheckPrint, response: string | undefined): boolean | undefined {
  if (print.text === undefined || response === undefined) return undefined;
  const kind = kindOf(print);
  if (kind === 'exact') return foldText(response).trim() === foldText(print.text).trim();
  if (!WANTS_TEXT.test(kind) && !BANS_TEXT.test(kind)) return undefined;
  return includesText(response, print.text) === WANTS_TEXT.test(kind);
}

function lowerFloorOf(was: CheckPrint, now: CheckPrint): string | undefined {
  const sign = kindOf(was).startsWith('not ') ? -1 : 1;
  const floorOf = ({ floors }: CheckPrint, key: string): number =>
    floors?.[key] ?? sign * (USUAL_FLOORS[key] ?? Number.NEGATIVE_INFINITY);
  return Object.keys({ ...was.floors, ...now.floors }).find((key) => floorOf(now, key) < floorOf(was, key));
}

function neededShare({ repeats }: Side): number {
  return repeats?.needed === undefined ? 1 : repeats.needed / repeats.total;
}
