import { foldName } from '../../base/documents/shape.ts';
import { readLabel } from '../../base/values/values.ts';
import type { Policy } from '../../contract/policy/policy.ts';
import { cohortFields } from '../../contract/policy/resolve.ts';
import type { Labels } from '../../measure/observation.ts';
import type { LabelsFile } from './suite-file.ts';

export const LABEL_FIELDS = [
  'route',
  'feature',
  'workflow',
  'environment',
  'prompt_version',
  'customer_user_hash',
] as const;

export function labelsOf(written: LabelsFile): Labels {
  const labels = { ...written.labels };
  for (const field of LABEL_FIELDS) if (written[field]) labels[field] = written[field];
  return labels;
}

/** As in telemetry, any other column or variable becomes a label when the policy groups by it. */
export function withCohorts<T extends { labels: Labels; vars: Record<string, unknown> }>(
  cases: T[],
  policy: Policy | undefined,
): T[] {
  const fields = policy ? cohortFields(policy) : [];
  if (fields.length === 0) return cases;
  return cases.map((one) => {
    const found = fields.flatMap((field) => {
      const [, value] = Object.entries(one.vars).find(([name]) => foldName(name) === foldName(field)) ?? [];
      const label = readLabel(value);
      return label === undefined ? [] : [[field, label]];
    });
    return { ...one, labels: { ...Object.fromEntries(found), ...one.labels } };
  });
}
