import { isBlank, readLabel, readYesOrNo } from '../../base/values/values.ts';
import type { FieldSource } from '../../contract/telemetry/field-mapping.ts';
import type { FieldSlots } from './field-slots.ts';

const SUCCESS = /^(success|ok|cached|2\d\d(\.0| ok)?)$/i;
const KNOWN_ERROR = /^(error|errored|failure|failed|timeout|rate_limited|cancell?ed|denied|degraded|[45]\d\d(\.0)?)$/i;

/** An unfamiliar status is an error too, but the user is told of it. */
export type StatusClass = 'success' | 'error' | 'unfamiliar';

/** The policy's lists come before the usual words. An empty status says nothing, unless a list names it. */
export function classifyStatus(status: string, mapped?: FieldSource): StatusClass | undefined {
  if (mapped) {
    const isListed = (value: unknown): boolean => String(value).trim().toLowerCase() === status.toLowerCase();
    if (mapped.error?.some(isListed)) return 'error';
    if (mapped.success?.some(isListed)) return 'success';
  }
  if (status === '') return undefined;
  if (status === 'success' || SUCCESS.test(status)) return 'success';
  return KNOWN_ERROR.test(status) ? 'error' : 'unfamiliar';
}

/** What a record says of its outcome, in its status or in a yes or no such as `success`. */
export function statusWordOf({ status, success }: FieldSlots['core']): string {
  const word = wordOf(status.value);
  if (word === 'success') return word;
  if (status.mapped?.from !== undefined) {
    // Under another name, `true` may as well mean that the call failed.
    const isFlag =
      !status.mapped.success && !status.mapped.error && /(success(ful)?|succeeded|\bok|_ok)$/i.test(status.key);
    return isFlag ? flagWordOf(word) : word;
  }
  if (word === '') return isBlank(success.value) ? '' : flagWordOf(wordOf(success.value));
  // A request may get its 200, and fail all the same.
  if (success.value !== undefined && /^2\d\d/.test(word) && readYesOrNo(success.value) === false) return 'error';
  return word;
}

/** An object in place of a word, such as an error's details, is a status all the same. */
function wordOf(value: unknown): string {
  return typeof value === 'object' && value !== null ? '(an object)' : (readLabel(value) ?? '');
}

function flagWordOf(word: string): string {
  // As PostgreSQL and pandas write them.
  const isYes = readYesOrNo(word.replace(/^(t|y|1\.0)$/i, '1').replace(/^(f|n|0\.0)$/i, '0'));
  return isYes === undefined ? word : isYes ? 'success' : 'error';
}
