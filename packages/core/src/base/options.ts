import { GateError } from './errors.ts';
import { isRecord } from './fields.ts';
import { didYouMean } from './text/suggest.ts';

/** Plain JavaScript has no compiler to catch a misspelt `policy`, which would pass under the default limits. */
export function checkOptions<T extends object>(options: T, known: readonly (keyof T & string)[]): void {
  if (!isRecord(options)) throw new GateError(`the options must be one object, such as { ${known[0]}: … }.`);
  const stray = Object.keys(options).find((name) => !known.some((one) => one === name));
  if (stray === undefined) return;
  throw new GateError(`there is no option "${stray}".${didYouMean(stray, known) || ` Use ${known.join(', ')}.`}`);
}
