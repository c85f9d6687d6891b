import type { ExpectedCall, WrittenEvaluator } from '../../policy/evaluator-file.ts';
import type { CheckPrint } from '../../report/check-print.ts';
import { decides, type Evaluator, needsOf, uniqueNames } from './prepare.ts';
import { shortDigest } from './short-digest.ts';

const LONGEST_TEXT = 200;

/** The prints of the evaluators that have a say. `references` are the case's expected answers. */
export function printsOf(
  evaluators: Evaluator[],
  { references = [], salt, withText }: { references?: string[]; salt?: string; withText?: boolean } = {},
): CheckPrint[] {
  return printedForms(evaluators).flatMap((evaluator) => {
    const { name, type, negate, needs, basis, written } = evaluator;
    const { value, arguments: input, options, weights, unit, case_sensitive, literal, mode, turn } = written;
    const place = mode === undefined && turn === undefined ? [] : [mode, turn];
    const kind = written.adapted?.kind ?? `${negate ? 'not ' : ''}${type}`;
    const items =
      needs.includes('reference') || written.structure ? references : type === 'trajectory' ? [value] : [value].flat();
    // Each of these must hold by itself, where any one of the others will do.
    const isEach =
      items.length > 1 && Array.isArray(value) && (written.adapted?.needsEach ?? EACH_MUST_HOLD.includes(kind));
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
        floors: floorsOf(evaluator),
      };
    });
  });
}

/** For each print that has another name than its evaluator, the name of that evaluator. */
export function evaluatorsBehind(evaluators: Evaluator[]): Record<string, string> | undefined {
  const renamed = printedForms(evaluators).filter(({ name, behind }) => name !== behind);
  return renamed.length > 0 ? Object.fromEntries(renamed.map(({ name, behind }) => [name, behind])) : undefined;
}

/** Stored baselines know a case's `expected` and `expected_tools` by the prints of other evaluators, so those are kept. */
function printedForms(evaluators: Evaluator[]): (Evaluator & { behind: string })[] {
  const forms = evaluators.filter(decides).flatMap((evaluator) => {
    const kept = keptForms(evaluator.written)?.map((written) => ({
      ...evaluator,
      written,
      type: written.type,
      needs: needsOf(written),
      threshold: written.threshold ?? 1,
    }));
    return (kept ?? [evaluator]).map((form) => ({ ...form, behind: evaluator.name, isKept: kept !== undefined }));
  });
  if (!forms.some(({ isKept }) => isKept)) return forms;
  const names = uniqueNames(forms.map(({ isKept, type, name }) => (isKept ? { type } : { type, name })));
  return forms.map((form, index) => ({ ...form, name: names[index] ?? form.name }));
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

function floorsOf({ threshold, required, negate, written }: Evaluator): CheckPrint['floors'] {
  const { min, max, tolerance } = written;
  const sign = negate ? -1 : 1;
  const floors = {
    ...(threshold !== 1 && { threshold: sign * threshold }),
    ...(required && { required: 1 }),
    ...(written.on === 'every_turn' && { reach: 1 }),
    ...(min !== undefined && { min: sign * min }),
    ...(max !== undefined && { max: -sign * max }),
    ...(tolerance !== undefined && {
      [String(tolerance).includes('%') ? 'relative tolerance' : 'tolerance']:
        -sign * Number.parseFloat(String(tolerance)),
    }),
  };
  return Object.keys(floors).length > 0 ? floors : undefined;
}
