import { fieldsOf, mapTexts, messageOf, oneLine } from '@llm-gate/core/base';
import { childEnvironment } from '@llm-gate/core/models';
import type { Runtime } from './runtime.ts';
import type { Rendered, RenderJob } from './worker/nunjucks.ts';

const TAG_START = /\{[{%#]/;
const PLAIN_TAG = /\{\{\s*([A-Za-z_]\w*(?:\.[A-Za-z_]\w*)*)\s*\}\}/g;
const ENV_TAG = /\{\{[^{}]*\benv[.[][^{}]*\}\}/g;

export function hasTags(text: string): boolean {
  return TAG_START.test(text);
}

/** Nunjucks can run code, so it runs in a child process. A template that only prints variables needs neither. */
export async function render(runtime: Runtime, job: RenderJob): Promise<Rendered> {
  const { templates, vars, isData } = job;
  let isPlain = true;
  const print = (_: string, path: string): string => {
    const scope = !isData && path.startsWith('env.') ? { env: childEnvironment(runtime.env), ...vars } : vars;
    const found = path
      .split('.')
      .reduce<unknown>((value, key) => (Object.hasOwn(fieldsOf(value), key) ? fieldsOf(value)[key] : undefined), scope);
    isPlain &&= found !== undefined && typeof found !== 'object';
    return isPlain ? String(found) : '';
  };
  const value = mapTexts(templates, (text) => {
    isPlain &&= !hasTags(text.replace(PLAIN_TAG, ' ')) && !/\{\{\{|#\}/.test(text);
    return text.replace(PLAIN_TAG, print);
  });
  if (isPlain) return { value };
  return runtime.work('render', job).catch((error) => {
    const cause = oneLine(
      messageOf(error)
        .replace(/\(unknown path\)|Template render error:|Error:/g, '')
        .replace(/\s+/g, ' '),
    ).trim();
    throw new Error(
      `the template cannot be filled in: ${cause}. Put literal braces between {% raw %} and {% endraw %}.`,
    );
  });
}

/** Fills in the tags that read the environment, and leaves all others. Those whose variable is not set are `unset`. */
export async function withEnv<T>(runtime: Runtime, settings: T): Promise<{ value: T; unset: string[] }> {
  const tags = new Set<string>();
  mapTexts(settings, (text) => text.match(ENV_TAG)?.map((tag) => tags.add(tag)));
  const filled = new Map<string, string>();
  for (const tag of tags) {
    const { value, missing } = await render(runtime, { templates: tag, vars: {} });
    if (!missing) filled.set(tag, String(value));
  }
  return {
    value: mapTexts(settings, (text) => text.replace(ENV_TAG, (tag) => filled.get(tag) ?? tag)) as T,
    unset: [...tags].filter((tag) => !filled.has(tag)),
  };
}

export function parsedJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
