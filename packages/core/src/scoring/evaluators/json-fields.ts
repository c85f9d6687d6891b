import { isRecord } from '../../base/fields.ts';
import { listSome, plural, truncate } from '../../base/text/words.ts';
import { isSameValue } from '../../base/values/exact-json.ts';
import type { WrittenEvaluator } from '../../policy/evaluator-file.ts';
import type { Evaluate, Verdict } from '../evaluator.ts';
import { parseJson } from '../parse-json.ts';
import { settingError } from './definition.ts';
import { onJson } from './json.ts';

/** One value that is not a list or an object with something in it. A side that lacks it has `undefined`. */
interface Field {
  path: string;
  expected: unknown;
  actual: unknown;
}

/** The share of the fields, of either side, that have the same value on both. */
export function jsonFields(written: WrittenEvaluator): Evaluate {
  const stated = typeof written.value === 'string' ? structureIn(written.value) : written.value;
  if (written.value !== undefined && typeof stated !== 'object') {
    throw settingError(written, 'needs a "value" that is an object or a list, or none to use the expected answer.');
  }
  return (answer) => {
    const wanted = stated ?? structureIn(written.structure ?? answer.reference ?? '');
    if (!wanted) return { score: null, reason: 'The expected answer is not a JSON object or list.' };
    return onJson(() => compareFields(wanted, parseJson(answer.response), written.filled))(answer);
  };
}

/** With `asText`, an expected text may stand for any value, since a template gives only text. */
export function compareFields(wanted: unknown, given: unknown, asText = false): Verdict {
  const isSame = ({ expected, actual }: Field): boolean =>
    canonical(expected) === canonical(actual) ||
    isSameValue(expected, actual) ||
    (asText && typeof expected === 'string' && expected === JSON.stringify(actual));
  const fields = fieldsIn(wanted, given, '');
  const wrong = fields.filter((field) => !isSame(field));
  const right = fields.length - wrong.length;
  return {
    score: right / fields.length,
    reason: `The answer has ${right} of ${plural(fields.length, 'field')} right.`,
    detail: wrong.length > 0 ? `${listSome(wrong.map(describe), 8)}.` : undefined,
  };
}

/** A list or an object is compared whole only where it is empty. */
function canonical(value: unknown): unknown {
  return typeof value === 'string' || typeof value === 'object' ? JSON.stringify(value).normalize() : value;
}

export function structureIn(text: string): object | undefined {
  // Most answers are prose, and a parse that fails is slow.
  return /^\s*[[{]/.test(text) ? (parseJson(text) as object | undefined) : undefined;
}

/** Objects are matched by key and lists by place. Whatever is under a key that was not expected counts once. */
function fieldsIn(expected: unknown, actual: unknown, path: string): Field[] {
  if (typeof expected !== 'object' || expected === null) return [{ path, expected, actual }];
  const isList = Array.isArray(expected);
  const isAlike = isList ? Array.isArray(actual) : isRecord(actual);
  const [wanted, given] = [new Map(Object.entries(expected)), new Map(Object.entries(isAlike ? Object(actual) : {}))];
  const keys = [...new Set([...wanted.keys(), ...given.keys()])];
  if (keys.length === 0) return [{ path, expected, actual }];
  const pathOf = (key: string): string => (isList ? `${path}[${key}]` : path ? `${path}.${key}` : key);
  return keys.flatMap((key) => fieldsIn(wanted.get(key), given.get(key), pathOf(key)));
}

function describe({ path, expected, actual }: Field): string {
  const show = (value: unknown): string => truncate(JSON.stringify(value), 60);
  if (actual === undefined) return `${path} is missing`;
  if (expected === undefined) return `${path} was not expected`;
  return `${path || 'The value'} is ${show(actual)} and not ${show(expected)}`;
}
