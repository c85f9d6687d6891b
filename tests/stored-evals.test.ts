// The reports and caches that release 1.1 wrote for its examples and for suites that use all that it could do.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { startFakeProvider } from './fakes/provider.ts';
import { startProxyTo } from './fakes/proxy.ts';
import { ROOT, workspace } from './support/workspace.ts';

const project = workspace();
cpSync(join(ROOT, 'tests/fixtures/v1.1-evals'), project.dir, { recursive: true });
const read = (path) => JSON.parse(project.read(path));

const KEYS = [
  'FAKE_KEY',
  ...['OPENAI', 'ANTHROPIC', 'GEMINI', 'AZURE', 'OPENROUTER', 'GROQ'].map((one) => `${one}_API_KEY`),
];

const HARMLESS =
  /^No usage was reported|came from the response cache|^The results are the same|--swap-model|^No call to a model was seen|^There is no price for/;

let [fake, proxy, app, env] = [];
beforeAll(async () => {
  fake = await startFakeProvider('Not from the cache.');
  proxy = await startProxyTo(fake.origin);
  app = spawn(process.execPath, [project.path('examples/http-app/app.js')], { env: { PORT: '0' } });
  const [port] = /\d+/.exec(await once(app.stdout, 'data'));
  env = {
    ...Object.fromEntries(KEYS.map((name) => [name, 'another-fake-key'])),
    HTTP_PROXY: proxy.url,
    HTTPS_PROXY: proxy.url,
    APP_URL: `http://127.0.0.1:${port}/ask`,
  };
});
afterAll(() => {
  app.kill();
  proxy.close();
  return fake.close();
});

const byCase = ({ cases }, pick) =>
  Object.fromEntries(cases.map((one) => [[one.id, one.model, one.variant ?? []].flat().join(' / '), pick(one)]));

describe.each(Object.entries(read('runs.json')))('%s', (path, command) => {
  const stored = read(path);
  let [fresh, prompts] = [];
  beforeAll(async () => {
    const args = [...command.split(' '), '--baseline', basename(path)];
    fresh = await project.report(args, { cwd: project.path(dirname(path)), env });
    prompts = fake.requests.splice(0).map(({ prompt, texts }) => texts ?? prompt);
  });

  test('every case is paired, and keeps its status, answer and scores', () => {
    expect(byCase(fresh, ({ status, response, baseline }) => [status, baseline?.status, response])).toEqual(
      byCase(stored, ({ status, response }) => [status, status, response]),
    );
    expect(byCase(fresh, ({ scores: { expected, ...scores } }) => scores)).toEqual(byCase(stored, (one) => one.scores));
  });

  test('no case or check looks changed', () => {
    const prints = byCase(fresh, (one) => one.test);
    for (const [name, was] of Object.entries(byCase(stored, (one) => one.test))) {
      // An expected answer has been a check of its own since, so such a case may have gained one.
      const gained = prints[name].evaluators && {
        checks: expect.arrayContaining(was.checks),
        evaluators: expect.objectContaining({ token_f1: 'expected' }),
      };
      expect({ [name]: prints[name] }).toEqual({ [name]: { ...was, ...gained } });
    }
    expect(fresh.case_changes ?? []).toEqual([]);
    expect(fresh.checks.filter(({ metric }) => metric === 'weakened_cases')).toEqual([]);
    expect(fresh.notices.filter(({ message }) => !HARMLESS.test(message))).toEqual([]);
  });

  test('no model is called again', () => {
    expect(prompts).toEqual([]);
  });
});

test('without the cache, the calls do reach the fake', async () => {
  await project.report(['run', '--config', 'conversation.yaml'], { cwd: project.path('promptfoo'), env });
  expect(fake.requests.splice(0)).toHaveLength(2);
});
