import { formatSource, GateError } from '../base/errors.ts';
import { sortedEntries } from '../base/maps.ts';
import { didYouMean } from '../base/text/suggest.ts';
import { groupDigits, listSome, plural } from '../base/text/words.ts';
import { sourcesOf } from '../measure/fields/field-mapping.ts';
import { nativeKeyOf } from '../measure/fields/native-fields.ts';
import { formatValue } from '../measure/metrics/format.ts';
import { PRICE_TABLE } from '../models/vendor-data.ts';
import type { Policy } from '../policy/policy.ts';
import { measuresChecked } from '../policy/resolve.ts';
import { speaksOf, writtenTerms } from '../policy/subjects.ts';
import type { Notice, Provenance } from '../report/report.ts';
import { type FileLog, hasField, hasFigure } from './file-log.ts';
import { describeKeys, type Hint, hintsFor, mappingBlock, mappingLine, unreadAdvice } from './mapping-hints.ts';
import { byPlace, type ReadLog } from './read-log.ts';

/** Throws where what was read cannot stand for the traffic. Otherwise, says what a reader of the report should know. */
export function reviewReading(log: ReadLog, policy: Policy, isGated = false): Notice[] {
  refuseFile(log, ({ unrecognised, formats }) => unrecognised > 0 && formats.size === 0);
  refuseMalformed(log, policy);
  refuseDeadMapping(log, policy);
  if (isGated) refuseFile(log, givesNothing);
  if (isGated) refuseHalfRead(log, policy);
  if (log.undated > 0 && log.undated === log.calls - log.otherRoutes.count - log.unmatched) {
    throw new GateError(
      'a time window was asked for, but no record has a timestamp. Drop the window, or name the field in the policy: ' +
        'fields: { timestamp: YOUR_FIELD }.',
    );
  }
  return [...faultNotices(log), ...meaningNotices(log, policy), ...leftOutNotices(log)];
}

export function pricesUsed({ prices }: ReadLog): Provenance['prices'] {
  if (prices.size === 0) return undefined;
  return sortedEntries(prices).map(([, { model, name, url, updated_at }]) => ({
    model,
    source: name,
    url,
    updated_at,
  }));
}

function refuseFile({ files }: ReadLog, isUnread: (file: FileLog) => boolean): void {
  for (const [name, file] of sortedEntries(files))
    if (isUnread(file)) throw new GateError(unreadAdvice(file), { file: name });
}

/** A key such as `model` or `status` makes a record look native, though everything that could be gated has another name. */
function givesNothing(file: FileLog): boolean {
  const { formats, fields, records, tool, holdsLists, keys } = file;
  if (formats.size !== 1 || !formats.has('native') || hasFigure(file)) return false;
  // The status of a whole document is not that of a call.
  if (tool || (records === 1 && holdsLists)) return true;
  // With no field at all, the records may be the tracer's tasks and tools.
  return !hasField(file, 'status') && (fields > 0 || !keys.has('kind'));
}

/** A limit of the user's own fails when nothing measured it. The default limits step aside, which would give a go. */
function refuseHalfRead({ files }: ReadLog, policy: Policy): void {
  for (const [name, file] of sortedEntries(files)) {
    const canPrice = (['input_tokens', 'output_tokens', 'model'] as const).every((field) => hasField(file, field));
    const hints = hintsThatMatter(file, policy).filter(({ field }) =>
      policy.is_default
        ? field !== 'cost_usd' || !canPrice
        : field === 'status' && !speaksOf(writtenTerms(policy), 'errors'),
    );
    if (hints.length === 0) continue;
    const keys = listSome(hints.map(({ key }) => quote(key)));
    const problem = `not read: ${keys}, so the default limits cannot be checked. ${policy.is_default ? 'Write a policy that says' : 'Say in the policy'} which is which:`;
    throw new GateError(`${problem}\n${mappingBlock(hintsFor(file, policy.fields))}`, { file: name });
  }
}

/** The keys that were not read, and that look like what the policy checks, or like what would price it. */
function hintsThatMatter(file: FileLog, policy: Policy): Hint[] {
  if (!file.formats.has('native') && !file.formats.has('mapped')) return [];
  const checked = measuresChecked(policy);
  const hints = hintsFor(file, policy.fields);
  const hasTokens = hasField(file, 'input_tokens') || hints.some(({ field }) => field === 'input_tokens');
  const needsPrice = checked.has('cost_usd') && !hasField(file, 'cost_usd');
  return hints.filter(({ field }) => {
    // Errors are checked under every policy.
    if (field === 'status') return true;
    return checked.has(field) || (needsPrice && (field.endsWith('_tokens') || (field === 'model' && hasTokens)));
  });
}

