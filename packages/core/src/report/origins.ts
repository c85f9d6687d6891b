import { DEFAULT_EVAL_POLICY, DEFAULT_TASKS_POLICY, DEFAULT_TELEMETRY_POLICY } from '../policy/defaults.ts';
import type { Policy } from '../policy/policy.ts';
import type { Evidence } from './evidence.ts';
import type { Report } from './report.ts';

interface OriginDefaults {
  /** What one observation is. */
  subject: Report['subject'];
  /** The defaults. The limits for telemetry are sized for one call, and a task makes many. */
  policy: Policy;
}

export const ORIGINS: Readonly<Record<Evidence['origin'], OriginDefaults>> = {
  telemetry: { subject: 'telemetry', policy: DEFAULT_TELEMETRY_POLICY },
  tasks: { subject: 'tasks', policy: DEFAULT_TASKS_POLICY },
  suite: { subject: 'eval', policy: DEFAULT_EVAL_POLICY },
  saved: { subject: 'eval', policy: DEFAULT_EVAL_POLICY },
};
