import { GateError } from '../../base/errors.ts';
import { mapTexts } from '../../base/fields.ts';
import type { ModelConfig } from '../model-config.ts';
import { withLocation } from './clouds.ts';

// `{{ env.NAME }}` in a model's address and headers. Only the model's own settings are filled in, and never a case.

const VARIABLE = /\{\{\s*env\.(\w+)\s*\}\}/g;
/** A variable that is the whole origin, or the whole host, of an address. */
const HOST_VARIABLE = /^(https?:\/\/)?\{\{\s*env\.(\w+)\s*\}\}(?=$|[/?]|:\d)/;
const SECRET_NAME = /KEY|SECRET|TOKEN|PASSWORD|^(ACTIONS|INPUT|STATE)_/i;
/** The name of a header or a variable that says who is calling, and not what is asked. */
const CREDENTIAL = /(^|[-_])(authorization|auth|(api)?key|secret|token|password|cookie|signature)$/i;

export function variablesIn(text: string): string[] {
  return [...text.matchAll(VARIABLE)].map(([, name = '']) => name);
}

export function fillVariables(text: string, valueOfVariable: (name: string) => string): string {
  return text.replace(VARIABLE, (_, name: string) => valueOfVariable(name));
}

/** The values that these headers or other settings take from the environment, apart from credentials. */
export function settingsInEnvironment(
  settings: Record<string, string>,
  env: Readonly<Record<string, string | undefined>>,
): string[] {
  return Object.entries(settings)
    .flatMap(([name, text]) => (CREDENTIAL.test(name) ? [] : variablesIn(text)))
    .filter((variable) => !CREDENTIAL.test(variable))
    .sort()
    .map((variable) => env[variable]?.trim() ?? '');
}

export function withoutHostVariable(address: string): string {
  return address.replace(HOST_VARIABLE, (whole, _scheme, name: string) => (SECRET_NAME.test(name) ? whole : ''));
}

/** An address that can be checked before the environment is known. The real one is checked again. */
export function withStandIns(address: string): string {
  return address.replace(HOST_VARIABLE, 'http://localhost').replace(VARIABLE, '0');
}

/** The model with its variables filled in, and the values in its headers, which are secrets. */
export function withEnvironment(
  config: ModelConfig,
  env: Readonly<Record<string, string | undefined>>,
  owner = `model "${config.id}"`,
): { config: ModelConfig; secrets: string[] } {
  const valueOfVariable = (name: string): string => {
    const value = env[name]?.trim();
    // The value is never quoted.
    const problem = !value
      ? 'is empty or not set. Set it'
      : /[^\x20-\x7e]|\{\{/.test(value) && 'holds a line break, braces or a character that is not ASCII. Correct it';
    if (problem) throw new GateError(`${owner} uses {{ env.${name} }}, but ${name} ${problem}.`);
    return value ?? '';
  };
  const fill = (text: string): string => fillVariables(text, valueOfVariable);
  const fillAddress = (address: string): string =>
    fill(address.replace(/^(\{\{\s*env\.\w+\s*\}\})(?=\/)/, (origin) => fill(origin).replace(/\/$/, '')));
  const { url, base_url, headers } = config;
  const sent = [
    ...Object.values(headers ?? {}),
    withoutHostVariable(url ?? base_url ?? '').replace(/^[^/?]*\/\/[^/?]*/, ''),
  ];
  return {
    config: withLocation(
      {
        ...config,
        ...(url && { url: fillAddress(url) }),
        ...(base_url && { base_url: fillAddress(base_url) }),
        ...(headers && { headers: mapTexts(headers, fill) as Record<string, string> }),
      },
      env,
    ),
    secrets: sent.flatMap(variablesIn).map(valueOfVariable),
  };
}
