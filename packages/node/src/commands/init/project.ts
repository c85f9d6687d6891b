// What kind of project is in the current folder, going by its files.
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { posix } from 'node:path';
import type { Language, Toolchain } from '@llm-gate/core/api';
import { decoded, type Fields, fieldsOf } from '@llm-gate/core/base';

export interface Project {
  /** That of its application. */
  language?: Language;
  toolchains: Toolchain[];
  promptfooConfig?: string;
}

const PROMPTFOO_CONFIGS = ['yaml', 'yml', 'json', 'js', 'cjs', 'mjs', 'ts', 'cts', 'mts'].map(
  (ending) => `promptfooconfig.${ending}`,
);
const PYTHON_FILES = ['pyproject.toml', 'requirements.txt', 'setup.py'];
const MODEL_LIBRARY =
  /^(ai|openai|langchain|llamaindex|@(ai-sdk|anthropic-ai|langchain|mastra|openai)\/.+|@google\/genai)$/;

/** `prefix` is the path from the repository's root to the current folder. */
export async function describeProject(prefix: string): Promise<Project> {
  const tree = new Tree(prefix);
  const python = await pythonToolchain(tree);
  const folder = tree.nearest('package.json');
  const { dependencies, devDependencies, workspaces } = await tree.manifest(folder);
  const packages = Object.keys({ ...fieldsOf(dependencies), ...fieldsOf(devDependencies) });
  // A Python team may have a package.json only to install llm-gate, which the Action does not need.
  const hasPackages = workspaces !== undefined || packages.some((name) => name !== 'llm-gate');
  const node = folder !== undefined && hasPackages ? await nodeToolchain(tree, folder) : undefined;
  // Of two projects the nearer one is meant. In one folder, it is Node only if that calls a model.
  const lead = (folder?.length ?? -1) - (tree.nearest(...PYTHON_FILES)?.length ?? -1);
  const isNode = lead > 0 || (lead === 0 && packages.some((name) => MODEL_LIBRARY.test(name)));
  return {
    language: isNode ? 'javascript' : python && 'python',
    toolchains: [python, node].filter((toolchain) => toolchain !== undefined),
    promptfooConfig: PROMPTFOO_CONFIGS.find((name) => existsSync(name)),
  };
}

async function pythonToolchain(tree: Tree): Promise<Toolchain | undefined> {
  const folder = tree.nearest(...PYTHON_FILES);
  if (folder === undefined) return undefined;
  const pyproject = await tree.read(`${folder}pyproject.toml`);
  const common = { folder, versionFile: tree.find('.python-version') };
  if (tree.has(`${folder}uv.lock`)) return { ...common, manager: 'uv' };
  if (tree.has(`${folder}poetry.lock`) || /^\[tool\.poetry[.\]]/m.test(pyproject))
    return { ...common, manager: 'poetry' };
  if (tree.has(`${folder}requirements.txt`)) return { ...common, manager: 'pip', source: 'requirements.txt' };
  // The members of a uv workspace share the lock file and the environment at its root.
  if (tree.find('uv.lock') || /^\[tool\.uv[.\]]/m.test(pyproject)) return { ...common, manager: 'uv' };
  const isPackage = /^\[(project|build-system)\]/m.test(pyproject) || tree.has(`${folder}setup.py`);
  return { ...common, manager: 'pip', source: isPackage ? '.' : undefined };
}

/** A workspace is installed from its root, which has the lock file. */
async function nodeToolchain(tree: Tree, own: string): Promise<Toolchain> {
  const locked = tree.nearest('pnpm-lock.yaml', 'yarn.lock', 'package-lock.json', 'npm-shrinkwrap.json');
  const folder = locked ?? own;
  const common = { folder, versionFile: tree.find('.nvmrc', '.node-version') };
  const [named, version] = String((await tree.manifest(folder)).packageManager ?? '').split('@');
  const uses = (manager: string, lock: string): boolean => (!named || named === manager) && tree.has(folder + lock);
  if (uses('pnpm', 'pnpm-lock.yaml')) return { ...common, manager: 'pnpm', isPinned: Boolean(named) };
  if (uses('yarn', 'yarn.lock'))
    return {
      ...common,
      manager: 'yarn',
      isClassic: version ? version.startsWith('1.') : !tree.has(`${folder}.yarnrc.yml`),
    };
  return {
    ...common,
    manager: 'npm',
    isLocked: tree.has(`${folder}package-lock.json`) || tree.has(`${folder}npm-shrinkwrap.json`),
  };
}

/** The folders from the current one up to the repository's root. Paths run from that root. */
class Tree {
  private readonly root: string;
  private readonly folders: string[];

  constructor(prefix: string) {
    const names = prefix.match(/[^/]+\//g) ?? [];
    this.root = '../'.repeat(names.length);
    this.folders = [...names.map((_, up) => names.slice(0, names.length - up).join('')), ''];
  }

  has(path: string): boolean {
    return existsSync(posix.join(this.root, path));
  }

  /** The nearest folder that has any of these files. */
  nearest(...names: string[]): string | undefined {
    return this.folders.find((folder) => names.some((name) => this.has(folder + name)));
  }

  find(...names: string[]): string | undefined {
    return this.folders.flatMap((folder) => names.map((name) => folder + name)).find((path) => this.has(path));
  }

  async read(path: string): Promise<string> {
    return this.has(path) ? new TextDecoder().decode(await readFile(posix.join(this.root, path))) : '';
  }

  async manifest(folder: string | undefined): Promise<Fields> {
    return fieldsOf(folder === undefined ? undefined : decoded((await this.read(`${folder}package.json`)).trim()));
  }
}
