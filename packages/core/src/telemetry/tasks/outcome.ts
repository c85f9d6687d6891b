import { GateError } from '../../base/errors.ts';
import type { FieldSource } from '../../measure/fields/field-mapping.ts';
import { classifyStatus, describeUnfamiliar } from '../status.ts';

/** `undefined` where the status is empty. An unfamiliar one is refused, with `field` as its name. */
export function hasSucceeded(status: string | undefined, field: string, statuses?: FieldSource): boolean | undefined {
  const meaning = status === undefined ? undefined : classifyStatus(status, statuses);
  if (meaning === 'unfamiliar') throw new GateError(describeUnfamiliar(field, status ?? ''));
  return meaning && meaning === 'success';
}

/** Every success is `success`, and a failure keeps its own word. */
export function outcomeOf(status: string, field: string, statuses?: FieldSource): string {
  if (hasSucceeded(status, field, statuses)) return 'success';
  return status === 'success' ? 'failed' : status;
}
