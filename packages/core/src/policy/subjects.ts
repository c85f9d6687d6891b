// What a policy speaks of. A default gives way only to a written term on its own subject.

import { isJudgement } from '../measure/metrics/measures.ts';
import { isComparison, metricOf, NEWLY_FAILING } from '../measure/metrics/metrics.ts';
import type { Labels } from '../measure/observation.ts';
import { labelOf } from '../measure/summary/labels.ts';
import type { Limit, Policy, Requirements, Tolerance } from './policy.ts';
import { matchesPattern } from './resolve.ts';
import { leavesOf } from './rules.ts';

export type Subject = 'answers' | 'errors' | 'cost' | 'latency' | 'other';

/** A limit, a tolerance or a part of a rule. */
export interface WrittenTerm {
  subject: Subject;
  measure: string;
  /** It says nothing without a baseline. */
  compares: boolean;
}

export function subjectOf(metric: string): Subject {
  const { measure, unit } = metricOf(metric);
  if (measure === 'error' || measure === 'success') return 'errors';
  if (isJudgement(measure) || measure === NEWLY_FAILING.measure) return 'answers';
  return unit === 'usd' ? 'cost' : unit === 'ms' ? 'latency' : 'other';
}

/** No line of any file asks for a default. */
export function isDefault({ source }: Limit | Tolerance): boolean {
  return source === undefined;
}

/** What the user wrote that applies to the calls with these labels or, with none given, anywhere. */
export function writtenTerms({ global, sections, rules }: Policy, labels?: Labels): WrittenTerm[] {
  const applies = ([field, pattern]: [string, string]): boolean => {
    const value = labels && labelOf(labels, field);
    return !labels || (value !== undefined && matchesPattern(pattern, value));
  };
  const ofSections = sections.filter(({ field, pattern }) => applies([field, pattern]));
  const ofRules = rules.filter(({ where }) => Object.entries(where).every(applies));
  return [
    ...[global, ...ofSections].flatMap(termsIn),
    ...ofRules.flatMap(({ require }) => leavesOf(require).map((leaf) => termOf(leaf.metric, 'moves' in leaf))),
  ];
}

export function speaksOf(terms: WrittenTerm[], wanted: Subject): boolean {
  return terms.some(({ subject }) => subject === wanted);
}

/** `max_newly_failing`, or a tolerance on quality or the pass rate. */
export function speaksOfBrokenCases(terms: WrittenTerm[]): boolean {
  return terms.some(({ measure, compares }) => compares && ['newly_failing', 'quality', 'passed'].includes(measure));
}

function termsIn({ limits, regression }: Requirements): WrittenTerm[] {
  // A limit on how good a metric may be, such as `max_pass_rate`, does not say how bad it may be.
  const guardsWorse = ({ metric, bound }: Limit): boolean =>
    (metricOf(metric).worse === 'higher') === (bound === 'max');
  return [
    ...limits
      .filter((limit) => !isDefault(limit) && (guardsWorse(limit) || subjectOf(limit.metric) === 'other'))
      .map(({ metric }) => termOf(metric, isComparison(metric))),
    ...regression.filter((tolerance) => !isDefault(tolerance)).map(({ metric }) => termOf(metric, true)),
  ];
}

function termOf(metric: string, compares: boolean): WrittenTerm {
  return { subject: subjectOf(metric), measure: metricOf(metric).measure, compares };
}
