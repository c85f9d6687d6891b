// The base commit's files in a folder of their own, with the installed dependencies and none of the working tree's code.

import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { lstat, mkdir, readdir, readFile, readlink, realpath, rm, stat, symlink } from 'node:fs/promises';
import { basename, delimiter, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { promisify } from 'node:util';
import { decoded, fieldsOf, GateError, shortCommit } from '@llm-gate/core/base';
import { childEnvironment, type Environment } from '@llm-gate/core/models';
import { findPython } from '../../code/code.ts';
import { changedSince, git, gitPaths } from '../../system/git.ts';

const INSTALLED = /(^|[\\/])(node_modules|site-packages|\.?venv)([\\/]|$)/;
/** What git does not track, and both sides need as it is. */
const SHARED = /^(\.env(\..+)?|\.?venv)$/;
const PATH_VARIABLES = ['PYTHONPATH', 'NODE_PATH', 'PATH'];

/** Prints the folders from which Python would import a project, be it installed as editable or as a copy. */
const PROJECT_FOLDERS = `import importlib.metadata as m, json, sys, urllib.parse as p, urllib.request as r
urls = [json.loads(d.read_text("direct_url.json") or "{}") for d in m.distributions()]
roots = [r.url2pathname(p.urlsplit(u["url"]).path) for u in urls if "dir_info" in u]
print(json.dumps([*filter(None, sys.path), *(root + end for root in roots for end in ("", "/src"))]))`;

export class Checkout {
  readonly tree: string;
  /** The working tree's files that differ from the commit's, also within submodules. */
  readonly changed: string[];
  private readonly root: string;

  private constructor(root: string, tree: string, changed: string[]) {
    this.root = root;
    this.tree = tree;
    this.changed = changed;
  }

  /** With an index of its own, so that git notes nothing of it in the repository. */
  static async of(root: string, sha: string, tree: string, index: string): Promise<Checkout> {
    const checkout = new Checkout(root, tree, await changedSince(root, sha));
    await git(root, ['-c', 'core.splitIndex=false', '-c', 'core.sparseCheckout=false', 'read-tree', sha], index);
    await git(root, ['checkout-index', '--all', `--prefix=${tree}${sep}`], index);
    await rm(index);
    await checkout.linkInstalled();
    for (const line of await gitPaths(root, 'ls-tree', '-r', sha)) {
      const [, commit, path] = /^160000 commit (\w+)\t(.*)/s.exec(line) ?? [];
      if (commit && path) await checkout.addSubmodule(path, commit, index);
    }
    return checkout;
  }

  /** Where a path of the working tree's own is in the checkout. `undefined` for any other, such as an installed package's. */
  counterpartOf(path: string): string | undefined {
    const way = relative(this.root, resolve(path));
    return way.split(sep)[0] === '..' || isAbsolute(way) || INSTALLED.test(way) ? undefined : join(this.tree, way);
  }

  /** `folder` is the suite's, in the working tree. The checkout's own packages come before any install of the working tree. */
  async environment(env: Environment, folder: string): Promise<Environment> {
    const python = findPython({ env, folder });
    const asked = promisify(execFile)(python, ['-B', '-c', PROJECT_FOLDERS], {
      cwd: dirname(this.tree),
      env: childEnvironment(env),
    });
    const listed = await asked.then(
      ({ stdout }) => decoded(stdout.trim().split('\n').at(-1)),
      () => [],
    );
    const real = await Promise.all([listed].flat().map((path) => realpath(String(path)).catch(() => undefined)));
    const projects = real.flatMap((path) => (path && this.counterpartOf(path)) || []);
    const paths = PATH_VARIABLES.flatMap((name) => {
      const own = (env[name]?.split(delimiter) ?? []).map((path) => (isAbsolute(path) && this.tracked(path)) || path);
      const all = name === 'PYTHONPATH' ? [...own, ...projects] : own;
      return all.length > 0 ? [[name, [...new Set(all)].join(delimiter)]] : [];
    });
    // `uv run` would install the checkout into the user's environment.
    return { ...env, ...Object.fromEntries(paths), LLM_GATE_PYTHON: python, UV_NO_SYNC: '1' };
  }

  /** The base's own version of a file or folder, if it has one. */
  tracked(path: string): string | undefined {
    const counterpart = this.counterpartOf(path);
    return counterpart && existsSync(counterpart) ? counterpart : undefined;
  }

  /** One that has not changed is shared, with whatever was built in it. */
  private async addSubmodule(path: string, commit: string, index: string): Promise<void> {
    const [from, to] = [join(this.root, path), join(this.tree, path)];
    if (!existsSync(join(from, '.git'))) return;
    const changed = await changedSince(from, commit).catch(() => {
      throw new GateError(
        `the baseline needs the commit ${shortCommit(commit)} of the submodule ${path}. Fetch it there.`,
      );
    });
    if (changed.length === 0) for (const name of await readdir(from)) await link(join(from, name), join(to, name));
    else this.changed.push(...(await Checkout.of(from, commit, to, index)).changed.map((file) => `${path}/${file}`));
  }

  private async linkInstalled(): Promise<void> {
    for (const listed of await gitPaths(this.root, 'ls-files', '--others', '--directory')) {
      const [from, to] = [resolve(this.root, listed), resolve(this.tree, listed)];
      if (!existsSync(dirname(to)) || existsSync(to)) continue;
      if (basename(from) === 'node_modules') await this.linkPackages(from, to, await this.copiesIn(from));
      else if (SHARED.test(basename(from))) await link(from, to);
    }
  }

  /** The changed folder behind each `file:` dependency, by its place in `modules`. It may have been installed as a copy. */
  private async copiesIn(modules: string): Promise<Map<string, string>> {
    const project = dirname(modules);
    const manifest = fieldsOf(decoded(await readFile(join(project, 'package.json'), 'utf8').catch(() => '')));
    const listed = [manifest.dependencies, manifest.devDependencies].flatMap((some) => Object.entries(fieldsOf(some)));
    return new Map(
      listed.flatMap(([name, version]): [string, string][] => {
        const folder = resolve(project, String(version).replace(/^file:/, ''));
        const hasChanged = this.changed.some((path) => join(this.root, path).startsWith(folder + sep));
        return /^(file:|\.)/.test(String(version)) && hasChanged ? [[join(modules, name), folder]] : [];
      }),
    );
  }

  /** One by one, since a workspace's own package is a link into the working tree. It must lead into the checkout. */
  private async linkPackages(from: string, to: string, copies: Map<string, string>): Promise<void> {
    await mkdir(to);
    for (const name of await readdir(from)) {
      const [path, place] = [join(from, name), join(to, name)];
      const isLink = (await lstat(path)).isSymbolicLink();
      if (!isLink && (name.startsWith('@') || name === '.bin')) await this.linkPackages(path, place, copies);
      else {
        const target = isLink ? await realpath(path).catch(async () => resolve(from, await readlink(path))) : path;
        await link(this.counterpartOf(copies.get(path) ?? target) ?? target, place);
      }
    }
  }
}

/** On Windows, a junction needs no special right. */
async function link(target: string, path: string): Promise<void> {
  const isFile = (await stat(target).catch(() => undefined))?.isFile();
  await symlink(target, path, isFile ? 'file' : 'junction');
}
