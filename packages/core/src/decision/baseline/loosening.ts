import { formatPair, formatTolerance } from '../../measure/metrics/format.ts';
import { metricOf } from '../../measure/metrics/metrics.ts';
import type { Labels } from '../../measure/observation.ts';
import { describeLabels, labelsKey } from '../../measure/summary/scope.ts';
import { acceptanceKey, describeAcceptance } from '../../policy/exceptions.ts';
import type { Effect, Limit, Policy, Quarantine, Requirements, Tolerance } from '../../policy/policy.ts';
import { requirementKey } from '../../policy/requirements.ts';
import { requirementsFor, sectionFor } from '../../policy/resolve.ts';
import { isDefault, subjectOf } from '../../policy/subjects.ts';
import { compareFields, compareScoring, type Loosening } from './loosened-reading.ts';

const STRICTNESS: Record<Effect, number> = { pass: 0, warn: 1, fail: 2 };

/** What each key does, at its strictest, until it is written. */
const UNWRITTEN = {
  on_missing_baseline: 'fail',
  on_partial_data: 'fail',
  on_missing_secrets: 'fail',
  on_weakened_cases: 'warn',
  on_creep: 'warn',
} as const;

/** Every way in which `now` lets through what `was` would have stopped. `seen` are the labels of the run's scopes. */
export function findLoosenings(was: Policy, now: Policy, seen: Labels[]): Loosening[] {
  const ofAllTraffic = compareRequirements(was.global, now.global);
  const known = new Set(ofAllTraffic.map(({ text }) => text));
  const named = [...was.sections, ...now.sections].map(({ field, pattern }) => ({ [field]: pattern }));
  const places = new Map([...named, ...seen].map((labels) => [labelsKey(labels), labels]));
  const reported = new Set<string>();

  const ofSections = [...places.values()].flatMap((labels): Loosening[] => {
    const [before, after] = [sectionFor(was, labels), sectionFor(now, labels)];
    // Every route under the same two patterns would repeat what the patterns have said.
    const pairing = JSON.stringify([before?.field, before?.pattern, after?.field, after?.pattern]);
    if ((!before && !after) || reported.has(pairing)) return [];
    reported.add(pairing);
    const place = describeLabels(labels);
    if (!after) return [{ text: `${place} is no longer named, so its limits no longer apply exactly` }];
    return compareRequirements(requirementsFor(was, labels), requirementsFor(now, labels))
      .filter(({ text }) => !known.has(text))
      .map(({ text, source }) => ({ text: `${text} for ${place}`, source }));
  });
  return [
    ...ofAllTraffic,
    ...ofSections,
    ...compareRules(was, now),
    ...compareExceptions(was, now),
    ...compareSettings(was, now),
    ...compareFields(was.fields, now.fields),
    ...compareScoring(was.scoring, now.scoring),
  ];
}

function compareRequirements(was: Requirements, now: Requirements): Loosening[] {
  const entries = ({ limits, regression, min_sample_size }: Requirements): [string, Limit | Tolerance][] => [
    ...limits.map((limit): [string, Limit] => [requirementKey(limit), limit]),
    ...regression.map((tolerance): [string, Tolerance] => [`the tolerance on ${tolerance.metric}`, tolerance]),
    ...(min_sample_size ? [['min_sample_size', min_sample_size] as [string, Limit]] : []),
  ];
  const current = new Map(entries(now));
  return entries(was).flatMap(([name, before]) => {
    const after = current.get(name);
    // A default on errors or answers goes only when a written term takes its place.
    if (!after && isDefault(before) && ['errors', 'answers'].includes(subjectOf(before.metric))) return [];
    const change = after ? describeLoosening(before, after) : 'was removed';
    return change ? { text: `${name} ${change}`, source: after?.source } : [];
  });
}

function describeLoosening(before: Limit | Tolerance, after: Limit | Tolerance): string | undefined {
  const { unit, worse } = metricOf(before.metric);
  if ('bound' in before && 'bound' in after) {
    const isLooser = before.bound === 'max' ? after.value > before.value : after.value < before.value;
    if (isLooser) return `went from ${formatPair(before.value, after.value, unit).join(' to ')}`;
  }
  if ('amount' in before && 'amount' in after && (after.amount > before.amount || after.relative !== before.relative)) {
    return `went from ${formatTolerance(before, unit, worse)} to ${formatTolerance(after, unit, worse)}`;
  }
  return STRICTNESS[after.severity] < STRICTNESS[before.severity] ? 'now only warns' : undefined;
}

function compareRules(was: Policy, now: Policy): Loosening[] {
  return was.rules.flatMap(({ name, require, where, severity }) => {
    const rule = now.rules.find((candidate) => candidate.name === name);
    if (!rule) return { text: `the rule "${name}" was removed` };
    const isSame = JSON.stringify([require, where]) === JSON.stringify([rule.require, rule.where]);
    if (isSame && STRICTNESS[rule.severity] >= STRICTNESS[severity]) return [];
    return { text: `the rule "${name}" ${isSame ? 'now only warns' : 'was changed'}`, source: rule.source };
  });
}

function compareExceptions(was: Policy, now: Policy): Loosening[] {
  const accepted = new Set(was.accept?.map(acceptanceKey));
  const isKnown = ({ case: pattern, until }: Quarantine): boolean =>
    (was.quarantine ?? []).some((old) => old.case === pattern && (old.until ?? 'never') >= (until ?? 'never'));
  return [
    ...(now.accept ?? [])
      .filter((entry) => !accepted.has(acceptanceKey(entry)))
      .map((entry) => ({ text: `it now accepts ${describeAcceptance(entry)}`, source: entry.source })),
    ...(now.quarantine ?? [])
      .filter((entry) => !entry.expired && !isKnown(entry))
      .map((entry) => ({
        text: `it now quarantines ${entry.case}${entry.until ? ` until ${entry.until}` : ''}`,
        source: entry.source,
      })),
  ];
}

function compareSettings(was: Policy, now: Policy): Loosening[] {
  const looser = {
    confidence: now.confidence > was.confidence,
    significance: now.significance && !was.significance,
    max_malformed_rate: now.max_malformed_rate > was.max_malformed_rate,
    on_inconclusive: STRICTNESS[now.on_inconclusive] < STRICTNESS[was.on_inconclusive],
  };
  const settings = (Object.keys(looser) as (keyof typeof looser)[]).filter((key) => looser[key]);
  const cohorts = was.cohorts.filter(({ field }) => !now.cohorts.some((cohort) => cohort.field === field));
  const effects = (Object.keys(UNWRITTEN) as (keyof typeof UNWRITTEN)[])
    .map((key) => ({ key, from: was[key] ?? UNWRITTEN[key], to: now[key] ?? UNWRITTEN[key] }))
    .filter(({ from, to }) => STRICTNESS[to] < STRICTNESS[from]);
  return [
    ...effects.map(({ key, from, to }) => ({ text: `${key} went from ${from} to ${to}` })),
    ...(now.cluster_by !== undefined && now.cluster_by !== was.cluster_by
      ? [{ text: `cluster_by is now ${now.cluster_by}, which may leave fewer units to compare` }]
      : []),
    ...settings.map((key) => ({ text: `${key} went from ${was[key]} to ${now[key]}` })),
    ...cohorts.map(({ field }) => ({ text: `the cohort ${field} was removed` })),
  ];
}
