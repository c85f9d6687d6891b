import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROUTES } from '../packages/server/src/routes/routes.ts';
import { MANIFEST } from './fakes/github/runner.ts';
import { ROOT, runNode } from './support/workspace.ts';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const matches = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);
const flagsOf = (help) => matches(help, /^ {2}(?:-\w, )?(--[a-z-]+)/gm).filter((flag) => flag !== '--help');

async function commandLine() {
  const helpOf = async (...args) => (await runNode(['dist/cli.js', ...args, '--help'])).stdout;
  const commands = matches((await helpOf()).split('Commands:')[1].split('\n\n')[0], /^ {2}([a-z-]+)/gm);
  const lines = [];
  for (const name of commands.filter((command) => command !== 'help')) {
    const help = await helpOf(name);
    expect(help).toContain(`Example:\n  llm-gate ${name} `);
    lines.push(...flagsOf(help).map((flag) => `cli ${name} ${flag}`));
  }
  return lines;
}

function library() {
  const entries = Object.entries(JSON.parse(read('package.json')).exports).filter(([, { types }]) => types);
  return entries.flatMap(([path, { types }]) =>
    matches(read(types), /^export (?:declare )?(\w+ \w+)/gm).map((name) => `${join('llm-gate', path)} ${name}`),
  );
}

// What is listed must keep working in every later release: add lines, and never take one away.
test('the public surface is what its listing says', async () => {
  const serverHelp = await runNode([
    '--conditions=llm-gate-source',
    '--import=tsx',
    'packages/server/src/main.ts',
    '--help',
  ]);
  const surface = [
    ...library(),
    ...(await commandLine()),
    ...Object.keys(MANIFEST.inputs).map((name) => `action input ${name}`),
    ...Object.keys(MANIFEST.outputs).map((name) => `action output ${name}`),
    ...flagsOf(serverHelp.stdout).map((flag) => `server ${flag}`),
    ...ROUTES.map(({ method, path }) => `server ${method.toUpperCase()} ${path}`),
  ];
  expect(`${surface.sort().join('\n')}\n`).toBe(read('tests/fixtures/public-surface.txt'));
});
