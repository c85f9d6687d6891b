import { plural } from '../../base/text/words.ts';
import type { Evaluate, Verdict } from '../evaluator.ts';
import { weightedMean } from '../quality/weighted-mean.ts';
import type { Evaluator } from './definition.ts';
import { evaluatorOf } from './prepare.ts';
import { measuresOf, verdictOn } from './score.ts';
import type { EvaluatorGroup } from './spec.ts';

/** A group is scored as an answer is, and then counts as one evaluator. */
export function groupOf(written: EvaluatorGroup, all: Evaluator[]): Evaluator {
  const members = all.filter(({ weight }) => weight > 0);
  const evaluate: Evaluate = async (answer) => {
    const verdicts: (Verdict & { weight: number; evaluator: Evaluator })[] = [];
    for (const member of members) {
      const verdict = await verdictOn(member, answer);
      verdicts.push({
        ...verdict,
        evaluator: member,
        weight: member.weight,
        reason: `${member.name}: ${verdict.reason}`,
      });
    }
    // A missing verdict counts as a perfect one, so that the group fails only where none could have saved it.
    const score = weightedMean(verdicts.map(({ score, weight }) => [score ?? 1, weight])) ?? 0;
    const first = verdicts.find(({ passed }) => passed === false);
    const passed = written.threshold === undefined ? !first : score >= written.threshold;
    const missing = verdicts.find((verdict) => verdict.score === null);
    if (passed && missing) return { score: null, reason: missing.reason, detail: missing.detail };
    const count = verdicts.filter((verdict) => verdict.passed).length;
    const reason = `${count} of ${plural(members.length, 'check')} passed.${first ? ` ${first.reason}` : ''}`;
    return { score, passed, reason, detail: first?.detail, measures: measuresOf(verdicts) };
  };
  return {
    ...evaluatorOf(written, 1, evaluate),
    judged: members.some(({ judged }) => judged),
    skipped: members.find(({ skipped }) => skipped)?.skipped,
    runsInPart: true,
    reliesOn: members.flatMap(({ reliesOn }) => reliesOn),
  };
}
