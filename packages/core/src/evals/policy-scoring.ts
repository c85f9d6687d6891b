import { GateError } from '../base/errors.ts';
import type { WrittenEvaluator } from '../policy/evaluator-file.ts';
import type { Policy } from '../policy/policy.ts';
import type { Evidence } from '../report/evidence.ts';
import { compares } from '../scoring/evaluators/spec.ts';

/** Of a policy's `scoring`, a suite runs the required evaluators, and a preference, which changes no case's result. */
export function runsInSuite(written: WrittenEvaluator): boolean {
  return written.required === true || compares(written);
}

const requiredOf = (policy?: Policy): WrittenEvaluator[] => policy?.scoring?.evaluators.filter(runsInSuite) ?? [];

export function appliedInSuite(policy: Policy | undefined): Evidence['applied'] {
  return requiredOf(policy).length > 0 ? ['scoring'] : undefined;
}

/** A merge scores nothing, so what its policy requires must have run in the shards. */
export function refuseUnscoredByShards(policy: Policy | undefined, ofShards: Policy | undefined): void {
  const unclaimed = requiredOf(ofShards).map(kindOf);
  for (const written of requiredOf(policy)) {
    const at = unclaimed.indexOf(kindOf(written));
    if (at === -1) {
      throw new GateError(
        `the shards did not run the ${written.required ? 'required ' : ''}evaluator ${written.name ?? written.type}. Give this policy to every shard.`,
        written.source,
      );
    }
    unclaimed.splice(at, 1);
  }
}

/** A report keeps an evaluator without its value. */
function kindOf({ type, name, negate, threshold, min, max, mode }: WrittenEvaluator): string {
  return JSON.stringify([type, name, negate, threshold, min, max, mode]);
}
