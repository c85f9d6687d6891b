import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { dirname, extname, join, resolve } from 'node:path';
import type { McpServer } from '@llm-gate/core/evals';
import { type Environment, type ModelSettings, settingsInEnvironment } from '@llm-gate/core/models';
import { judgesOf, runsUserCode } from '@llm-gate/core/policy';
import type { InputFile } from '@llm-gate/core/report';
import { isWritten } from '@llm-gate/core/scoring';
import pMap from 'p-map';
import { codeAt } from '../code/code.ts';
import { readText } from '../system/files/read-text.ts';
import type { Plan } from './plan.ts';

const MAX_CODE_MEGABYTES = 20;
/** Any other file in a command may be one that it writes. */
const CODE_FILE = /\.([cm]?[jt]sx?|py|rb|php|pl|go|sh|bash|ps1)$/i;
const JAVASCRIPT_IMPORT = /\b(?:from|import|require)\s*\(?\s*['"](\.{1,2}\/[^'"\n]+)['"]/g;
const PYTHON_IMPORT = /^[ \t]*(?:from[ \t]+(\.*)([\w.]*)[ \t]+)?import[ \t]+(\([^)]*\)|.+)/gm;

/**
 * A digest of all that shapes a run's calls, which its shards must share. It leaves out where things were written,
 * since each job may check out to another folder, and keys, since each may have its own.
 */
export async function fingerprintOf(plan: Plan, env: Environment, swaps: string[] = []): Promise<string> {
  const { suite, cases, targets, terms, catalog } = plan;
  const { helpers, called, servers } = partiesOf(plan);
  const parts = [
    [cases, targets.map((target) => ({ ...target, env: undefined })), terms, catalog, helpers, swaps.toSorted()],
    called.map(({ url, base_url, headers }) =>
      settingsInEnvironment({ address: url ?? base_url ?? '', ...headers }, env),
    ),
    ...servers.map((server) =>
      settingsInEnvironment('url' in server ? { address: server.url, ...server.headers } : (server.env ?? {}), env),
    ),
    (await pMap(suite.inputs, digestOfInput, { concurrency: 8 })).sort(),
    [...(await codeOf(plan)).values()],
  ];
  const content = JSON.stringify(parts, (key, value) => (key === 'file' ? undefined : value));
  return createHash('sha256').update(content).digest('hex');
}

function partiesOf({ suite, cases, targets }: Plan): {
  helpers: ModelSettings[];
  called: ModelSettings[];
  servers: McpServer[];
} {
  const helpers = [...Object.values(judgesOf(suite.settings)), suite.settings.simulator].filter((one) => !!one);
  const called: ModelSettings[] = [
    ...targets.flatMap((target) => ('config' in target ? target.config : [])),
    ...helpers,
  ];
  const servers = cases.flatMap(({ script }) => script?.mcp ?? []);
  return { helpers, called, servers };
}

/** The text of each file of code that the plan names, and of those that they import, by its path. */
export function codeOf(plan: Plan): Promise<Map<string, string>> {
  const { suite, cases } = plan;
  const { called, servers } = partiesOf(plan);
  const wordsOf = (command: string | string[]): string[] => [command].flat().flatMap((word) => word.split(/[\s"']+/));
  const named = [
    ...called.flatMap(({ module, command = [] }) => module ?? wordsOf(command)),
    ...servers.flatMap((server) => ('command' in server ? wordsOf(server.command) : [])),
    ...cases.flatMap(({ script, evaluators }) => [
      script?.toolModule ?? '',
      ...evaluators
        .filter(isWritten)
        .filter(runsUserCode)
        .map(({ value }) => String(value)),
    ]),
    ...(suite.code ?? []),
  ];
  const files = [...new Set(named)].map((reference) => codeAt(reference).file).filter((file) => CODE_FILE.test(file));
  return codeFrom(
    files.map((file) => resolve(suite.folder, file)),
    suite.folder,
  );
}

/** Without carriage returns, which a job on Windows has and the others do not. A pipe cannot be read again. */
async function digestOfInput({ path, sha256 }: InputFile): Promise<string | undefined> {
  if (!(await stat(path).catch(() => undefined))?.isFile()) return sha256;
  const hash = createHash('sha256');
  for await (const text of createReadStream(path, 'latin1')) hash.update(text.replaceAll('\r', ''), 'latin1');
  return hash.digest('hex');
}

async function codeFrom(files: string[], folder: string): Promise<Map<string, string>> {
  const paths = new Set(files);
  const texts = new Map<string, string>();
  for (const path of paths) {
    // Most of the places where an import could be are empty.
    const text = await readText(path, MAX_CODE_MEGABYTES).catch(() => undefined);
    if (text === undefined) continue;
    texts.set(path, text.replaceAll('\r\n', '\n'));
    const imports = extname(path) === '.py' ? pythonImports(text, path, folder) : javascriptImports(text, path);
    for (const imported of imports) paths.add(imported);
  }
  return texts;
}

function javascriptImports(text: string, path: string): string[] {
  return [...text.matchAll(JAVASCRIPT_IMPORT)].flatMap(([, specifier = '']) => {
    const base = resolve(dirname(path), specifier);
    return [base, base.replace(/js$/, 'ts'), ...['.js', '.ts', '/index.js', '/index.ts'].map((end) => base + end)];
  });
}

function pythonImports(text: string, path: string, folder: string): string[] {
  return [...text.matchAll(PYTHON_IMPORT)].flatMap(([, dots = '', from = '', names = '']) => {
    const roots = dots ? [join(dirname(path), '../'.repeat(dots.length - 1))] : [dirname(path), folder];
    const modules = [from, ...(names.match(/[\w.]+/g) ?? []).map((name) => `${from}.${name}`)];
    return roots
      .flatMap((root) => modules.map((name) => resolve(root, ...name.split('.'))))
      .flatMap((base) => [`${base}.py`, join(base, '__init__.py')]);
  });
}
