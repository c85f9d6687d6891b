import type { Environment, ModelConfig } from '@llm-gate/core/models';
import { type Credential, keyCredential } from './credential.ts';

/** A key comes before a cloud's sign-in, whose code is loaded only when it is used. */
export async function findCredential(config: ModelConfig, env: Environment): Promise<Credential | undefined> {
  const key = keyCredential(config, env);
  if (key) return key;
  if (config.provider === 'bedrock') return (await import('./aws.ts')).awsSignIn(config, env);
  if (config.provider === 'vertex') return (await import('./google.ts')).googleSignIn(env);
  return undefined;
}
