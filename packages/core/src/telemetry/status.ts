import { isBlank, readLabel, readYesOrNo } from '../base/values/values.ts';
import type { FieldSource } from '../measure/fields/field-mapping.ts';
import { matchesPattern } from '../policy/resolve.ts';
import { errorClassOf } from '../trace/task.ts';
import type { FieldSlots } from './field-slots.ts';
import { keyInYaml } from './mapping-hints.ts';
import { meaningOf } from './status-words.ts';

/** An unfamiliar status is refused, since either guess could decide the verdict. */
export type StatusClass = 'success' | 'error' | 'unfamiliar';

const ALL_OTHERS = '*';

/** The policy's lists come before the usual words. An empty status says nothing, unless a list names it. */
export function classifyStatus(status: string, mapped?: FieldSource): StatusClass | undefined {
  const listed = mapped && listedAs(status, mapped);
  if (listed) return listed;
  if (status === 'success' || status === 'ok') return 'success';
  if (isBlank(status)) return mapped && listedAs('', mapped);
  // A column in which nothing means success holds only errors.
  const othersFail = mapped?.error?.includes(ALL_OTHERS) || mapped?.success?.includes('');
  return meaningOf(status) ?? (othersFail ? 'error' : 'unfamiliar');
}

function listedAs(status: string, { success, error }: FieldSource): StatusClass | undefined {
  const matches = (value: unknown): boolean =>
    value !== ALL_OTHERS && matchesPattern(String(value).trim().toLowerCase(), status.toLowerCase());
  return error?.some(matches) ? 'error' : success?.some(matches) ? 'success' : undefined;
}

/** The message may be posted on a pull request, so it quotes a status only if that is one word. */
export function describeUnfamiliar(field: string, status: string, mapped?: FieldSource): string {
  const shown = /^[\p{L}\d_.-]{1,24}$/u.test(status) ? `, "${status}",` : '';
  const from = mapped?.from === undefined ? '' : `from: ${keyInYaml(mapped.from)}, `;
  return (
    `${field}${shown} is known neither as a success nor as a failure. ` +
    `Say which it is in the policy: fields: { status: { ${from}success: [...], error: [...] } }.`
  );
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

/** Whether a record's `error` field holds one. */
export function isError(value: unknown): boolean {
  return !isBlank(value) && !/^(false|f|no|0(\.0)?)$/i.test(readLabel(value) ?? '');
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

const EXCEPTION = /^[\w.]{1,70}(?:error|exception)\b/i;
const HTTP_CODE = /(?<=^|\b(?:http|status|code|error)\W{1,2})[45]\d\d\b/i;

/** The kinds that tell an outage from a fault of the application's own. */
const KINDS: [words: RegExp, type: string][] = [
  [/time.?out|timed|deadline/i, 'timeout'],
  [/rate.?limit|throttl|too many requests/i, 'rate_limit'],
  [/overload|unavail|exhaust|capacity|outage/i, 'unavailable'],
  [/connect|network|socket/i, 'connection_error'],
  [/server|upstream|provider|gateway|api.?error/i, 'server_error'],
];

/** Reports show an error's type, so a message in its place, which may quote a customer, is reduced to its class. */
export function errorTypeIn(text: string): string {
  const stated = errorClassOf(text) ?? (EXCEPTION.exec(text) ?? HTTP_CODE.exec(text))?.[0];
  return stated ?? KINDS.find(([words]) => words.test(text))?.[1] ?? 'other';
}

const NO_CAUSE = /^(|other|err|errors?|errored|exception|fail|failed|failure|unsuccessful)$/i;

/** A status such as `429` or `overloaded` says more than that the call failed. */
export function causeIn(status: string): string | undefined {
  if (NO_CAUSE.test(status) || meaningOf(status) !== 'error') return undefined;
  const cause = errorTypeIn(status);
  return NO_CAUSE.test(cause) ? undefined : cause;
}
