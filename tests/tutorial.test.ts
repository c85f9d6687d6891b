import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startProcessForEachRun } from './support/processes.ts';
import { ROOT, workspace } from './support/workspace.ts';

startProcessForEachRun();

test("the tutorial's commands print what it shows", () => {
  const project = workspace({ 'bin/llm-gate': `#!/bin/sh\nexec "${process.execPath}" "${ROOT}dist/cli.js" "$@"\n` });
  chmodSync(project.path('bin/llm-gate'), 0o755);
  const { dir: HOME } = workspace({ '.gitconfig': '[user]\nname = test\nemail = test@example.com\n' });
  const env = { HOME, PATH: `${project.path('bin')}:${process.env.PATH}` };
  const blocks = readFileSync(join(ROOT, 'docs/tutorial.md'), 'utf8').matchAll(/^```(sh|text)\n(.*?)^```/gms);
  const runs = [];

  for (const [, kind, text] of blocks) {
    if (kind === 'sh') runs.push(spawnSync('sh', ['-ec', text], { cwd: project.dir, env, encoding: 'utf8' }));
    else for (const line of text.trim().split('\n')) expect(runs.at(-1).stdout).toContain(line);
  }

  expect(runs.map(({ status }) => status)).toEqual([0, 0, 1, 0, 1, 0, 0]);
  // The policy is strict, so an interval from two cases would only confuse.
  expect(runs.map(({ stdout }) => stdout).join()).not.toContain('interval');
  expect(existsSync(project.path('.github/workflows/llm-gate.yml'))).toBe(true);
});
