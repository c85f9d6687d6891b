import { getOrCreate } from '../../base/maps.ts';
import { roundStatistic } from '../../decision/significance.ts';
import type { ReadyCase } from '../../evals/ready.ts';
import { auroc, bestThreshold, kappa, type Rated } from '../../measure/statistics/agreement.ts';
import { momentsOf } from '../../measure/statistics/means.ts';
import { wilson } from '../../measure/statistics/rates.ts';
import { tidy } from '../../measure/summary/scope.ts';
import type { Agreement, EvaluatorAgreement, Mistakes, Share } from '../../report/calibration.ts';
import type { CaseResult } from '../../report/case-result.ts';
import { type Evaluator, settingError } from '../../scoring/evaluators/definition.ts';
import { reaches } from '../../scoring/evaluators/score.ts';
import type { Labelled } from './verdicts.ts';

const ALPHA = 0.05;

/** One evaluator, held against one verdict. */
interface Trial extends Labelled {
  evaluator: Evaluator;
}

interface Judged extends Trial, Rated {
  passed: boolean;
  /** It fails whatever the threshold. */
  isVetoed: boolean;
}

/** Scores the saved answers with each evaluator alone, by the path that a run takes, and compares with the verdicts. */
export async function measureAgreement(
  labelled: Labelled[],
  isAskedFor: (evaluator: Evaluator) => boolean,
  run: (cases: ReadyCase[]) => Promise<CaseResult[]>,
): Promise<EvaluatorAgreement[]> {
  const all = labelled.flatMap((row) => row.one.evaluators.map((evaluator): Trial => ({ ...row, evaluator })));
  // The metrics that every row gets by default are of interest only where no other is named.
  const trials = all.some(({ evaluator }) => isAskedFor(evaluator))
    ? all.filter(({ evaluator }) => isAskedFor(evaluator))
    : all.filter(({ evaluator }) => evaluator.type !== 'policy_compliance');
  const skipped = trials.find(({ evaluator }) => evaluator.skipped)?.evaluator;
  if (skipped) throw settingError(skipped.written, `cannot be calibrated: ${skipped.skipped}. Set it.`);

  // With no threshold to reach, only a veto fails an answer. A negation turns on the threshold, and keeps it.
  const alone = trials.map(({ one, evaluator }) => ({
    ...one,
    threshold: undefined,
    evaluators: [{ ...evaluator, weight: 1, threshold: evaluator.negate ? evaluator.threshold : 0 }],
  }));
  const results = await run(alone);

  const byName = new Map<string, { judged: Judged[]; unscored: EvaluatorAgreement['unscored'] }>();
  for (const [at, trial] of trials.entries()) {
    const { name, negate, threshold } = trial.evaluator;
    const { judged, unscored } = getOrCreate(byName, name, () => ({ judged: [], unscored: [] }));
    const { status, quality, reasons } = results[at] ?? {};
    const isVetoed = status === 'failed';
    if (quality === undefined) unscored.push({ id: trial.one.id, reason: reasons?.[name] ?? 'No answer was saved.' });
    else
      judged.push({ ...trial, score: quality, isVetoed, passed: !isVetoed && (negate || reaches(quality, threshold)) });
  }
  return [...byName].map(([name, { judged, unscored }]) => ({ name, ...describeEvaluator(judged), unscored }));
}

function describeEvaluator(judged: Judged[]): Omit<EvaluatorAgreement, 'name' | 'unscored'> {
  const idsOf = (isGood: boolean): string[] =>
    judged.filter((row) => row.isGood === isGood && row.passed !== isGood).map(({ one }) => one.id);
  const thresholds = [...new Set(judged.map(({ evaluator }) => evaluator.threshold))];
  const best = judged.every(({ score }) => score === 0 || score === 1)
    ? undefined
    : bestThreshold(judged.map((row) => (row.isVetoed ? { ...row, score: 0 } : row)));
  return {
    threshold: thresholds.length === 1 ? (thresholds[0] ?? null) : null,
    ...agreementOf(judged),
    best:
      best === undefined
        ? null
        : {
            threshold: best,
            ...mistakesOf(judged.map((row) => ({ ...row, passed: !row.isVetoed && row.score >= best }))),
          },
    ...(judged.some(({ group }) => group !== undefined) && byGroup(judged)),
    disagreements: { bad_passed: idsOf(false), good_failed: idsOf(true) },
  };
}

function byGroup(judged: Judged[]): Pick<EvaluatorAgreement, 'groups' | 'macro_auroc'> {
  const members = new Map<string, Judged[]>();
  for (const row of judged) getOrCreate(members, row.group ?? '', () => []).push(row);
  const groups = [...members].map(([name, rows]) => ({ name, ...agreementOf(rows) }));
  const areas = groups.flatMap((group) => group.auroc ?? []);
  return { groups, macro_auroc: areas.length > 0 ? tidy(momentsOf(areas).mean) : null };
}

function agreementOf(judged: Judged[]): Agreement {
  const mistakes = mistakesOf(judged);
  const [bad, good] = [mistakes.bad_passed, mistakes.good_failed].map(
    (one) => one && { hits: one.count, count: one.of },
  );
  const area = auroc(judged);
  return {
    scored: judged.length,
    ...mistakes,
    kappa: bad && good ? tidy(kappa(bad, good)) : null,
    auroc: area === undefined ? null : tidy(area),
  };
}

function mistakesOf(judged: Judged[]): Mistakes {
  const shareOf = (isGood: boolean): Share | null => {
    const rows = judged.filter((row) => row.isGood === isGood);
    if (rows.length === 0) return null;
    const count = rows.filter(({ passed }) => passed !== isGood).length;
    const { value, low, high } = wilson({ hits: count, count: rows.length }, ALPHA);
    return { count, of: rows.length, share: tidy(value), low: roundStatistic(low), high: roundStatistic(high) };
  };
  return { bad_passed: shareOf(false), good_failed: shareOf(true) };
}
