import type { Labels } from '../measure/observation.ts';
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
