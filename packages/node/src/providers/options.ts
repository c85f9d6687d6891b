import { GateError } from '@llm-gate/core/base';
import type { ModelConfig, PricingCatalog } from '@llm-gate/core/contract';
import {
  type Budget,
  type CheckOptions,
  checkModel,
  type Environment,
  findKey,
  missingKey,
} from '@llm-gate/core/models';
import type { ChildOptions } from '../system/processes/child.ts';

export interface ConnectOptions extends ChildOptions {
  /** The folder of the response cache. Without it, nothing is cached. */
  cache?: string;
  budget?: Budget;
  catalog?: PricingCatalog;
}

/** Throws unless the model is valid and the key that it needs is set. Returns the key, if it has one. */
export function checkReady(
  config: ModelConfig,
  env: Environment,
  purpose: CheckOptions['purpose'],
): string | undefined {
  checkModel(config, { purpose });
  const missing = missingKey(config, env);
  if (missing) {
    const remedy = 'Set it. In a workflow, pass the secret under "env"; a pull request from a fork gets no secrets.';
    throw new GateError(`model "${config.id}" needs a key, but ${missing} is empty or not set. ${remedy}`);
  }
  const key = findKey(config, env);
  if (key && /[^\x20-\x7e]/.test(key.value)) {
    throw new GateError(`${key.name} holds a line break or a character that no key has. Copy the key again.`);
  }
  return key?.value;
}
