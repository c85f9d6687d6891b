import { spawn } from 'node:child_process';
import { existsSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { applicationAt, orders, project, withVendor } from '../observe/suites.ts';
import { until } from '../support/processes.ts';
import { ROOT, workspace } from '../support/workspace.ts';

/** `next` makes a change, and gives what the pass that follows printed, and how many calls it made. */
async function watching(vendor, { dir }, body) {
  const args = [join(ROOT, 'dist/cli.js'), 'run', '--config', 'suite.json', '--watch'];
  const child = spawn(process.execPath, args, { cwd: dir, env: { PATH: process.env.PATH, ...vendor.env } });
  let printed = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (printed += text));
  const next = async (change) => {
    await change?.();
    await until(() => printed.includes('Watching for changes') || child.exitCode !== null);
    const pass = { printed, calls: vendor.reset().length };
    printed = '';
    return pass;
  };
  await body(next).finally(() => child.kill('SIGINT'));
}

const saying = (pattern, calls) => ({ printed: expect.stringMatching(pattern), calls });

withVendor('each save gives a pass that pays only for new requests, and says what changed', async (vendor) => {
  const files = { 'parts/end.mjs': `export default '';` };
  const space = project(vendor, `return await ask(prompt) + (await import('./parts/' + 'end.mjs')).default;`, {
    files,
  });
  const { write, read, path } = space;
  await watching(vendor, space, async (next) => {
    expect(await next()).toEqual(saying(/Go/, 4));
    const suite = read('suite.json');
    const stricter = () => write('suite.json', suite.replace('"Order"', '"Order 1"'));
    expect(await next(stricter)).toEqual(
      saying(/Changed: suite.json[\s\S]*from go to no-go[\s\S]*No longer passing: order-0, order-2 and order-3/, 0),
    );
    expect(await next(() => write('suite.json', '{'))).toEqual(saying(/error: suite.json/, 0));
    expect(await next(() => write('suite.json', suite))).toEqual(saying(/Now passing: order-0/, 0));

    const replaceModule = async () => {
      write('README.md', 'Nothing reads this.');
      await sleep(600);
      write('draft', `export default '!';`);
      renameSync(path('draft'), path('parts/end.mjs'));
    };
    expect(await next(replaceModule)).toEqual(saying(/Changed: parts\/end.mjs\n[\s\S]*Another answer/, 0));
    expect(await next(() => write('prompt.md', 'Help more.\n'))).toEqual(saying(/No result changed/, 4));
  });
});

withVendor("Python's modules and the files that it reads are watched, and not those that it writes", async (vendor) => {
  const app = `import importlib, pathlib
def answer(case):
    pathlib.Path("log.txt").write_text("ran")
    return importlib.import_module("part").WORD + pathlib.Path("end.txt").read_text()`;
  const files = { 'app.py': app, 'part.py': 'WORD = "Order"', 'end.txt': '.' };
  const space = project(vendor, '', { files, suite: { models: [applicationAt('app.py')], cases: orders(1) } });
  await watching(vendor, space, async (next) => {
    await next();
    expect(await next(() => space.write('end.txt', '!'))).toEqual(saying(/Changed: end.txt\n/, 0));
    expect(await next(() => space.write('part.py', 'WORD = "Oops"'))).toEqual(
      saying(/Changed: part.py\n[\s\S]*No longer passing/, 0),
    );
  });
});

withVendor(
  'a save during a pass is never missed, and a file that every pass rewrites starts no loop',
  async (vendor) => {
    const top = `import { existsSync, writeFileSync } from 'node:fs';`;
    const script = `const word = readFileSync('word.txt', 'utf8');
    writeFileSync('count.txt', readFileSync('count.txt', 'utf8') + '.');
    writeFileSync('saw-' + word, '');
    while (existsSync('hold-' + word)) await new Promise((resolve) => setTimeout(resolve, 20));
    return 'Order ' + word;`;
    const files = { 'word.txt': 'a', 'count.txt': '', 'hold-b': '', 'hold-c': '' };
    const { dir, write, path } = project(vendor, script, { top, files, suite: { cases: orders(1) } });
    const saw = (word) => until(() => existsSync(path(`saw-${word}`)));
    await watching(vendor, { dir }, async (next) => {
      for (const _ of [1, 2, 3]) await next();
      await sleep(1000);
      expect(readFileSync(path('count.txt'), 'utf8')).toBe('...');
      write('word.txt', 'b');
      for (const [running, saved] of ['bc', 'cd']) {
        await saw(running);
        write('word.txt', saved);
        rmSync(path(`hold-${running}`));
      }
      await saw('d');
    });
  },
);

test.each(['run', 'rag'])('%s does not watch, and pay, in a dry run', async (command) => {
  const { code, stderr } = await workspace().cli([command, '--config', 'suite.json', '--watch', '--dry-run']);
  expect([code, stderr]).toEqual([2, expect.stringContaining('cannot be used with')]);
});
