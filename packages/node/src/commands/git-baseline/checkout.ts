// The base commit's files in a folder of their own, with the installed dependencies and none of the working tree's code.

import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { lstat, mkdir, readdir, readlink, realpath, stat, symlink } from 'node:fs/promises';
import { basename, delimiter, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { promisify } from 'node:util';
import { decoded } from '@llm-gate/core/base';
import { childEnvironment, type Environment } from '@llm-gate/core/models';
import { findPython } from '../../code/code.ts';
import { git, gitPaths } from '../../system/git.ts';
import type { BaseCommit } from './base-commit.ts';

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
  private readonly root: string;

  constructor(root: string, tree: string) {
    this.root = root;
    this.tree = tree;
  }

  /** With an index of its own, so that git notes nothing of it in the repository. */
  static async of({ root, sha }: BaseCommit, scratch: string): Promise<Checkout> {
    const [index, checkout] = [join(scratch, 'index'), new Checkout(root, join(scratch, basename(root) || 'tree'))];
    await git(root, ['-c', 'core.splitIndex=false', '-c', 'core.sparseCheckout=false', 'read-tree', sha], index);
    await git(root, ['checkout-index', '--all', `--prefix=${checkout.tree}${sep}`], index);
    await checkout.linkInstalled();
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

  private tracked(path: string): string | undefined {
    const counterpart = this.counterpartOf(path);
    return counterpart && existsSync(counterpart) ? counterpart : undefined;
  }

  private async linkInstalled(): Promise<void> {
    for (const listed of await gitPaths(this.root, 'ls-files', '--others', '--directory')) {
      const [from, to] = [resolve(this.root, listed), resolve(this.tree, listed)];
      if (!existsSync(dirname(to)) || existsSync(to)) continue;
      if (basename(from) === 'node_modules') await this.linkPackages(from, to);
      else if (SHARED.test(basename(from))) await link(from, to);
    }
    const submodules = (await gitPaths(this.root, 'ls-files', '--stage')).flatMap(
      (line) => /^160000 .*?\t(.*)/s.exec(line)?.[1] ?? [],
    );
    for (const path of submodules.filter((one) => existsSync(join(this.tree, one))))
      for (const name of await readdir(join(this.root, path)).catch(() => []))
        await link(join(this.root, path, name), join(this.tree, path, name));
  }

  /** One by one, since a workspace's own package is a link into the working tree. It must lead into the checkout. */
  private async linkPackages(from: string, to: string): Promise<void> {
    await mkdir(to);
    for (const name of await readdir(from)) {
      const [path, place] = [join(from, name), join(to, name)];
      const isLink = (await lstat(path)).isSymbolicLink();
      if (!isLink && (name.startsWith('@') || name === '.bin')) await this.linkPackages(path, place);
      else {
        const target = isLink ? await realpath(path).catch(async () => resolve(from, await readlink(path))) : path;
        await link(this.counterpartOf(target) ?? target, place);
      }
    }
  }
}

/** On Windows, a junction needs no special right. */
async function link(target: string, path: string): Promise<void> {
  const isFile = (await stat(target).catch(() => undefined))?.isFile();
  await symlink(target, path, isFile ? 'file' : 'junction');
}
