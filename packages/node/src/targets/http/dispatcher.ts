import { GateError } from '@llm-gate/core/base';
import { type Environment, isLoopback } from '@llm-gate/core/models';
import type { Dispatcher } from 'undici';
import { Agent, loadProxyAgent } from './undici-agents.cjs';

/** The call's own deadline is the only one, or undici would end a slow reasoning model's after five minutes. */
const NO_TIMEOUTS = { headersTimeout: 0, bodyTimeout: 0 };

/** Obeys the proxy variables, but never for this machine: a proxy could not reach it, and would see the key. */
export function dispatcherFor(url: URL, env: Environment): Dispatcher {
  const setting = (name: string): string => env[name] || env[name.toUpperCase()] || '';
  const proxy = (name: string): string => setting(name).replace(/^(?!\w+:\/\/)(?=.)/, 'http://');
  const proxies = { httpProxy: proxy('http_proxy'), httpsProxy: proxy('https_proxy'), noProxy: setting('no_proxy') };
  if (isLoopback(url.hostname) || !(proxies.httpProxy || proxies.httpsProxy)) return new Agent(NO_TIMEOUTS);
  const EnvHttpProxyAgent = loadProxyAgent();
  try {
    return new EnvHttpProxyAgent({ ...NO_TIMEOUTS, ...proxies });
  } catch {
    // The value is not quoted, as it may hold a password.
    throw new GateError('HTTP_PROXY or HTTPS_PROXY is not a valid address. Write it as http://host:port.');
  }
}
