import { createSign } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { amountOf, decoded, type Fields, fieldsOf, GateError, textOf } from '@llm-gate/core/base';
import {
  type Environment,
  type ExternalAccount,
  type GoogleCredentials,
  parseGoogleCredentials,
  redactor,
} from '@llm-gate/core/models';
import { readText } from '../../../system/files/read-text.ts';
import { dispatcherFor } from '../dispatcher.ts';
import { pauseBefore } from '../retry.ts';
import type { Credential } from './credential.ts';

const SCOPE = 'https://www.googleapis.com/auth/cloud-platform';
const LIFETIME_S = 3600;
/** A token must outlast the way to the server. */
const MARGIN_MS = 60_000;
const TIMEOUT_MS = 15_000;
const RETRIES = 2;
const MAX_FILE_MEGABYTES = 1;

interface Token {
  value: string;
  expires: number;
}

/** Redeems the file that google-github-actions/auth or gcloud wrote, and again before each token expires. */
export async function googleSignIn(env: Environment): Promise<Credential> {
  const file = env.GOOGLE_APPLICATION_CREDENTIALS?.trim() ?? '';
  // The error of a missing file would quote the whole key.
  if (/[{\n]/.test(file))
    throw new GateError('GOOGLE_APPLICATION_CREDENTIALS must be the path of a file, and not what the file holds.');
  const credentials = parseGoogleCredentials(await readText(file, MAX_FILE_MEGABYTES), file);
  const issued: string[] = [];
  let token: Token | undefined;
  let pending: Promise<Token> | undefined;

  const renew = async (): Promise<Token> => {
    try {
      token = await redeem(credentials, env);
      issued.push(token.value);
      credential.redact = redactor(env, ...issued);
      return token;
    } finally {
      pending = undefined;
    }
  };
  const credential: Credential = {
    name: 'the sign-in in GOOGLE_APPLICATION_CREDENTIALS',
    async headersFor() {
      if (!token || token.expires - MARGIN_MS <= Date.now()) pending ??= renew();
      return { authorization: `Bearer ${((await pending) ?? token)?.value}` };
    },
  };
  return credential;
}

async function redeem(credentials: GoogleCredentials, env: Environment): Promise<Token> {
  const { tokenUrl } = credentials;
  const body = new URLSearchParams(await grantOf(credentials, env));
  const { access_token, expires_in } = fieldsOf(decoded(await ask(tokenUrl, { method: 'POST', body }, env)));
  const value = tokenFrom(tokenUrl, access_token);
  const url = credentials.type === 'external_account' ? credentials.impersonationUrl : undefined;
  if (!url) return { value, expires: Date.now() + (amountOf(expires_in) ?? LIFETIME_S) * 1000 };

  const headers = { authorization: `Bearer ${value}`, 'content-type': 'application/json' };
  const reply = await ask(url, { method: 'POST', headers, body: JSON.stringify({ scope: [SCOPE] }) }, env);
  const { accessToken, expireTime } = fieldsOf(decoded(reply));
  return {
    value: tokenFrom(url, accessToken),
    expires: Date.parse(String(expireTime)) || Date.now() + LIFETIME_S * 1000,
  };
}

async function grantOf(credentials: GoogleCredentials, env: Environment): Promise<Record<string, string>> {
  switch (credentials.type) {
    case 'authorized_user':
      return {
        grant_type: 'refresh_token',
        client_id: credentials.clientId,
        client_secret: credentials.clientSecret,
        refresh_token: credentials.refreshToken,
      };
    case 'service_account': {
      const iat = Math.floor(Date.now() / 1000);
      const claims = {
        iss: credentials.email,
        aud: credentials.tokenUrl.href,
        scope: SCOPE,
        iat,
        exp: iat + LIFETIME_S,
      };
      return {
        grant_type: 'urn:ietf:params:oauth:grant-type:jwt-bearer',
        assertion: jwtOf(claims, credentials.privateKey),
      };
    }
    case 'external_account':
      return {
        grant_type: 'urn:ietf:params:oauth:grant-type:token-exchange',
        requested_token_type: 'urn:ietf:params:oauth:token-type:access_token',
        scope: SCOPE,
        audience: credentials.audience,
        subject_token_type: credentials.subjectType,
        subject_token: await subjectTokenOf(credentials, env),
      };
  }
}

function jwtOf(claims: Fields, privateKey: string): string {
  const parts = [{ alg: 'RS256', typ: 'JWT' }, claims].map((part) =>
    Buffer.from(JSON.stringify(part)).toString('base64url'),
  );
  try {
    return [...parts, createSign('RSA-SHA256').update(parts.join('.')).sign(privateKey, 'base64url')].join('.');
  } catch {
    throw signInError('its "private_key" is damaged');
  }
}

async function subjectTokenOf({ subject, subjectField }: ExternalAccount, env: Environment): Promise<string> {
  const text =
    'file' in subject
      ? await readText(subject.file, MAX_FILE_MEGABYTES)
      : await ask(subject.url, { headers: subject.headers }, env);
  const token = textOf(subjectField === undefined ? text : fieldsOf(decoded(text))[subjectField])?.trim();
  if (!token) throw signInError('its "credential_source" gave no token');
  return token;
}

function tokenFrom({ host }: URL, value: unknown): string {
  if (typeof value !== 'string' || !/^[\x21-\x7e]+$/.test(value)) throw signInError(`${host} gave no token`);
  return value;
}

/** Follows no redirect. An error quotes nothing but a status, since both sides of a sign-in hold secrets. */
async function ask(url: URL, request: RequestInit, env: Environment): Promise<string> {
  for (let retries = 0; ; retries += 1) {
    const dispatcher = dispatcherFor(url, env);
    let status: number | undefined;
    try {
      const settings = { ...request, dispatcher, redirect: 'manual', signal: AbortSignal.timeout(TIMEOUT_MS) };
      // Node's types describe another version of undici.
      const reply = await fetch(url, settings as unknown as RequestInit);
      if (reply.ok) return await reply.text();
      status = reply.status;
    } catch {
      // A lost connection has no status.
    } finally {
      await dispatcher.destroy();
    }
    const mayPass = status === undefined || status === 429 || status >= 500;
    if (!mayPass || retries === RETRIES)
      throw signInError(status ? `${url.host} answered HTTP ${status}` : `no reply came from ${url.host}`);
    await sleep(pauseBefore(retries, undefined, Math.random()));
  }
}

function signInError(problem: string): GateError {
  const remedy = 'Check that the job has "id-token: write" and that Google Cloud trusts it, or sign in again.';
  return new GateError(`the sign-in in GOOGLE_APPLICATION_CREDENTIALS failed: ${problem}. ${remedy}`);
}
