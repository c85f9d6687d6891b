import { GateError } from '../../base/errors.ts';
import { suggestType } from '../../base/text/suggest.ts';
import { asText } from '../../base/values/values.ts';
import { measureOf, SCORE_PREFIX } from '../../measure/metrics/measures.ts';
import type { EvaluatorType, WrittenEvaluator } from '../../policy/evaluator-file.ts';
import type { Answer, Evaluate } from '../evaluator.ts';
import { type Definition, type Evaluator, type Need, type Surroundings, settingError } from './definition.ts';
import type { EvaluatorSpec } from './spec.ts';
import { EVALUATORS } from './table.ts';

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
  'verbatim',
  'normalForm',
  'knownAs',
];

export async function prepareEvaluator(
  written: EvaluatorSpec & WrittenEvaluator,
  surroundings: Surroundings,
): Promise<Evaluator> {
  const definition = definitionOf(written);
  const { type, negate, verbatim, knownAs } = written;
  const { calls = [], threshold = 1 } = definition;
  const skipped = whySkipped(written, definition, surroundings);
  const evaluate = await definition.prepare(written, surroundings);
  const evaluator = evaluatorOf(written, threshold, verbatim ? (answer) => evaluate(asGiven(answer)) : evaluate);
  return {
    ...evaluator,
    needs: needsOf(written),
    judged: calls.length > 0,
    skipped,
    measures: [...(measureOf(type) && !negate ? [type] : []), ...evaluator.measures],
    reliesOn: knownAs ? evaluator.reliesOn : await basisOf(written, definition, surroundings),
  };
}

/** What every kind of evaluator has, with the defaults filled in. */
export function evaluatorOf(written: EvaluatorSpec, usualThreshold: number, evaluate: Evaluate): Evaluator {
  const { type, name, knownAs, weight = 1, required = false, negate = false, threshold = usualThreshold } = written;
  const metric = name ?? knownAs?.metric;
  return {
    name: name ?? usualNameOf(written),
    type,
    weight,
    required,
    negate,
    threshold,
    needs: [],
    judged: false,
    measures: metric ? [`${SCORE_PREFIX}${metric}`] : [],
    reliesOn: knownAs?.code ?? [],
    written,
    evaluate,
  };
}

type Named = Pick<EvaluatorSpec, 'type' | 'name' | 'knownAs' | 'source'>;

const usualNameOf = ({ type, knownAs }: Named): string => knownAs?.metric ?? knownAs?.kind ?? type;

function asGiven(answer: Answer): Answer {
  const raw = answer.call?.raw;
  return raw ? { ...answer, response: asText(raw.output) } : answer;
}

export function needsOf({ type, value, structure }: WrittenEvaluator): Need[] {
  const { needs = [], defaultsToReference }: Partial<Definition> = EVALUATORS[type] ?? {};
  return defaultsToReference && value === undefined && structure === undefined ? ['reference'] : needs;
}

/** Whether it has a part in the verdict on an answer, if it runs. */
export function decides({ weight, required, written }: Evaluator): boolean {
  return weight > 0 || required || written.mustPass === true;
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
export function uniqueNames(list: readonly Named[]): string[] {
  const taken = new Set<string>();
  for (const { name, source } of list) {
    if (name === undefined) continue;
    if (name.trim() === '') throw new GateError('an evaluator has an empty name. Name it, or drop "name".', source);
    if (taken.has(name)) throw new GateError(`two evaluators are named "${name}". Rename one.`, source);
    taken.add(name);
  }
  return list.map((spec) => {
    if (spec.name !== undefined) return spec.name;
    const usual = usualNameOf(spec);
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
): Promise<unknown[]> {
  const file = namesFile && typeof value === 'string' ? await files?.readSource?.(value) : undefined;
  return [...calls.map((role) => judges.models.identities?.[role]), file?.replaceAll('\r\n', '\n')];
}
