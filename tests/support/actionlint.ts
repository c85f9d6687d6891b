import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, workspace } from './workspace.ts';

/** actionlint is not in Debian, so it is used where it is installed, and skipped visibly elsewhere. */
export const testWithActionlint = spawnSync('actionlint', ['-version']).status === 0 ? test : test.skip;

/** What actionlint objects to. The Action is made a local one, so that its inputs are checked too. */
export function lintWorkflows(workflows) {
  const files = Object.entries(workflows).map(([name, text]) => [
    `.github/workflows/${name}`,
    text.replaceAll('OWNER/llm-gate@v2', './'),
  ]);
  const manifest = readFileSync(join(ROOT, 'action.yml'));
  const { dir } = workspace({
    ...Object.fromEntries(files),
    'action.yml': manifest,
    'dist/action.js': '',
    '.git/HEAD': '',
  });
  const { stdout, stderr } = spawnSync('actionlint', ['-oneline'], { cwd: dir, encoding: 'utf8' });
  return stdout + stderr;
}
