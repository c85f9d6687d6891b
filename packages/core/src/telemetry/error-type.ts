import { errorClassOf } from '../trace/task.ts';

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
