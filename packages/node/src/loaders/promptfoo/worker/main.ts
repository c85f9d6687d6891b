// What a child process does for a promptfoo config: all that can run code, or run for long.

import { createContext, Script as VmScript } from 'node:vm';
import type { ValidateFunction } from 'ajv';
import { listConfig } from './config.ts';
import type { Rendered, RenderJob } from './nunjucks.ts';

export { openAgent } from './agent.ts';
export { openProvider, openScript } from './scripts.ts';

const PATTERN_TIMEOUT_MS = 2000;
const validators = new Map<string, ValidateFunction>();

export async function importConfig(file: string): Promise<unknown> {
  return (await listConfig(file)).config;
}

export async function render(job: RenderJob): Promise<Rendered> {
  return (await import('./nunjucks.ts')).renderTemplates(job);
}

export function match({ pattern, text }: { pattern: string; text: string }): boolean {
  return bounded(() => new RegExp(pattern).test(text));
}

/** For each value, why it does not fit the schema, or `null` if it does. */
export async function misfits({ schema, values }: { schema: object; values: unknown[] }): Promise<(string | null)[]> {
  const { compileSchema } = await import('./schema.ts');
  const key = JSON.stringify(schema);
  const fits = validators.get(key) ?? compileSchema(schema);
  validators.set(key, fits);
  const explain = (): string => `${fits.errors?.[0]?.instancePath || 'The value'} ${fits.errors?.[0]?.message}.`;
  return bounded(() => values.map((value) => (fits(value) ? null : explain())));
}

const context = createContext();
const WORK = new VmScript('work()');

/** JavaScript's patterns can backtrack for hours, and only the `vm` module can interrupt one. */
function bounded<T>(work: () => T): T {
  return WORK.runInContext(Object.assign(context, { work }), { timeout: PATTERN_TIMEOUT_MS });
}
