import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parsePolicy } from '@llm-gate/core/policy';
import { validateSuite } from '@llm-gate/node/commands/validate';
import { ROOT, runNode, workspace } from './support/workspace.ts';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const PAGES = ['README.md', 'CHANGELOG.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)].filter(
  (path) => path.endsWith('.md'),
);
const blocksOf = (page, language) =>
  [...read(page).matchAll(/^```(\w*)\n(.*?)^```/gms)].filter(([, tag]) => tag === language).map(([, , text]) => text);
const examplesNamed = (name) =>
  PAGES.flatMap((page) =>
    blocksOf(page, 'yaml')
      .filter((text) => text.startsWith(`# ${name}`))
      .map((text) => [page, text]),
  );

test.each(examplesNamed('gate.yaml'))('a policy in %s is valid', (page, text) => {
  expect(parsePolicy(text, page).file).toBe(page);
});

test.each(examplesNamed('suite.yaml'))('a suite in %s is valid', async (_, text) => {
  const { calls } = await validateSuite({ config: workspace({ 'suite.yaml': text }).path('suite.yaml') });
  expect(calls).toBeGreaterThan(0);
});

test.each(PAGES)('the links of %s lead somewhere', (page) => {
  const anchorsOf = (path) =>
    [...read(path).matchAll(/^#+ (.+)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const targets = [...read(page).matchAll(/(?:\]\(|src=")(?!https?:)([^)"]+)/g)].map(([, target]) => target);
  const broken = targets.filter((target) => {
    const [file, anchor] = target.split('#');
    const path = file ? join(dirname(page), file) : page;
    return !existsSync(join(ROOT, path)) || (anchor && !anchorsOf(path).includes(anchor));
  });
  expect(broken).toEqual([]);
});

test('the README lists every page of the docs', () => {
  expect(PAGES.slice(1).filter((page) => !read('README.md').includes(`](${page})`))).toEqual([]);
});

test.each([
  ['from-file.mjs', /^Go: /],
  ['in-memory.mjs', /^pass p95 latency is 1.4 s/],
])('the library example %s runs', async (name, output) => {
  expect(await runNode([`examples/library/${name}`])).toMatchObject({ code: 0, stdout: expect.stringMatching(output) });
});
