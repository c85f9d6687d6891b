import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { isIPv4 } from 'node:net';
import { GateError } from '@llm-gate/core/base';
import { Refusal } from './refusal.ts';

export const TOKEN_VARIABLE = 'LLM_GATE_SERVER_TOKEN';
const MIN_TOKEN_LENGTH = 16;

export interface Access {
  /** The address to listen on. */
  host: string;
  token?: string | undefined;
  /** The names by which a proxy in front of a loopback address is reached. */
  allowedHosts?: readonly string[] | undefined;
}

export function isLoopback(host: string): boolean {
  return ['localhost', '::1', '[::1]'].includes(host.toLowerCase()) || (isIPv4(host) && host.startsWith('127.'));
}

/** Refuses to start a server that others could reach without a token. */
export function checkAccess({ host, token, allowedHosts = [] }: Access): void {
  const remedy = `Set ${TOKEN_VARIABLE} to a secret, such as the output of: openssl rand -hex 24`;
  const exposure = isLoopback(host) ? allowedHosts[0] : host;
  if (token === undefined && exposure !== undefined) {
    throw new GateError(`other machines could reach the server at ${exposure}, so it needs a token. ${remedy}`);
  }
  if (token !== undefined && (token.length < MIN_TOKEN_LENGTH || /[^!-~]/.test(token))) {
    throw new GateError(`the token must be ${MIN_TOKEN_LENGTH} or more ASCII characters, with no spaces. ${remedy}`);
  }
}

/** Keeps other sites' pages out. `Host` gives away a name rebound to loopback, and `Origin` a call from elsewhere. */
export function refuseForeign({ host = '', origin }: IncomingHttpHeaders, access: Access): void {
  const isAllowed = (name: string): boolean =>
    access.allowedHosts?.some((allowed) => allowed.toLowerCase() === name) ?? false;
  const own = parseUrl(`http://${host}`);
  if (isLoopback(access.host) && !(own && (isLoopback(own.hostname) || isAllowed(own.hostname)))) {
    const message = 'this server answers only to localhost. Behind a proxy, give the name with --allow-host.';
    throw new Refusal(403, message, ['header', 'Host']);
  }
  const caller = origin === undefined ? own : parseUrl(origin);
  if (caller?.host !== own?.host && !isAllowed(caller?.hostname ?? '')) {
    const message =
      'pages from other origins may not call this server. Behind a proxy, give the name with --allow-host.';
    throw new Refusal(403, message, ['header', 'Origin']);
  }
}

export function isAuthorized({ authorization = '' }: IncomingHttpHeaders, { token }: Access): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return token === undefined || timingSafeEqual(digest(/^Bearer +(.+)/i.exec(authorization)?.[1] ?? ''), digest(token));
}

function parseUrl(text: string): URL | undefined {
  return URL.canParse(text) ? new URL(text) : undefined;
}
