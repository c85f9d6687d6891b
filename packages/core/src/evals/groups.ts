import { foldName } from '../base/documents/shape.ts';
import { remembering } from '../base/maps.ts';
import { withoutQueries } from '../base/text/query.ts';
import { readLabel } from '../base/values/values.ts';
import type { Policy } from '../policy/policy.ts';
import { cohortFields } from '../policy/resolve.ts';
import { shortDigest } from '../scoring/evaluators/short-digest.ts';
import type { EvalCase } from './eval-case.ts';

/** As in telemetry, any other column or variable becomes a label when the policy groups by it, or names a cluster. */
export function withGroups(cases: EvalCase[], policy: Policy | undefined): EvalCase[] {
  const fields = policy ? cohortFields(policy) : [];
  const clusterFields = policy?.cluster_by === undefined ? ['session_id', 'conversation_id'] : [policy.cluster_by];
  const fold = remembering(foldName);
  return cases.map((one) => {
    const cells = Object.entries({ ...one.vars, ...one.labels });
    const read = (field: string): string | undefined =>
      readLabel(cells.findLast(([name]) => fold(name) === fold(field))?.[1]);
    const found = fields.map((field) => [field, read(field)]).filter(([, label]) => label !== undefined);
    const cluster = clusterFields.map(read).find(Boolean);
    return {
      ...one,
      labels: withoutQueries({ ...Object.fromEntries(found), ...one.labels }),
      // A report holds no variables, so it gets a digest of this one.
      cluster: cluster && shortDigest(cluster),
    };
  });
}
