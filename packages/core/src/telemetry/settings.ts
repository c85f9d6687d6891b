import { GateError } from '../base/errors.ts';
import { mappingFault } from '../measure/fields/field-mapping.ts';
import { measureOf } from '../measure/metrics/measures.ts';
import type { Policy } from '../policy/policy.ts';
import { cohortFields, measuresChecked } from '../policy/resolve.ts';
import type { ReadOptions } from './format.ts';

/** What a policy needs read. */
export function readOptionsOf(policy: Policy, moreFields: readonly string[] = []): ReadOptions {
  const fields = [...new Set([...cohortFields(policy), ...moreFields])];
  const fault = mappingFault(policy.fields, fields.concat(policy.cluster_by ?? []));
  if (fault) throw new GateError(fault.problem, policy.file === undefined ? undefined : { file: policy.file });
  return { fields, mapping: policy.fields, checked: [...measuresChecked(policy)] };
}

export function scoresText(policy: Policy): boolean {
  return policy.scoring !== undefined || [...measuresChecked(policy)].some((name) => measureOf(name)?.fromText);
}
