import { formatSource, GateError } from '../../base/errors.ts';
import { sortedEntries } from '../../base/maps.ts';
import { didYouMean } from '../../base/text/suggest.ts';
import { groupDigits, listSome, plural } from '../../base/text/words.ts';
import type { Policy } from '../../contract/policy/policy.ts';
import { measuresChecked } from '../../contract/policy/resolve.ts';
import type { Notice, Provenance } from '../../contract/report/report.ts';
import { sourcesOf } from '../../contract/telemetry/field-mapping.ts';
import { isCoreField, nativeKeyOf } from '../../contract/telemetry/native-fields.ts';
import { formatValue } from '../../measure/metrics/format.ts';
import type { Summary } from '../../measure/summary/summary.ts';
import { describeKeys, hintsFor, mappingLine, unrecognisedAdvice } from './mapping-hints.ts';
import { byPlace, type ReadLog } from './read-log.ts';

/** Throws where what was read cannot stand for the traffic. Otherwise, says what a reader of the report should know. */
export function reviewReading(log: ReadLog, policy: Policy, summary?: Summary): Notice[] {
  refuseUnrecognised(log, policy, summary);
  refuseMalformed(log, policy);
  refuseDeadMapping(log, policy);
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

function refuseUnrecognised({ files, keys }: ReadLog, policy: Policy, summary: Summary | undefined): void {
  const all = summary?.scopes[0];
  const checked = measuresChecked(policy);
  const matters = (measure: string): boolean => measure === 'error' || isCoreField(measure) || checked.has(measure);
  // A key such as `model` makes a record look native, though everything that could be gated has another name.
  const isUnmeasured =
    Boolean(all?.metrics.requests) &&
    !Object.keys(all?.measures ?? {}).some(matters) &&
    [...keys].some((key) => !nativeKeyOf(key));
  for (const [file, { unrecognised, unrecognisedKeys, formats }] of files) {
    if (unrecognised > 0 && formats.size === 0) throw new GateError(unrecognisedAdvice(unrecognisedKeys), { file });
    if (isUnmeasured && formats.has('native')) throw new GateError(unrecognisedAdvice(keys), { file });
  }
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
      'Mend them, or raise max_malformed_rate in the policy.',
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

function meaningNotices({ unfamiliarStatuses, unpricedModels, keys }: ReadLog, policy: Policy): Notice[] {
  const statuses = listSome(unfamiliarStatuses.names.map(quote), 10);
  const checked = measuresChecked(policy);
  const hints = hintsFor(keys, policy.fields).filter(({ field }) =>
    field === 'status' ? checked.has('error') || checked.has('success') : checked.has(field),
  );
  return [
    ...warnIf(
      unfamiliarStatuses.count > 0,
      `Counted as errors: ${plural(unfamiliarStatuses.count, 'record')} with the unfamiliar status ${statuses}. ` +
        'Say what each means in the policy: fields: { status: { success: [...], error: [...] } }.',
    ),
    ...warnIf(
      hints.length > 0,
      `Not read: ${listSome(hints.map(({ key }) => quote(key)))}. If that is what the policy should check, add ` +
        `fields: { ${hints.map(mappingLine).join(', ')} }, with the right unit.`,
    ),
    ...noteIf(
      unpricedModels.count > 0 && checked.has('cost_usd'),
      `No cost for ${plural(unpricedModels.count, 'call')}: the price of ${listSome(unpricedModels.names.map(quote))} ` +
        'is not known. Record cost_usd to gate on it.',
    ),
  ];
}

function leftOutNotices({ calls, undated, outsideWindow, steps, unfinished }: ReadLog): Notice[] {
  return [
    ...warnIf(unfinished > 0, `Left out ${plural(unfinished, 'model call')} that had not finished.`),
    ...noteIf(
      steps > 0,
      `Left out ${plural(steps, 'span')} of tasks and tools: the figures are of model calls only. To gate whole tasks, use llm-gate trace.`,
    ),
    ...warnIf(undated > 0, `Left out ${plural(undated, 'call')} with no timestamp to place in the time window.`),
    ...noteIf(outsideWindow > 0, `Outside the time window: ${groupDigits(outsideWindow)} of ${plural(calls, 'call')}.`),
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
