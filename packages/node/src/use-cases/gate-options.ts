import { GateError } from '@llm-gate/core/base/errors';
import { checkOptions } from '@llm-gate/core/base/options';
import type { ContentMode } from '@llm-gate/core/measure/observation';
import type { BaselineOption } from '../system/files/baseline.ts';
import type { PolicyOption } from '../system/files/policy.ts';
import type { ProgressOption } from '../system/progress.ts';

/** What every use case that ends in a report takes. */
export interface GateOptions extends PolicyOption, ProgressOption {
  /** An earlier report, the path of its `report.json`, or the path of the same kind of input as the candidate. */
  baseline?: BaselineOption;
  contentMode?: ContentMode;
  /** Recorded in the report, which a later comparison then names by it. */
  commit?: string;
  /** Where API keys and proxy settings are read. Default: `process.env`. */
  env?: Record<string, string | undefined>;
}

const GATE_OPTIONS = ['policy', 'baseline', 'contentMode', 'commit', 'env', 'onProgress'] as const;

/** `subject` is the option that says what to gate, and `own` are the use case's others. */
export function checkGateOptions<T extends GateOptions>(
  options: T,
  subject: keyof T & string,
  ...own: (keyof T & string)[]
): void {
  checkOptions(options, [subject, ...own, ...GATE_OPTIONS]);
  if (typeof options[subject] !== 'string' && !Array.isArray(options[subject])) {
    throw new GateError(`the option "${subject}" must be a path.`);
  }
  // Anything but `full` would be taken for `metadata-only` in one place, and for `full` in another.
  if (![undefined, 'full', 'metadata-only'].includes(options.contentMode)) {
    throw new GateError('the option "contentMode" must be "full" or "metadata-only".');
  }
}
