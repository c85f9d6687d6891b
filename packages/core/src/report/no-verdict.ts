import { GateError, isGateError } from '../base/errors.ts';
import type { Report } from './report.ts';

/** The run gave no verdict, and what it did measure is worth keeping: it was paid for, or can be a baseline. */
export class NoVerdictError extends GateError {
  readonly report: Report;

  constructor(problem: string, report: Report) {
    super(problem);
    this.report = report;
  }
}

export function reportOfError(error: unknown): Report | undefined {
  return isGateError(error) ? (error as Partial<NoVerdictError>).report : undefined;
}