function refuseMalformed({ files, malformed, faults, trailing }: ReadLog, { max_malformed_rate: limit }: Policy): void {
  const total = [...files.values()].reduce((sum, { records }) => sum + records, malformed);
  const [only] = trailing;
  if (total === 0 && only) throw new GateError(`${only.problem}, and there is no other. Export it again.`, only.source);
  if (malformed === 0 || (malformed / total <= limit && malformed < total)) return;
  const [first, ...others] = faults;
  const share = `${formatValue(malformed / total, 'share')}, and the limit is ${formatValue(limit, 'share')}`;
  const lines = [
    `${first?.problem}.`,
    ...others.map(({ source, problem }) => `  ${formatSource(source)}: ${problem}.`),
    `Malformed: ${groupDigits(malformed)} of ${plural(total, 'record')}. That is ${share}. ` +
      (malformed < total ? 'Fix them, or raise max_malformed_rate in the policy.' : 'Fix them.'),
  ];
  throw new GateError(lines.join('\n'), first?.source);
}

/** A misspelt column would leave its field unmeasured. Only the type of an error may well be in no record. */
function refuseDeadMapping({ keys }: ReadLog, { fields, file }: Policy): void {
  if (keys.size === 0) return;
  const supplied = new Set([...keys].map((key) => nativeKeyOf(key)?.field ?? key));
  for (const [field, { from }] of sourcesOf(fields)) {
    if (from === undefined || keys.has(from) || supplied.has(field) || field === 'error_type') continue;
    const remedy = didYouMean(from, keys) || ` The records have ${describeKeys(keys)}.`;
    const problem = `fields takes ${field} from "${from}", which no record has.${remedy}`;
    throw new GateError(problem, file === undefined ? undefined : { file });
  }
}

function faultNotices({ malformed, faults, trailing }: ReadLog): Notice[] {
  const named = faults.map(({ source, problem }) => `${formatSource(source)} (${problem})`).join(', ');
  const more = malformed > faults.length ? ` and ${groupDigits(malformed - faults.length)} more` : '';
  return [
    ...warnIf(malformed > 0, `Left out ${plural(malformed, 'malformed line')}: ${named}${more}.`),
    ...trailing
      .toSorted(byPlace)
      .flatMap(({ source, problem }) => warnIf(true, `Left out ${formatSource(source)}: ${problem}.`)),
  ];
}

function meaningNotices({ unpricedModels, files }: ReadLog, policy: Policy): Notice[] {
  const found = sortedEntries(files).flatMap(([, file]) => hintsThatMatter(file, policy));
  const hints = found.filter(({ field }, index) => found.findIndex((hint) => hint.field === field) === index);
  return [
    ...warnIf(
      hints.length > 0,
      `Not read: ${listSome(hints.map(({ key }) => quote(key)))}. If that is what the policy should check, add ` +
        `fields: { ${hints.map(mappingLine).join(', ')} }, with the right unit.`,
    ),
    ...noteIf(
      unpricedModels.count > 0,
      `No cost for ${plural(unpricedModels.count, 'call')}: the price of ${listSome(unpricedModels.names.map(quote))} ` +
        `is not in ${PRICE_TABLE}. Record cost_usd to gate on it.`,
    ),
  ];
}

function leftOutNotices({ calls, undated, outsideWindow, steps, unfinished, spans, spanCalls }: ReadLog): Notice[] {
  return [
    ...warnIf(unfinished > 0, `Left out ${plural(unfinished, 'model call')} that had not finished.`),
    ...noteIf(
      steps > 0,
      `Left out ${plural(steps, 'span')} of tasks and tools: the figures are of model calls only. To gate whole tasks, use llm-gate trace.`,
    ),
    ...warnIf(undated > 0, `Left out ${plural(undated, 'call')} with no timestamp to place in the time window.`),
    ...noteIf(outsideWindow > 0, `Outside the time window: ${groupDigits(outsideWindow)} of ${plural(calls, 'call')}.`),
    ...warnIf(
      spans > 0 && spanCalls === 0,
      `Found ${plural(spans, 'span')}, but no finished model call. Export the spans of the model client too: ` +
        'they have gen_ai.*, llm.* or ai.* attributes.',
    ),
  ];
}

function quote(name: string): string {
  return `"${name}"`;
}

function warnIf(condition: boolean, message: string): Notice[] {
  return condition ? [{ level: 'warning', message }] : [];
}

function noteIf(condition: boolean, message: string): Notice[] {
  return condition ? [{ level: 'info', message }] : [];
}
