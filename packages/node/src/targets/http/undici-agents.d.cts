import type { EnvHttpProxyAgent } from 'undici';

export { Agent } from 'undici';
export function loadProxyAgent(): typeof EnvHttpProxyAgent;
