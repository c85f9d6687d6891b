import { GateError } from '@llm-gate/core/base';
import {
  type Budget,
  type CheckOptions,
  checkModel,
  type Environment,
  findKey,
  type ModelConfig,
  missingKey,
  type PriceSource,
  type PricingCatalog,
  type Redact,
  redactor,
  signInRemedy,
  withEnvironment,
} from '@llm-gate/core/models';
import type { Limiter } from '../calls/limiter.ts';
import type { ChildOptions } from '../code/child.ts';
import type { CodeHost } from '../code/host.ts';
import type { Swaps } from './swaps.ts';

export interface ConnectOptions extends ChildOptions {
  /** The folder of the response cache. Without it, nothing is cached, and an application's answer never is. */
  cache?: string;
  /** The cache is also for the calls that are seen inside an application. */
  cachesInside?: boolean;
  budget?: Budget;
  limiter: Limiter;
  host: CodeHost;
  catalog?: PricingCatalog;
  /** Is told of each model that an application says it called, unless it states the cost too. */
  onNamedModel?(model: string, price: PriceSource | undefined): void;
  swaps?: Swaps;
  /** It is a judge or a simulated user, whose calls are no part of an answer. */
  isOverhead?: boolean;
  /** Secrets that the environment does not hold. */
  secrets?: string[];
}

/** Throws unless the model is valid and the key that it needs is set. */
export function makeReady(
  written: ModelConfig,
  env: Environment,
  purpose: CheckOptions['purpose'],
  otherSecrets: string[] = [],
): { config: ModelConfig; redact: Redact } {
  checkModel(written, { purpose });
  const { config, secrets } = withEnvironment(written, env);
  // Which variables may be sent depends on the real host.
  checkModel({ ...config, headers: written.headers }, { purpose });
  const missing = missingKey(config, env);
  if (missing) {
    const remedy =
      signInRemedy(config) ??
      'Set it. In a workflow, pass the secret under "env". A pull request from a fork gets no secrets, and one from Dependabot gets only Dependabot secrets.';
    throw new GateError(`model "${config.id}" needs a key, but ${missing} is empty or not set. ${remedy}`);
  }
  const key = findKey(config, env);
  if (key && /[^\x20-\x7e]/.test(key.value)) {
    throw new GateError(`${key.name} holds a line break or a character that no key has. Copy the key again.`);
  }
  return { config, redact: redactor(env, key?.value ?? '', ...secrets, ...otherSecrets) };
}
