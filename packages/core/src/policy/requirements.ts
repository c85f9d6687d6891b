import type { Document } from '../base/documents/document.ts';
import { GateError } from '../base/errors.ts';
import { metricOf, parseLimitKey, REQUESTS } from '../measure/metrics/metrics.ts';
import { parseAmount, parseChange } from './amounts.ts';
import type { Limit, Requirements, Tolerance } from './policy.ts';
import type { LimitFile, LimitsFile, RegressionFile } from './policy-file.ts';

/** Reads one validated section of a policy, or a suite's `gates`. */
export function readRequirements({ value, sourceOf }: Document<LimitsFile | null | undefined>): Requirements {
  const { min_sample_size, regression = {}, ...limits } = value ?? {};

  const readLimit = (key: string, written: LimitFile): Limit => {
    const { bound, metric } = parseLimitKey(key) ?? { bound: 'min', metric: REQUESTS };
    const { limit, severity = 'fail' } = typeof written === 'object' ? written : { limit: written };
    const source = sourceOf([key]);
    return {
      metric: metric.name,
      bound,
      value: parseAmount(limit, { key, unit: metric.unit, source }),
      severity,
      source,
    };
  };

  const readTolerance = (key: string, written: RegressionFile[string]): Tolerance => {
    const { name, unit } = metricOf(key);
    const { tolerance, severity = 'fail' } = typeof written === 'object' ? written : { tolerance: written };
    const source = sourceOf(['regression', key]);
    return { metric: name, ...parseChange(tolerance, { key, unit, source }), severity, source };
  };

  const requirements: Requirements = {
    limits: Object.entries(limits).map(([key, written]) => readLimit(key, written as LimitFile)),
    regression: Object.entries(regression).map(([key, written]) => readTolerance(key, written)),
    min_sample_size: min_sample_size === undefined ? undefined : readLimit('min_sample_size', min_sample_size),
  };
  refuseRepeats(requirements.limits);
  refuseRepeats(requirements.regression);
  return requirements;
}

export function isWithin(actual: number, { bound, value }: Pick<Limit, 'bound' | 'value'>): boolean {
  return bound === 'max' ? actual <= value : actual >= value;
}

/** What makes two requirements the same one, so that the more specific replaces the other. */
export function requirementKey(requirement: Limit | Tolerance): string {
  return 'bound' in requirement ? `${requirement.bound}_${requirement.metric}` : requirement.metric;
}

export function inherit(parent: Requirements, own: Requirements): Requirements {
  const override = <T extends Limit | Tolerance>(inherited: T[], stated: T[]): T[] => [
    ...new Map([...inherited, ...stated].map((requirement) => [requirementKey(requirement), requirement])).values(),
  ];
  return {
    limits: override(parent.limits, own.limits),
    regression: override(parent.regression, own.regression),
    min_sample_size: own.min_sample_size ?? parent.min_sample_size,
  };
}

function refuseRepeats(requirements: (Limit | Tolerance)[]): void {
  const keys = requirements.map(requirementKey);
  const repeat = requirements.find((requirement, index) => keys.indexOf(requirementKey(requirement)) < index);
  if (repeat) throw new GateError(`${repeat.metric} is set twice, under two names. Keep one.`, repeat.source);
}
