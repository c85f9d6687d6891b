// What the docs show is what users may rely on. This holds the docs and the build to each other.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROUTES } from '../packages/server/src/routes/routes.ts';
import { DOCUMENTED_NAMES } from './support/documented-names.ts';
import { ROOT, runNode } from './support/workspace.ts';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const matches = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);
const flagsIn = (text) => matches(text, /(?<![\w-])(--[a-z][a-z-]*)/g);
const flagsOf = (help) => matches(help, /^ {2}(?:-\w, )?(--[a-z-]+)/gm);
const without = (names, known) => [...new Set(names)].filter((name) => !known.includes(name));

const PAGES = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md') && name !== 'architecture.md');
const DOCS = ['README.md', ...PAGES.map((name) => `docs/${name}`)].map(read).join('\n');

/** Prints what a module's expression gives, where `llm-gate` is the built package. */
async function evaluate(expression) {
  const { stdout } = await runNode(['--input-type=module', '-e', `console.log(JSON.stringify(${expression}))`]);
  return JSON.parse(stdout);
}

describe('the library', () => {
  test.each(Object.entries(DOCUMENTED_NAMES))('%s exports what the docs show, and no more', async (entry, names) => {
    expect(await evaluate(`Object.keys(await import('${entry}'))`)).toEqual(names.values.toSorted());
    const declarations = read(JSON.parse(read('package.json')).exports[entry.replace('llm-gate', '.')].types);
    expect(matches(declarations, /^export (?:interface|type) (\w+)/gm).sort()).toEqual(names.types.toSorted());
  });

  test('require gives the same names', async () => {
    const { stdout } = await runNode(['--input-type=commonjs', '-p', "Object.keys(require('llm-gate')).join()"]);
    expect(stdout.trim().split(',')).toEqual(DOCUMENTED_NAMES['llm-gate'].values.toSorted());
  });

  const page = read('docs/library.md');
  const shared = matches(page.split('| `GateOptions`')[1].split('\n\n')[0], /^\| `(\w+)`/gm);
  const functions = [...page.matchAll(/^\| `(\w+)\(options\)` \|.*\| (.+) \|$/gm)].map(([, name, own]) => [name, own]);

  test.each(functions)('%s takes the options that the docs show, and no more', async (name, own) => {
    const refusal = await evaluate(`await (await import('llm-gate')).${name}({ '?????????': 1 }).catch(String)`);
    expect(/Use (.+)\./.exec(refusal)[1].split(', ').sort()).toEqual([...matches(own, /`(\w+)`/g), ...shared].sort());
  });
});

describe('the command line', () => {
  const commands = [...new Set(matches(read('docs/cli.md').split('\n## ')[0], /^\| `([a-z-]+)/gm))];
  const helpOf = async (...args) => (await runNode(['dist/cli.js', ...args, '--help'])).stdout;
  const help = {};
  beforeAll(async () => {
    for (const name of commands) help[name] = await helpOf(name);
  });

  test('has the commands that the docs show, each with an example', async () => {
    const listed = matches((await helpOf()).split('Commands:')[1].split('\n\n')[0], /^ {2}([a-z-]+)/gm);
    expect(listed.sort()).toEqual([...commands, 'help'].sort());
    for (const name of commands) expect(help[name]).toContain(`Example:\n  llm-gate ${name} `);
  });

  test('has every flag that the docs give a command', () => {
    const lines = DOCS.matchAll(
      new RegExp(`(?:llm-gate |dist/cli\\.js |\`)(${commands.join('|')}) ([^\\n#|\`]*)`, 'g'),
    );
    const used = [...lines].flatMap(([, name, rest]) => flagsIn(rest).map((flag) => `${name} ${flag}`));
    expect(used.length).toBeGreaterThan(40);
    const known = commands.flatMap((name) => flagsOf(help[name]).map((flag) => `${name} ${flag}`));
    expect(without(used, known)).toEqual([]);
  });

  test('has, with the server, the flags that the docs show, and no more', async () => {
    const server = ['--conditions=llm-gate-source', '--import=tsx', 'packages/server/src/main.ts', '--help'];
    const known = flagsOf([...Object.values(help), (await runNode(server)).stdout].join('\n'));
    expect(without(matches(DOCS, /`(--[a-z-]+)[ `]/g), known)).toEqual([]);
    expect(without(known, [...flagsIn(DOCS), '--version'])).toEqual([]);
  });
});

test('the server has the routes that the docs show, and no more', () => {
  const shown = matches(read('docs/server.md'), /`((?:GET|POST) \/[^`? ]*)/g);
  expect([...new Set(shown)].sort()).toEqual(
    ROUTES.map(({ method, path }) => `${method.toUpperCase()} ${path}`).sort(),
  );
});
