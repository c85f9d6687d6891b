import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { withInputs } from '../../scripts/action-inputs.ts';
import { MANIFEST } from '../fakes/github/runner.ts';
import { lintWorkflows, testWithActionlint } from '../support/actionlint.ts';
import { ROOT, workspace } from '../support/workspace.ts';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const filesIn = (folder) => readdirSync(join(ROOT, folder)).map((name) => [name, read(join(folder, name))]);

function documented(heading) {
  const section = read('docs/action.md').split(`\n## ${heading}\n`)[1].split('\n## ')[0];
  return [...section.matchAll(/^\| `([\w-]+)` \| (?:`(.+?)` \|)?/gm)].map(([, name, value]) => [name, value]);
}

test('docs/action.md has the inputs, defaults and outputs of action.yml', () => {
  const defaults = Object.entries(MANIFEST.inputs).map(([name, input]) => [name, input.default]);
  expect(documented('Inputs').sort()).toEqual(defaults.sort());
  expect(documented('Outputs').map(([name]) => name)).toEqual(Object.keys(MANIFEST.outputs));
});

test('action.yml has the inputs of the option tables, as "npm run bundle" writes them', () => {
  const manifest = read('action.yml');
  expect(withInputs(manifest.replace('  budget:', '  stale:'))).toBe(manifest);
});

testWithActionlint('actionlint accepts every workflow, those in the docs too', () => {
  const pages = [read('docs/action.md'), ...(readdirSync(ROOT).includes('README.md') ? [read('README.md')] : [])];
  const blocks = pages.flatMap((page) => [...page.matchAll(/```yaml\n([^`]+)```/g)].map(([, text]) => text));
  const pasted = blocks.filter((text) => /^jobs:/m.test(text)).map((text, index) => [`docs-${index}.yml`, text]);
  expect(pasted).not.toEqual([]);
  expect(
    lintWorkflows(Object.fromEntries([...filesIn('.github/workflows'), ...filesIn('examples/workflows'), ...pasted])),
  ).toBe('');
  expect(lintWorkflows({ 'slip.yml': pasted[0][1].replace('policy:', 'polcy:') })).toContain('"polcy"');
});

test('a release moves the major tag, unless it is older than the newest', () => {
  const [origin, clone] = [workspace(), workspace()];
  const env = { PATH: process.env.PATH, HOME: clone.dir };
  const shell = (cwd, script, more = {}) =>
    execFileSync('bash', ['-ec', script], { cwd, env: { ...env, ...more }, encoding: 'utf8', stdio: 'pipe' });
  shell(origin.dir, 'git init --bare');
  shell(
    clone.dir,
    `git init; git config user.name test; git config user.email test@example.com; git remote add origin "${origin.dir}"
    for tag in v1.10.0 v1.9.1 v1.11.0-rc.1 v10.0.0; do git commit --allow-empty -m $tag; git tag -a $tag -m $tag; done`,
  );
  const { run } = parse(read('.github/workflows/release.yml')).jobs['move-major-tag'].steps.at(-1);

  for (const tag of ['v1.10.0', 'v1.9.1']) shell(clone.dir, run, { GITHUB_REF_NAME: tag });
  expect(shell(origin.dir, 'git log -1 --format=%s v1')).toBe('v1.10.0\n');
});
