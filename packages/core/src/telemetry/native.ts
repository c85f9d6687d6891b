import type { Labels, Observation } from '../observation.ts';
import { readQuantity } from './numbers.ts';
import { classifyStatus } from './status.ts';
import { readLabel } from './values.ts';

const readNumber = (value: unknown, field: string, max?: 1): number | undefined =>
  readQuantity(value, field, max ? 'share' : 'number', {});

/** One model call as users record it. Any other scalar field can be a cohort. */
export interface TelemetryRecord {
  timestamp?: string | number;
  route?: string;
  model?: string;
  provider?: string;
  tenant?: string;
  status?: string | number;
  error_type?: string | null;
  latency_ms?: number | null;
  ttft_ms?: number | null;
  input_tokens?: number | null;
  output_tokens?: number | null;
  cost_usd?: number | null;
  case_id?: string | number;
  quality?: number | null;
  prompt?: string;
  response?: string;
  contexts?: string[];
  [field: string]: unknown;
}

export function readNativeRecord(record: Record<string, unknown>, fields: readonly string[]): Observation {
  const labels: Labels = {};
  for (const field of ['route', 'model', ...fields]) {
    const value = readLabel(record[field] ?? record[`${field}_id`] ?? record[`${field}_selected`]);
    if (value !== undefined) labels[field] = value;
  }
  const status = readLabel(record.status);
  return {
    labels,
    status: status === undefined ? undefined : classifyStatus(status) === 'success' ? 'success' : 'error',
    error_type: readLabel(record.error_type),
    latency_ms: readNumber(record.latency_ms, 'latency_ms'),
    ttft_ms: readNumber(record.ttft_ms, 'ttft_ms'),
    input_tokens: readNumber(record.input_tokens ?? record.tokens_in, 'input_tokens'),
    output_tokens: readNumber(record.output_tokens ?? record.tokens_out, 'output_tokens'),
    cost_usd: readNumber(record.cost_usd ?? record.estimated_cost_usd, 'cost_usd'),
    case_id: readLabel(record.case_id),
    quality: readNumber(record.quality, 'quality', 1),
  };
}
