import { fieldsOf } from './fields.ts';
import type { Source } from './source.ts';

/** The gate could not evaluate, and the user can fix the cause. Shown without a stack trace, with exit code 2. */
export class GateError extends Error {
  override readonly name = 'GateError';
  readonly source: Source | undefined;

  /** `problem` says what is wrong and what to do about it. */
  constructor(problem: string, source?: Source, options?: { cause?: unknown }) {
    super(source ? `${formatSource(source)}: ${problem}` : problem, options);
    this.source = source;
  }
}

/** Goes by name, which unlike `instanceof` holds across bundles. */
export function isGateError(error: unknown): error is GateError {
  return (error as Partial<Error> | null)?.name === 'GateError';
}

export function formatSource({ file, line }: Source): string {
  return line === undefined ? file : `${file}:${line}`;
}

/** Code may throw anything, and `String` would hide what a plain object holds. */
export function messageOf(error: unknown): string {
  const { message } = fieldsOf(error);
  if (typeof message === 'string') return message;
  try {
    return typeof error === 'object' ? JSON.stringify(error) : String(error);
  } catch {
    return String(error);
  }
}
