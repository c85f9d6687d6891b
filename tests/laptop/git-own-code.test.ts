// Ways in which the base could get the change itself, and the change be compared with itself.
import { symlinkSync } from 'node:fs';
import { noticesOf, orders, withVendor } from '../observe/suites.ts';
import { ANY_ANSWER, project, RUN } from '../promptfoo/project.ts';
import { workspace } from '../support/workspace.ts';
import { BASE, committed, gitIn, repository } from './repository.ts';

const sidesOf = ({ cases: [{ baseline, response }] }) => [baseline.response, response];
const refusal = (problem) => ({ code: 2, stderr: expect.stringMatching(problem) });

withVendor("the base's reruns may not read the working tree, although its first run did no harm", async (vendor) => {
  const script = `return prompt.includes('7') ? readFileSync(process.env.HOME_FOLDER + '/word.txt', 'utf8') : 'Order';`;
  const options = { files: { 'word.txt': 'Order' }, suite: { cases: orders(10) } };
  const { run, write, dir } = repository(vendor, script, options);
  expect((await run(BASE, { HOME_FOLDER: dir })).code).toBe(0);
  write('word.txt', 'Oops');
  expect(await run(BASE, { HOME_FOLDER: dir })).toMatchObject(refusal(/in the baseline git:main.*would use word.txt/));
});

withVendor("the base's suite may not name a changed file of the working tree", async (vendor) => {
  const { run, write, path, git } = repository(vendor, '', { files: { 'cases.json': JSON.stringify(orders(1)) } });
  const models = [{ id: 'm', provider: 'mock', mock_response: 'Order' }];
  symlinkSync(path('prompt.md'), path('linked.md'));
  write('suite.json', JSON.stringify({ models, prompt_file: 'linked.md', cases: orders(1, { expected: 'Order' }) }));
  git('add', '.');
  git('commit', '-qm', 'Link');
  write('prompt.md', 'Oops.\n');
  expect(await run(['--baseline', 'git:HEAD'])).toMatchObject(refusal(/would use prompt.md/));
});

withVendor('a submodule that the change moves is as it was', async (vendor) => {
  const { gate, write, git, path } = repository(vendor, `return readFileSync('prompts/word.txt', 'utf8');`);
  const prompts = committed(workspace({ 'word.txt': 'Order' }));
  git('-c', 'protocol.file.allow=always', 'submodule', '-q', 'add', prompts.dir, 'prompts');
  git('commit', '-qm', 'Add the prompts');
  write('prompts/word.txt', 'Oops');
  expect(sidesOf(await gate(['--baseline', 'git:HEAD']))).toEqual(['Order', 'Oops']);
  gitIn(path('prompts'))('commit', '-qam', 'Change the word');
  git('commit', '-qam', 'Move the prompts');
  expect(sidesOf(await gate(['--baseline', 'git:HEAD~1'], { AGAIN: '1' }))).toEqual(['Order', 'Oops']);
});

withVendor('a folder that was installed as a copy is as it was', async (vendor) => {
  const files = {
    'package.json': '{ "dependencies": { "@shop/lib": "file:lib" } }',
    'lib/index.js': `exports.word = 'Order';`,
  };
  const { gate, write } = repository(vendor, 'return word;', { top: `import { word } from '@shop/lib';`, files });
  for (const folder of ['lib', 'node_modules/@shop/lib']) write(`${folder}/index.js`, `exports.word = 'Oops';`);
  expect(sidesOf(await gate(BASE))).toEqual(['Order', 'Oops']);
});

withVendor('a tracked file of variables is as it was', async (vendor) => {
  const { gate, write } = repository(vendor, 'return process.env.WORD;', { files: { 'app.env': 'WORD=Order' } });
  write('app.env', 'WORD=Oops');
  expect(sidesOf(await gate([...BASE, '--env-file', 'app.env']))).toEqual(['Order', 'Oops']);
});

test("a promptfoo config's tracked .env is as it was", async () => {
  const { run, write } = committed(
    project({ prompts: ['{{ env.WORD }}'], tests: [ANY_ANSWER] }, { '.env': 'WORD=Order' }),
  );
  write('.env', 'WORD=Oops');
  expect(sidesOf(await run(BASE))).toEqual(['Order', 'Oops']);
});

withVendor('a run with no change says so', async (vendor) => {
  const { gate, write } = repository(vendor);
  expect(noticesOf(await gate(BASE))).toMatch(/same code.*git:HEAD~1/);
  write('prompt.md', 'Help more.\n');
  expect(noticesOf(await gate(BASE))).not.toMatch(/same code/);
});

withVendor('a server is refused wherever a promptfoo config names it', async (vendor) => {
  const web = { id: 'http', config: { url: vendor.origin, body: '{{prompt}}' } };
  const mcp = { enabled: true, server: { url: vendor.origin } };
  const test = { vars: { text: 'a' }, ...ANY_ANSWER };
  for (const config of [
    { tests: [{ ...test, provider: web }] },
    { tests: [test], providers: [{ id: 'mcp', config: mcp }] },
    { tests: [test], providers: [{ id: 'openai:chat:gpt-4.1', config: { apiBaseUrl: vendor.origin, mcp } }] },
  ]) {
    const { cli } = committed(project(config));
    expect(await cli([...RUN, ...BASE], { env: vendor.env })).toMatchObject(refusal(/both sides would be one server/));
  }
});
