import { hashOf } from '../../base/digest.ts';
import type { CheckPrint } from '../../contract/evaluators/check-print.ts';
import type { Evaluator } from './prepare.ts';

const DIGEST_LENGTH = 8;
const LONGEST_TEXT = 200;

/** `salt` keeps one word from having the same digest in every case and project. */
export function shortDigest(value: unknown, salt = ''): string {
  return hashOf(salt + JSON.stringify(value)).slice(0, DIGEST_LENGTH);
}

/** The prints of the evaluators that have a say. `references` are the case's expected answers. */
export function printsOf(
  evaluators: Evaluator[],
  { references = [], salt, withText }: { references?: string[]; salt?: string; withText?: boolean } = {},
): CheckPrint[] {
  return evaluators
    .filter(({ weight, required }) => weight > 0 || required)
    .flatMap((evaluator) => {
      const { name, type, negate, needs, basis, written } = evaluator;
      const { value, arguments: input, options, weights, unit, case_sensitive, literal, mode, turn } = written;
      const place = mode === undefined && turn === undefined ? [] : [mode, turn];
      const kind = written.adapted?.kind ?? `${negate ? 'not ' : ''}${type}`;
      const items = needs.includes('reference') ? references : type === 'trajectory' ? [value] : [value].flat();
      // Each of these must hold by itself, where any one of the others will do.
      const isEach =
        items.length > 1 && Array.isArray(value) && (written.adapted?.needsEach ?? EACH_MUST_HOLD.includes(kind));
      return (isEach ? items.map((item) => [item]) : [items]).map((anyOf): CheckPrint => {
        const [only] = anyOf;
        const hasText =
          withText &&
          turn === undefined &&
          anyOf.length === 1 &&
          typeof only === 'string' &&
          only.length <= LONGEST_TEXT;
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
