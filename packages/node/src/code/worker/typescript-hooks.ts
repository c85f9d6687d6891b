// Module hooks that load a project's TypeScript as it is written for a bundler. Node 20 reads none, and Node 24 only some.

import { readFileSync, statSync } from 'node:fs';
import type { LoadHook, ResolveHook } from 'node:module';
import { dirname, resolve as resolvePath } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { createPathsMatcher, getTsconfig } from 'get-tsconfig';
import { noteRead } from './note-reads.ts';

const TYPESCRIPT = /^file:.*\.[cm]?tsx?$/;
const ENDINGS = ['', '.ts', '.tsx', '.js', '.json', '/index.ts', '/index.js'];

/** Much TypeScript is compiled to CommonJS, and counts on these. */
const COMMON_NAMES = {
  require: "process.getBuiltinModule('module').createRequire(import.meta.url)",
  __dirname: 'import.meta.dirname',
  __filename: 'import.meta.filename',
};

const configs = new Map<string, unknown>();

export const resolve: ResolveHook = async (specifier, context, next) => {
  const { parentURL = '' } = context;
  if (!TYPESCRIPT.test(parentURL)) return next(specifier, context);
  const file = candidatesFor(specifier, dirname(fileURLToPath(parentURL)))
    .flatMap((path) => [...ENDINGS.map((ending) => path + ending), path.replace(/js(x?)$/, 'ts$1')])
    .find((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
  const found = await next(file ? pathToFileURL(file).href : specifier, context);
  return found.url.endsWith('.json') ? { ...found, importAttributes: { type: 'json' } } : found;
};

function candidatesFor(specifier: string, folder: string): string[] {
  if (specifier.startsWith('.')) return [resolvePath(folder, specifier)];
  const config = specifier.includes(':') ? null : getTsconfig(folder, 'tsconfig.json', configs);
  return (config && createPathsMatcher(config)?.(specifier)) ?? [];
}

export const load: LoadHook = async (url, context, next) => {
  if (url.startsWith('file:')) noteRead(new URL(url));
  if (!TYPESCRIPT.test(url)) return next(url, context);
  const filePath = fileURLToPath(url);
  const { transform } = await import('sucrase');
  const { code } = transform(readFileSync(filePath, 'utf8'), {
    filePath,
    transforms: url.endsWith('x') ? ['typescript', 'jsx'] : ['typescript'],
    jsxRuntime: 'automatic',
    disableESTransforms: true,
  });
  const isCommonJs = /\b(module\.exports|exports\.\w+)\s*=/.test(code) && !/^\s*export\s/m.test(code);
  const declares = (name: string): boolean =>
    new RegExp(`(const|let|var|function|import)\\s+((\\w+,\\s*)?\\{[^{}]*)?\\b${name}\\b`).test(code);
  // All on the first line, so that errors keep their line numbers.
  const opening = Object.entries(COMMON_NAMES)
    .filter(([name]) => code.includes(name) && !declares(name))
    .map(([name, value]) => `const ${name} = ${value};`)
    .join('');
  const body = code.replace(/^#!.*/, '');
  const source = isCommonJs
    ? `${opening}const module = { exports: {} }, { exports } = module;${body}\nexport default module.exports;`
    : opening + body;
  return { format: 'module', source, shortCircuit: true };
};
