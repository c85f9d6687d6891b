import { countWarnings } from '@llm-gate/core/render';
import type { Report } from '@llm-gate/core/report';
import type { Settings } from './inputs/settings.ts';

/** Whether the report is one to act on: a no-go, or a warning where warnings fail the step. */
export function isFailure(report: Report, failOn: Settings['failOn']): boolean {
  return report.decision === 'no-go' || (failOn === 'warning' && countWarnings(report) > 0);
}

export function failsStep(report: Report, failOn: Settings['failOn']): boolean {
  // One part of a suite decides nothing: a pass rate can fail in a shard and hold in the whole.
  return failOn !== 'never' && !report.shard && isFailure(report, failOn);
}
