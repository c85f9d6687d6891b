import { observationOf } from '../format.ts';
import { recogniser } from '../formats/table.ts';

/** The model calls in one record of a format that holds no state. */
export function observationsOf(record, options = { fields: [] }) {
  return recogniser(undefined)(record).createReader(options).add(record, { file: 'record' }).map(observationOf);
}
