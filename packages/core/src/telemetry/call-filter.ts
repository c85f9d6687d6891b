import { GateError } from '../base/errors.ts';
import { didYouMean } from '../base/text/suggest.ts';
import { listSome } from '../base/text/words.ts';
import type { Labels } from '../measure/observation.ts';
import { labelOf } from '../measure/summary/labels.ts';
import { matchesPattern } from '../policy/resolve.ts';
import type { TrafficSelection, Where } from '../report/selection.ts';
import type { LoggedCall } from './format.ts';
import { addName, addWhereValue, type ReadLog } from './read-log.ts';
/** Which calls a run looks at. */
export interface CallSelection {
  route?: string;
  where?: Where;
  /** In milliseconds since the epoch. A call at `since` is inside the window, and one at `until` is outside. */
  since?: number;
  until?: number;
}

export function hasWindow({ since, until }: CallSelection): boolean {
  return (since ?? until) !== undefined;
}

/** Whether the run looks at the call. The log is told either way. */
export function selects(selection: CallSelection, { labels, timestamp }: LoggedCall, log: ReadLog): boolean {
  const { route, where, since = Number.NEGATIVE_INFINITY, until = Number.POSITIVE_INFINITY } = selection;
  const isMatch = !where || matchesWhere(where, labels, log);
  if (route !== undefined && labels.route !== route) addName(log.otherRoutes, labels.route);
  else if (!isMatch) log.unmatched += 1;
  else if (timestamp === undefined) {
    if (!hasWindow(selection)) return true;
    log.undated += 1;
  } else if (timestamp < since || timestamp >= until) log.outsideWindow += 1;
  else {
    log.first = Math.min(log.first, timestamp);
    log.last = Math.max(log.last, timestamp);
    return true;
  }
  return false;
}

function matchesWhere(where: Where, labels: Labels, log: ReadLog): boolean {
  let isMatch = true;
  for (const [field, patterns] of Object.entries(where)) {
    const value = labelOf(labels, field);
    if (value !== undefined) addWhereValue(log, field, value);
    isMatch &&= value !== undefined && patterns.some((pattern) => matchesPattern(pattern, value));
  }
  return isMatch;
}

/** A misspelt field would otherwise read as an application with no traffic. */
export function refuseUnknownFields({ where = {} }: CallSelection, { whereValues, keys, calls }: ReadLog): void {
  const field = Object.keys(where).find((name) => !whereValues.has(name));
  if (field === undefined || calls === 0) return;
  const known = [...keys].sort();
  const remedy =
    didYouMean(field, known) ||
    ` Record it, or select by another field${known.length > 0 ? `: ${listSome(known, 12)}` : ''}.`;
  throw new GateError(`calls are to be selected by "${field}", which no record has.${remedy}`);
}

export function selectionOf(selection: CallSelection, { first, last }: ReadLog): TrafficSelection | undefined {
  const [from, to] = [first, last].map((time) => new Date(time).toJSON() ?? undefined);
  const found = { where: selection.where, windowed: hasWindow(selection) || undefined, first: from, last: to };
  return Object.values(found).some(Boolean) ? found : undefined;
}
