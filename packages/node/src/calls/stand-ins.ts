// A fork's run has no keys, and needs none while its calls are replayed. But few clients can be built without one.

import { GateError } from '@llm-gate/core/base';
import { childEnvironment, type Environment } from '@llm-gate/core/models';

/** What a stand-in starts with. The name of its variable follows. */
export const STAND_IN = 'llm-gate-stand-in-for-';

const KEY_VARIABLE = /^(\w*API_?KEY|LLM_GATE_\w*KEY|ANTHROPIC_AUTH_TOKEN|AWS_BEARER_TOKEN_BEDROCK)$/;

export function keyVariablesIn(env: Environment): string[] {
  const set = Object.entries(childEnvironment(env)).filter(([, value]) => value?.trim());
  return set.flatMap(([name]) => (KEY_VARIABLE.test(name) ? name : [])).sort();
}

/** With `isEmptyOnly`, a variable that is not set at all is left to the application's own `.env` file. */
export function withStandIns(env: Environment, names: string[], isEmptyOnly: boolean): Environment {
  const lacking = names.filter(
    (name) => KEY_VARIABLE.test(name) && (isEmptyOnly ? env[name] === '' : !env[name]?.trim()),
  );
  return { ...env, ...Object.fromEntries(lacking.map((name) => [name, STAND_IN + name])) };
}

/** For a program whose requests are not seen, and which would send a stand-in to the vendor. */
export function withoutStandIns(env: Environment): Environment {
  return Object.fromEntries(
    Object.entries(env).map(([name, value]) => [name, value?.startsWith(STAND_IN) ? '' : value]),
  );
}

/** A request would be sent with a stand-in. */
export class KeyNeeded extends GateError {
  constructor(model: string, variable: string) {
    super(
      `"${model}" makes a request that is not in the baseline's recording, so it needs a key, but ${variable} is empty or not set. ` +
        'Set it. If this is a pull request from a fork, which gets no secrets, run the change from a branch of the repository.',
    );
  }
}
