import { type Environment, findKey, type ModelConfig, presetOf, type Redact } from '@llm-gate/core/models';
import { KeyNeeded, STAND_IN } from '../../../calls/stand-ins.ts';

export interface Unsigned {
  url: URL;
  headers: Record<string, string>;
  body?: string;
}

/** How a model's calls say who is calling. */
export interface Credential {
  /** For a message, such as "the key in OPENAI_API_KEY". */
  name: string;
  /** Asked before each attempt, since signatures and tokens expire. */
  headersFor(request: Unsigned): Promise<Record<string, string>>;
  /** Set once it has secrets that the environment does not hold. */
  redact?: Redact;
}

export function keyCredential(config: ModelConfig, env: Environment): Credential | undefined {
  const key = findKey(config, env);
  if (!key) return undefined;
  const header = config.api_key_header?.toLowerCase() ?? presetOf(config).keyHeader ?? 'authorization';
  const headers = { [header]: header === 'authorization' ? `Bearer ${key.value}` : key.value };
  const headersFor = async (): Promise<typeof headers> => {
    if (key.value.startsWith(STAND_IN)) throw new KeyNeeded(config.id, key.name);
    return headers;
  };
  return { name: `the key in ${key.name}`, headersFor };
}
