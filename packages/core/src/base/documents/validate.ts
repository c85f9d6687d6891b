import type { ErrorObject, ValidateFunction } from 'ajv';
import { GateError } from '../errors.ts';
import { didYouMean, suggestType } from '../text/suggest.ts';
import { listSome, plural, truncate } from '../text/words.ts';
import { refuseDeepRecord } from '../values/nesting.ts';
import { conform } from './conform.ts';
import type { Document } from './document.ts';
import type { JsonSchema } from './json-schema.ts';

const TYPE_NAMES: Record<string, string> = {
  object: 'a map of keys and values',
  array: 'a list',
  string: 'text',
  number: 'a number',
  integer: 'a whole number',
  boolean: 'true or false',
};

/** Enough for all of a suite's keys. The hundreds of limits in a policy are only sampled. */
const MOST_KEYS_LISTED = 44;

/** Checks a hand-written file against its schema, and names the line, the fault and the remedy when it fails. */
export function validateDocument<T>(typed: Document, validate: ValidateFunction<T>): Document<T> {
  refuseDeepRecord(typed.value, typed.sourceOf([]));
  const { value, sourceOf } = conform(typed, validate.schema as JsonSchema);
  if (validate(value)) return { value, sourceOf };
  const { path, problem } = explainErrors(validate.errors ?? []);
  throw new GateError(problem, sourceOf(path));
}

/** A union reports an error for every branch. The deepest one is from the branch that the user meant. */
export function explainErrors(errors: ErrorObject[]): { path: string[]; problem: string } {
  const rank = ({ instancePath, keyword }: ErrorObject): number =>
    instancePath.split('/').length * 4 + ({ additionalProperties: 3, type: 1, anyOf: 0 }[keyword] ?? 2);
  const error = errors.reduce((best, next) => (rank(next) > rank(best) ? next : best));
  const path = error.instancePath
    .split('/')
    .slice(1)
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
  const place = path.length === 0 ? 'the file' : `"${path.join('.')}"`;
  const rivals = errors.filter(({ instancePath }) => instancePath === error.instancePath);
  const found = truncate(JSON.stringify(error.data) ?? 'nothing', 60);

  switch (error.keyword) {
    case 'additionalProperties': {
      const key: string = error.params.additionalProperty;
      const known = Object.keys(error.parentSchema?.properties ?? {}).filter((name) => name !== '$schema');
      const remedy =
        didYouMean(key, known) ||
        ` Use one of ${listSome(known, known.length > MOST_KEYS_LISTED ? 12 : MOST_KEYS_LISTED)}.`;
      return { path: [...path, key], problem: `unknown key "${key}" in ${place}.${remedy}` };
    }
    case 'required':
      return { path, problem: `${place} needs "${error.params.missingProperty}". Add it.` };
    case 'minItems':
      return { path, problem: `${place} needs at least ${plural(error.params.limit, 'item')}.` };
    case 'enum':
    case 'const': {
      const choices: string[] = rivals.flatMap(({ params }) => params.allowedValues ?? params.allowedValue ?? []);
      const problem = `${place} is ${found}, but must be one of ${[...new Set(choices)].join(', ')}.`;
      const suggest = path.at(-1) === 'type' ? suggestType : didYouMean;
      return { path, problem: problem + suggest(String(error.data), choices.map(String)) };
    }
    case 'type': {
      const types = new Set(rivals.flatMap(({ params }) => params.type ?? []).flatMap((t) => TYPE_NAMES[t] ?? []));
      const actual = error.data === null ? 'empty' : found;
      return { path, problem: `${place} is ${actual}, but must be ${[...types].join(' or ')}.` };
    }
    default:
      return { path, problem: `${place} ${error.message}.` };
  }
}
