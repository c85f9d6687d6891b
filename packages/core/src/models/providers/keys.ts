import { getOrCreate } from '../../base/maps.ts';
import { listSome } from '../../base/text/words.ts';
import type { ModelConfig } from '../model-config.ts';
import { CLOUDS, type Cloud, REGION } from './clouds.ts';
import { addressOf, PROVIDERS, type Preset } from './presets.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

/** Whoever sets a variable with such a name means it for this tool, so a suite may send it anywhere. */
const OWN_VARIABLE = /^(LLM_GATE|PANGOLIN_EVAL)_/;

/** What the Actions runner gives to an action alone. */
const RUNNER_VARIABLE = /^(ACTIONS|INPUT|STATE)_/i;

/** Tokens of the CI system, and the files through which a step commands the runner. */
const CI_VARIABLE =
  /^(GITHUB_(TOKEN|ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)|(GH|GH_ENTERPRISE|GITHUB_ENTERPRISE|NODE_AUTH|NPM|CI_JOB)_TOKEN|SYSTEM_ACCESSTOKEN)$/i;

export function isLoopback(hostname: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}

/** The environment for a user's code, without the tokens of the CI runner. */
export function childEnvironment(env: Environment): Environment {
  return Object.fromEntries(
    Object.entries(env).filter(([name]) => !RUNNER_VARIABLE.test(name) && !CI_VARIABLE.test(name)),
  );
}

/** Why the variable `name` must not be sent to the model's host, if it must not. */
export function keyRefusal(
  name: string,
  config: ModelConfig,
  problem = '"api_key_env" does not name a known provider\'s key variable.',
): string | undefined {
  if (RUNNER_VARIABLE.test(name)) return `${name} belongs to the CI runner, and is never sent to a model.`;
  if (config.allow_unsafe_api_key_env || OWN_VARIABLE.test(name)) return undefined;
  const remedy = 'Put the value in a variable whose name starts with LLM_GATE_, or set allow_unsafe_api_key_env.';
  const owner = Object.values(PROVIDERS).find(({ keyVariables }) => keyVariables?.includes(name));
  // The name is not quoted, as it may be a key that was pasted in its place.
  if (!owner) return `${problem} ${remedy}`;
  const host = hostOf(config);
  if (isLoopback(host) || serves(owner, host)) return undefined;
  const hosts = [...(owner.keyHosts ?? []).map((known) => known.replace(/^\./, '*.')), 'this machine'];
  // A cloud's sign-in is held to the rule for its key.
  const isSignIn = signInOf(config) && owner === presetOf(config);
  const sent = isSignIn ? `the credentials for ${config.provider} are` : `${name} is`;
  return `${sent} sent only to ${listSome(hosts, 5)}, not to ${host}. ${remedy}`;
}

/** The variables to look for the key in, and whether the model cannot do without one. */
export function keyVariablesOf(config: ModelConfig): { names: string[]; required: boolean } {
  if (config.provider === 'mock' || addressOf(config) === undefined) return { names: [], required: false };
  if (config.api_key_env !== undefined) return { names: [config.api_key_env], required: true };
  const { keyVariables = [], keyOptional } = presetOf(config);
  if (!keyOptional) return { names: keyVariables, required: true };
  return { names: keyVariables.filter((name) => !keyRefusal(name, config)), required: false };
}

export function findKey(config: ModelConfig, env: Environment): { name: string; value: string } | undefined {
  // A secret that was pasted or read from a file often ends in a line break.
  const keys = keyVariablesOf(config).names.map((name) => ({ name, value: env[name]?.trim() ?? '' }));
  return keys.find(({ value }) => value !== '');
}

/** The variable that must be set before the model can be called, or `undefined` when nothing is missing. */
export function missingKey(config: ModelConfig, env: Environment): string | undefined {
  const { names, required } = keyVariablesOf(config);
  if (!required || findKey(config, env)) return undefined;
  const cloud = signInOf(config);
  return cloud ? cloud.signInVariables.find((name) => !env[name]?.trim()) : names[0];
}

/** What to do about a missing key, for a model that takes a cloud's sign-in. */
export function signInRemedy(config: ModelConfig): string | undefined {
  const cloud = signInOf(config);
  const [key] = keyVariablesOf(config).names;
  return (
    cloud &&
    `Set it, or ${key}. In a workflow, sign in with ${cloud.signInAction} first, which a pull request from a fork cannot do.`
  );
}

function signInOf({ provider, api_key_env }: ModelConfig): Cloud | undefined {
  return api_key_env === undefined ? CLOUDS[provider] : undefined;
}

/** Asked for each request, and parsing the address would cost more than building it. */
const PRESETS_BY_ADDRESS = new Map<string | undefined, Preset>();

/** `openai_compatible` at a known vendor's address takes on that vendor's habits. */
export function presetOf(config: ModelConfig): Preset {
  const own = PROVIDERS[config.provider];
  if (config.provider !== 'openai_compatible') return own;
  return getOrCreate(PRESETS_BY_ADDRESS, config.base_url, () => {
    const host = hostOf(config);
    return Object.values(PROVIDERS).find((preset) => preset.api === 'openai' && serves(preset, host)) ?? own;
  });
}

function serves({ keyHosts = [] }: Preset, host: string): boolean {
  return keyHosts.some((known) => {
    const pattern = known.replaceAll('.', '\\.').replace('REGION', REGION);
    return new RegExp(`${known.startsWith('.') ? '' : '^'}${pattern}$`).test(host);
  });
}

function hostOf(config: ModelConfig): string {
  return new URL(addressOf(config) ?? '').hostname;
}
