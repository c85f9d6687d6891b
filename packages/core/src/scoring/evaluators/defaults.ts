import type { EvaluatorType, MetricsFile, WrittenEvaluator } from '../../policy/evaluator-file.ts';
import { runsUserCode } from '../../policy/evaluator-file.ts';
import type { Answer } from '../evaluator.ts';
import { foundNothing } from '../quality/groundedness.ts';
import { has, needsOf } from './prepare.ts';
import { compares, type EvaluatorSpec, isWritten } from './spec.ts';
import { EVALUATORS } from './table.ts';
import { isTermEvaluator } from './text.ts';

export const OVERALL_PARTS: EvaluatorType[] = ['relevance', 'groundedness', 'coverage', 'policy_compliance'];

type Row = Pick<Answer, 'contexts' | 'reference'>;

/** Adds the checks and the scores that a context or an expected answer makes possible. */
export function withDefaultEvaluators(
  own: readonly EvaluatorSpec[],
  row: Row,
  metrics: MetricsFile = {},
): EvaluatorSpec[] {
  let list = withMetrics(own, metrics);
  const lacks = (wanted: EvaluatorType): boolean => !own.some(({ type, name }) => type === wanted || name === wanted);
  const weighted = (): EvaluatorSpec[] => list.filter((spec) => (spec.weight ?? 1) > 0 && !compares(spec));
  const checksExpected =
    has(row, 'reference') && !own.some(({ type }) => type === 'expected') && !weighted().some(comparesWithExpected);
  let keepsPrintOf: WrittenEvaluator['keepsPrintOf'];

  if (row.contexts && (row.contexts.length === 0 || !foundNothing(row))) {
    list.push(...OVERALL_PARTS.filter(lacks).map((type) => ({ type, weight: 0 })));
    if (lacks('overall')) {
      // A judge does not displace the overall score, so that a run with no key still checks something.
      const isAlone = weighted().every((written) => isTermEvaluator(written) || callsModel(written));
      // It is harsh to a short answer that is right, so it gives way to the expected one, unless the user tuned it.
      const givesWay = checksExpected && Object.keys(metrics).length === 0;
      const decides = isAlone && !givesWay && !foundNothing(row);
      const mustPass = !decides && !givesWay && weighted().every((written) => leavesContentOpen(written));
      if (isAlone && givesWay) keepsPrintOf = 'overall';
      // Term rules are a part of the overall score, and must not count twice.
      if (decides) list = list.map((written) => (isPlainTermRule(written) ? { weight: 0, ...written } : written));
      const weight = Number(decides || (mustPass && weighted().length === 0));
      list.push({ type: 'overall', weight, ...(mustPass && { mustPass }), ...metrics });
    }
  }
  // Beside other checks it has no weight, so that it cannot lift their mean over a threshold.
  if (checksExpected) list.push({ type: 'expected', weight: Number(!weighted().length), mustPass: true, keepsPrintOf });
  if (has(row, 'reference') && lacks('token_f1')) list.push({ type: 'token_f1', weight: 0 });
  return list;
}

/** What an `overall` evaluator states for itself comes first. */
export function withMetrics<Spec extends EvaluatorSpec>(list: readonly Spec[], metrics?: MetricsFile): Spec[] {
  return list.map((written) => (written.type === 'overall' ? { ...metrics, ...written } : written));
}

/** A judge grades by its rubric alone, so one that asks only for politeness checks no expected answer. */
const ASKS_FOR_TRUTH = /\b(expected|reference|ideal|ground.truth|correct|accura|factual)/i;

/** The user's code is handed the expected answer. `context_recall` holds it against the context. */
function comparesWithExpected(written: EvaluatorSpec): boolean {
  if (!isWritten(written)) return false;
  const { type, negate, readsExpected, structure } = written;
  if (readsExpected || structure || runsUserCode(written)) return true;
  if (type === 'rubric') return ASKS_FOR_TRUTH.test(String(written.value));
  return !negate && type !== 'context_recall' && needsOf(written).includes('reference');
}

/** A ban or a limit is met by any nonsense, so it cannot take the place of a check on what is said. */
function leavesContentOpen(written: EvaluatorSpec): boolean {
  const { type, negate } = written;
  return Boolean(negate || LIMITS.includes(type) || isTermEvaluator(written) || callsModel(written));
}

const LIMITS: EvaluatorSpec['type'][] = ['length', 'latency', 'cost'];

function callsModel(spec: EvaluatorSpec): boolean {
  if (spec.type === 'group') return spec.members.every(callsModel);
  return Boolean(spec.type === 'function' ? spec.graders?.length : EVALUATORS[spec.type]?.calls);
}

const isPlainTermRule = (written: EvaluatorSpec): boolean => isTermEvaluator(written) && !written.negate;
