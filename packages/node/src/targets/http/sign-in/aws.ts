import { GateError } from '@llm-gate/core/base';
import type { Environment, ModelConfig } from '@llm-gate/core/models';
import { AwsV4Signer } from 'aws4fetch';
import type { Credential } from './credential.ts';

/** Signs with the variables that aws-actions/configure-aws-credentials sets. It reads no profile, and asks no service. */
export function awsSignIn({ region }: ModelConfig, env: Environment): Credential {
  const variable = (name: string): string => {
    const value = env[name]?.trim() ?? '';
    // The error of an invalid header would quote it.
    if (/[^\x21-\x7e]/.test(value))
      throw new GateError(`${name} holds a space, a line break or a character that no key has. Copy it again.`);
    return value;
  };
  const settings = {
    accessKeyId: variable('AWS_ACCESS_KEY_ID'),
    secretAccessKey: variable('AWS_SECRET_ACCESS_KEY'),
    sessionToken: variable('AWS_SESSION_TOKEN'),
    service: 'bedrock',
    region,
    cache: new Map<string, ArrayBuffer>(),
  };
  return {
    name: 'the sign-in in AWS_ACCESS_KEY_ID',
    async headersFor({ url, headers, body }) {
      const signed = await new AwsV4Signer({ ...settings, method: 'POST', url: url.href, headers, body }).sign();
      return Object.fromEntries(signed.headers);
    },
  };
}
