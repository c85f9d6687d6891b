import { GateError } from '../../base/errors.ts';
import { suggestType } from '../../base/text/suggest.ts';
import { measureOf, SCORE_PREFIX } from '../../measure/metrics/measures.ts';
import type { EvaluatorType, WrittenEvaluator } from '../../policy/evaluator-file.ts';
import type { Answer, Evaluate } from '../evaluator.ts';
import { type Definition, type Need, type Surroundings, settingError } from './definition.ts';
import { shortDigest } from './short-digest.ts';
import { EVALUATORS } from './table.ts';

/** An evaluator that has been validated, with its defaults filled in. */
export interface Evaluator {
  /** Unique among the evaluators of one answer. */
  name: string;
  type: EvaluatorType;
  weight: number;
  required: boolean;
  negate: boolean;
  threshold: number;
  needs: Need[];
  /** It calls a model: a judge, an embedder or a checker. */
  judged: boolean;
  /** Why it does not run: the model that it calls has no key. */
  skipped?: string;
  /** Although it is skipped, it has parts that need no model, and those can fail it. */
  runsInPart?: boolean;
  /** The measures that take its score. */
  measures: string[];
  /** A digest of the models and the file that its verdicts depend on. */
  basis?: string;
  written: WrittenEvaluator;
  evaluate: Evaluate;
}

/** pangolin-eval allows `case_sensitive` on every evaluator, and so on none is it an error. */
const COMMON_SETTINGS = [
  'type',
  'name',
  'weight',
  'required',
  'negate',
  'threshold',
  'case_sensitive',
  'source',
  'filled',
  'on',
  'turn',
  'classes',
  'mustPass',
  'readsExpected',
  'structure',
  'keepsPrintOf',
];

export async function prepareEvaluator(written: WrittenEvaluator, surroundings: Surroundings): Promise<Evaluator> {
  const definition = definitionOf(written);
  const { type, name, weight = 1, required = false, negate = false } = written;
  const { calls = [], threshold = 1 } = definition;
  return {
    name: name ?? type,
    type,
    weight,
    required,
    negate,
    threshold: written.threshold ?? threshold,
    needs: needsOf(written),
    judged: calls.length > 0,
    skipped: whySkipped(written, definition, surroundings),
    measures: [...(measureOf(type) && !negate ? [type] : []), ...(name ? [`${SCORE_PREFIX}${name}`] : [])],
    written,
    evaluate: await definition.prepare(written, surroundings),
    basis: await basisOf(written, definition, surroundings),
  };
}

export function needsOf({ type, value, structure }: WrittenEvaluator): Need[] {
  const { needs = [], defaultsToReference }: Partial<Definition> = EVALUATORS[type] ?? {};
  return defaultsToReference && value === undefined && structure === undefined ? ['reference'] : needs;
}

/** Whether it has a part in the verdict on an answer, if it runs. */
export function decides({ weight, required, written }: Evaluator): boolean {
  return weight > 0 || required || written.mustPass === true;
}

/** What an adapter makes of a check from another tool's format. */
export interface AdaptedCheck extends Pick<Evaluator, 'evaluate' | 'judged' | 'skipped' | 'runsInPart'> {
  /** The models and the files that its verdicts depend on. */
  reliesOn: unknown[];
}

export function adaptedEvaluator(written: WrittenEvaluator, { reliesOn, ...check }: AdaptedCheck): Evaluator {
  const { type, weight = 1, threshold = 1, adapted } = written;
  return {
    ...check,
    name: adapted?.metric ?? adapted?.kind ?? type,
    type,
    weight,
    required: false,
    negate: false,
    threshold,
    needs: [],
    measures: adapted?.metric ? [`${SCORE_PREFIX}${adapted.metric}`] : [],
    basis: reliesOn.length > 0 ? shortDigest(reliesOn) : undefined,
    written,
  };
}

function definitionOf(written: WrittenEvaluator): Definition {
  const { type, source } = written;
  if (!isEvaluatorType(type)) {
    throw new GateError(
      `there is no evaluator "${type}".${suggestType(String(type), Object.keys(EVALUATORS))}`,
      source,
    );
  }
  if (written.on !== undefined && written.turn !== undefined)
    throw settingError(written, 'belongs to one turn, so it takes no "on". Move it to the case.');
  const own: string[] = EVALUATORS[type].settings ?? [];
  for (const [key, value] of Object.entries(written)) {
    if (value === undefined || COMMON_SETTINGS.includes(key) || own.includes(key)) continue;
    const remedy = own.length > 0 ? `Its own settings are: ${own.join(', ')}.` : 'For a lowest score, use "threshold".';
    throw settingError(written, `takes no "${key}". ${remedy}`);
  }
  return EVALUATORS[type];
}

function whySkipped(
  written: WrittenEvaluator,
  { calls = [] }: Definition,
  { judges }: Surroundings,
): string | undefined {
  const absent = calls.find((role) => !judges.models[role]);
  if (absent === 'checker')
    throw settingError(written, 'calls a model. Add "checker: { provider: local }" beside "evaluators".');
  if (absent) throw settingError(written, `calls a model. Name one under "${absent}", with its provider.`);
  const [why] = calls.flatMap((role) => judges.whyUnavailable(role) ?? []);
  if (why && written.required) throw settingError(written, `is required, but ${why}. Set it, or drop "required".`);
  return why;
}

/** A second `contains` becomes `contains_2`. A name that the user chose is never changed, so it must be unique. */
export function uniqueNames(list: readonly WrittenEvaluator[]): string[] {
  const taken = new Set<string>();
  for (const { name, source } of list) {
    if (name === undefined) continue;
    if (name.trim() === '') throw new GateError('an evaluator has an empty name. Name it, or drop "name".', source);
    if (taken.has(name)) throw new GateError(`two evaluators are named "${name}". Rename one.`, source);
    taken.add(name);
  }
  return list.map(({ name, type, adapted }) => {
    if (name !== undefined) return name;
    const usual = adapted?.metric ?? adapted?.kind ?? type;
    let free = usual;
    for (let count = 2; taken.has(free); count++) free = `${usual}_${count}`;
    taken.add(free);
    return free;
  });
}

export function isEvaluatorType(name: string): name is EvaluatorType {
  return Object.hasOwn(EVALUATORS, name);
}

export function has(answer: Pick<Answer, Need>, need: Need): boolean {
  // An empty list of contexts is a retrieval that found nothing, which can be scored.
  return need === 'contexts' ? answer.contexts !== undefined : /\S/.test(answer[need] ?? '');
}

async function basisOf(
  { value }: WrittenEvaluator,
  { calls = [], namesFile }: Definition,
  { judges, files }: Surroundings,
): Promise<string | undefined> {
  const file = namesFile && typeof value === 'string' ? await files?.readSource?.(value) : undefined;
  const parts = [...calls.map((role) => judges.models.identities?.[role]), file?.replaceAll('\r\n', '\n')];
  return parts.some(Boolean) ? shortDigest(parts) : undefined;
}
