import type { Source } from '../../base/source.ts';
import { listSome } from '../../base/text/words.ts';
import { type FieldMapping, type FieldSource, sourcesOf } from '../../measure/fields/field-mapping.ts';
import { quantityOf } from '../../measure/fields/native-fields.ts';
import type { ModelSettings } from '../../models/model-config.ts';
import { JUDGE_ROLES } from '../../policy/judge-config.ts';
import type { Scoring } from '../../policy/policy.ts';
import { DEFAULT_SCORING } from '../../policy/scoring.ts';
import type { CheckPrint } from '../../report/check-print.ts';
import { comparePrints } from './weakening.ts';

// The ways in which a policy can pass more by reading or scoring the same telemetry differently.

export interface Loosening {
  text: string;
  source?: Source;
}

export function compareFields(was: FieldMapping | undefined, now: FieldMapping | undefined): Loosening[] {
  const [before, after] = [sourcesOf(was), sourcesOf(now)];
  const fields = [...new Set([...before.keys(), ...after.keys()])];
  return fields
    .filter((field) => quantityOf(field) || /^(status|error|error_type|response)$/.test(field))
    .flatMap((field) => {
      const [from = {}, to = {}] = [before.get(field), after.get(field)];
      const words = (list: FieldSource['success'] = []): string[] => list.map((one) => String(one).toLowerCase());
      const excused = [
        ...words(to.success).filter((word) => !words(from.success).includes(word)),
        ...words(from.error).filter((word) => !words(to.error).includes(word)),
      ];
      const changed = (['from', 'unit', 'decimal'] as const).filter((key) => from[key] !== to[key]);
      return [
        ...(excused.length > 0
          ? [`the status ${listSome([...new Set(excused)].map((word) => `"${word}"`))} may now count as a success`]
          : []),
        ...changed.map(
          (key) =>
            `"${key}" of the field ${field} went from ${from[key] ?? 'its default'} to ${to[key] ?? 'its default'}`,
        ),
      ].map((text) => ({ text }));
    });
}

export function compareScoring(was: Scoring | undefined, now: Scoring = DEFAULT_SCORING): Loosening[] {
  if (!was)
    return now.sample_rate < 1 ? [{ text: `sample_rate went from 1 to ${now.sample_rate}`, source: now.source }] : [];
  const nameOf = (model?: ModelSettings): string => model?.api_model ?? model?.id ?? model?.provider ?? 'none';
  const countOf = ({ evaluators }: Scoring, type: string, isRequired?: boolean): number =>
    evaluators.filter((one) => one.type === type && (isRequired ? one.required : (one.weight ?? 1) > 0)).length;
  const texts = [
    now.sample_rate < was.sample_rate && `sample_rate went from ${was.sample_rate} to ${now.sample_rate}`,
    (now.threshold ?? 1) < (was.threshold ?? 1) && 'the threshold of scoring is lower',
    JSON.stringify(was.metrics?.weights) !== JSON.stringify(now.metrics?.weights) &&
      'the weights of the overall score were changed',
    (now.metrics?.threshold ?? 0.7) < (was.metrics?.threshold ?? 0.7) && 'the threshold of the overall score is lower',
    ...JUDGE_ROLES.map(
      (role) =>
        was[role] &&
        nameOf(was[role]) !== nameOf(now[role]) &&
        `the ${role} went from ${nameOf(was[role])} to ${nameOf(now[role])}`,
    ),
    ...[...new Set(was.evaluators.map(({ type }) => type))].map((type) =>
      countOf(now, type) < countOf(was, type)
        ? `the evaluator ${type} was removed`
        : countOf(now, type, true) < countOf(was, type, true) && `${type} is no longer required`,
    ),
  ];
  return texts.flatMap((text) => (text ? { text, source: now.source } : []));
}

/** A report keeps its policy's evaluators without their values, so an edit to one shows only in their prints. */
export function compareEvaluators(was: CheckPrint[] = [], now: CheckPrint[] = []): Loosening[] {
  const remaining = was.filter(({ name }) => now.some((print) => print.name === name));
  const { losses, edits } = comparePrints(remaining, now);
  return [
    ...losses.map((loss) => loss.replace(/^the check (.*) is gone$/, '$1 lost a term')),
    ...edits.map(({ what }) => what),
  ].map((text) => ({ text }));
}
