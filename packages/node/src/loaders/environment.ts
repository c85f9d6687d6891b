import { secretsInFile } from '@llm-gate/core/models';
import { readEnvFile } from '../system/files/env-file.ts';
import type { LoadOptions, Suite } from './suite.ts';

/** Loads a suite with the variables of `envFile` set, and leaves them with it for its run. */
export async function withEnvFile<Loaded extends Suite>(
  options: LoadOptions,
  load: (options: LoadOptions) => Promise<Loaded>,
): Promise<Loaded> {
  if (options.envFile === undefined) return load(options);
  const variables = await readEnvFile(options.envFile);
  const env = { ...(options.env ?? process.env), ...variables };
  const secrets = secretsInFile(variables);
  const suite = await load({ ...options, env, secrets });
  return { ...suite, env, secrets: [...new Set([...secrets, ...(suite.secrets ?? [])])] };
}
