import { execFileSync } from 'node:child_process';
import { project } from '../observe/suites.ts';

export const BASE = ['--baseline', 'git:main'];

export const gitIn =
  (cwd) =>
  (...args) =>
    execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.test', ...args], {
      cwd,
      encoding: 'utf8',
      stdio: 'pipe',
    });

/** Commits a workspace on main, and checks a branch out. */
export function committed(space) {
  const git = gitIn(space.dir);
  git('init', '-qb', 'main');
  git('add', '.');
  git('commit', '-qm', 'Start');
  git('checkout', '-qb', 'change');
  return { ...space, git };
}

export function repository(vendor, script = 'return ask(prompt);', options = {}) {
  const files = { '.gitignore': 'node_modules\n.venv\n', ...options.files };
  return committed(project(vendor, script, { ...options, files }));
}
