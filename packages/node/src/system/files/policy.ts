import { asOf, asPolicy, type Policy, type PolicyFile, parsePolicy } from '@llm-gate/core/policy';
import { withSlashes } from '../platform.ts';
import { readText } from './read-text.ts';

export const MAX_POLICY_MEGABYTES = 2;

export interface PolicyOption {
  /** A path, the content of a policy file as an object, or what `loadPolicy` or `parsePolicy` returned. */
  policy?: string | PolicyFile | Policy;
}

export async function loadPolicy(file: string): Promise<Policy> {
  return parsePolicy(await readText(file, MAX_POLICY_MEGABYTES), withSlashes(file));
}

/** Use cases take a policy as a path or ready-made. */
export async function policyFrom(policy: PolicyOption['policy']): Promise<Policy | undefined> {
  return policy === undefined
    ? undefined
    : asOf(typeof policy === 'string' ? await loadPolicy(policy) : asPolicy(policy), Date.now());
}
