import type { ExpectedCall, WrittenEvaluator } from '../../policy/evaluator-file.ts';
import type { CheckPrint } from '../../report/check-print.ts';
import type { Evaluator } from './definition.ts';
import { decides, needsOf, uniqueNames } from './prepare.ts';
import { shortDigest } from './short-digest.ts';
import { type EvaluatorSpec, isWritten, type KnownAs } from './spec.ts';

const LONGEST_TEXT = 200;

/** The prints of the evaluators that have a say. `references` are the case's expected answers. */
export function printsOf(
  evaluators: Evaluator[],
  { references = [], salt, withText }: { references?: string[]; salt?: string; withText?: boolean } = {},
): CheckPrint[] {
  return printedForms(evaluators).flatMap((form) => {
    const { name, kind, value, basis, isOfReference, needsEach } = form;
    const { arguments: input, options, weights, unit, case_sensitive, literal, mode, turn } = form.settings;
    const place = mode === undefined && turn === undefined ? [] : [mode, turn];
    const items = isOfReference ? references : form.type === 'trajectory' ? [value] : [value].flat();
    // Each of these must hold by itself, where any one of the others will do.
    const isEach = items.length > 1 && Array.isArray(value) && needsEach;
    return (isEach ? items.map((item) => [item]) : [items]).map((anyOf): CheckPrint => {
      const [only] = anyOf;
      const hasText =
        withText && turn === undefined && anyOf.length === 1 && typeof only === 'string' && only.length <= LONGEST_TEXT;
      return {
        name,
        kind: kind === name ? undefined : kind,
        expects: anyOf.map((item) =>
          shortDigest([item, input, options, weights, unit, case_sensitive, literal, ...place], salt),
        ),
        text: hasText ? only : undefined,
        basis,
        floors: floorsOf(form.settings),
      };
    });
  });
}

/** For each print that has another name than its evaluator, the name of that evaluator. */
export function evaluatorsBehind(evaluators: Evaluator[]): Record<string, string> | undefined {
  if (!evaluators.some(({ written }) => isWritten(written) && keptForms(written))) return undefined;
  const renamed = printedForms(evaluators).filter(({ name, behind }) => name !== behind);
  return renamed.length > 0 ? Object.fromEntries(renamed.map(({ name, behind }) => [name, behind])) : undefined;
}

/** What a print is made from. */
interface Form {
  name: string;
  /** The evaluator that gives its verdict. */
  behind: string;
  type: EvaluatorSpec['type'];
  kind: string;
  value: unknown;
  isOfReference?: boolean;
  needsEach?: boolean;
  basis?: string;
  settings: Omit<WrittenEvaluator, 'type' | 'value'>;
}

/** Stored baselines know a case's `expected` and `expected_tools` by the prints of other evaluators, so those are kept. */
function printedForms(evaluators: Evaluator[]): Form[] {
  const forms = evaluators.filter(decides).flatMap((evaluator): (Form & { isKept?: boolean })[] => {
    const { name, written, threshold, required, negate, reliesOn } = evaluator;
    const common = { name, behind: name, basis: reliesOn.some(Boolean) ? shortDigest(reliesOn) : undefined };
    if (written.knownAs || !isWritten(written)) {
      const { kind = written.type, value, needsEach, ...settings }: Partial<KnownAs> = written.knownAs ?? {};
      return [{ ...common, type: written.type, kind, value, needsEach, settings }];
    }
    const kept = keptForms(written)?.map((one) => ({ ...formOf({ ...one, required, negate }), isKept: true }));
    return (kept ?? [formOf({ ...written, threshold })]).map((form) => ({ ...common, ...form }));
  });
  if (!forms.some(({ isKept }) => isKept)) return forms;
  const names = uniqueNames(forms.map(({ isKept, type, name }) => (isKept ? { type } : { type, name })));
  return forms.map((form, index) => ({ ...form, name: names[index] ?? form.name }));
}

function formOf(written: WrittenEvaluator): Omit<Form, 'name' | 'behind'> {
  const { type, value } = written;
  const kind = `${written.negate ? 'not ' : ''}${type}`;
  const isOfReference = needsOf(written).includes('reference') || Boolean(written.structure);
  return { type, kind, value, isOfReference, needsEach: EACH_MUST_HOLD.includes(kind), settings: written };
}

function keptForms({ type, value, negate, keepsPrintOf }: WrittenEvaluator): WrittenEvaluator[] | undefined {
  if (keepsPrintOf === 'tool_call')
    return (value as ExpectedCall[]).map((call) => ({
      type: 'tool_call',
      value: call.name,
      arguments: call.arguments,
    }));
  if (type !== 'expected' || negate) return undefined;
  const overall: WrittenEvaluator[] = keepsPrintOf ? [{ type: 'overall', threshold: 0.7 }] : [];
  return [...overall, { type: 'token_f1', threshold: 0.5 }];
}

const EACH_MUST_HOLD = ['contains_all', 'required_terms', 'forbidden_terms', 'not contains_any'];

function floorsOf(settings: Form['settings']): CheckPrint['floors'] {
  const { threshold = 1, required, negate, on, min, max, tolerance } = settings;
  const sign = negate ? -1 : 1;
  const floors = {
    ...(threshold !== 1 && { threshold: sign * threshold }),
    ...(required && { required: 1 }),
    ...(on === 'every_turn' && { reach: 1 }),
    ...(min !== undefined && { min: sign * min }),
    ...(max !== undefined && { max: -sign * max }),
    ...(tolerance !== undefined && {
      [String(tolerance).includes('%') ? 'relative tolerance' : 'tolerance']:
        -sign * Number.parseFloat(String(tolerance)),
    }),
  };
  return Object.keys(floors).length > 0 ? floors : undefined;
}
