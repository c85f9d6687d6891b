import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { readApplicationText } from '@llm-gate/core/models';
import { asking, connected, KEY, open, workspace } from './testing/harness.ts';

const PROMPT = '"; $(touch pwned) `é`\n😀';
const env = {
  GITHUB_TOKEN: 'runner',
  'INPUT_GITHUB-TOKEN': 'runner',
  ACTIONS_RUNTIME_TOKEN: 'runner',
  OURS: 'kept',
  OPENAI_API_KEY: KEY,
};

async function application(config, files) {
  const folder = workspace(files);
  const { call } = await open({ id: 'app', token_counter: 'char_4', ...config }, { env, folder: folder.dir });
  return { ...folder, ask: (...args) => call(asking(...args)) };
}

describe('http', () => {
  const http = { provider: 'http', response_path: 'data.answers[0]' };
  const answered = { body: { data: { answers: ['yes'] } } };

  test('fills the body, and reads the answer, contexts, usage and cost', async () => {
    const body = {
      ...answered.body,
      docs: [{ text: 'a' }, { text: 'b' }],
      usage: { input_tokens: 7, output_tokens: 2 },
    };
    const { fake, ask } = await connected(
      { body },
      { ...http, body: { q: '{{prompt}}', n: '{{n}}' }, contexts_path: 'docs[*].text', api_key_header: 'X-Key' },
    );
    const { observation } = await ask(PROMPT, { vars: { n: 3 } });
    expect(observation).toMatchObject({ response: 'yes', contexts: ['a', 'b'], input_tokens: 7, cost_usd: 0.011 });
    expect(fake.requests[0]).toMatchObject({ body: { q: PROMPT, n: 3 }, headers: { 'x-key': KEY } });
  });

  test('by default it sends the whole case, and the body is the answer', async () => {
    const { fake, ask } = await connected({ body: '{"a": 1}\n' }, { provider: 'http' });
    expect(await ask('q', { caseId: 'c' })).toMatchObject({
      observation: { response: '{"a": 1}' },
      tokensEstimated: true,
    });
    expect(fake.requests[0].body).toEqual({ ...asking('q'), prompt: 'q', vars: {}, case_id: 'c' });
  });

  test('waits out a 429, and retries a 5xx', async () => {
    const headers = { 'retry-after': '0' };
    const { ask } = await connected([{ status: 429, headers }, { status: 502, headers }, answered], http);
    expect(await ask()).toMatchObject({ observation: { response: 'yes' }, retries: 1 });
  });

  test.each(
    [
      ['invalid_reply', { ...answered, fault: 'cut-off' }, /not valid JSON/],
      [
        'invalid_reply',
        { body: { data: { answers: [] }, id: 1 } },
        /nothing is at "data.answers\[0\]" \(keys: data, id\)/,
      ],
      ['empty_reply', { body: { data: { answers: [' '] } } }, /no answer/],
      ['application_error', { body: { error: 'index is down' } }, /index is down/],
      ['bad_request', { status: 403 }, /HTTP 403/],
      ['timeout', { fault: 'hang' }, /within 40 ms/, 40],
    ].map(([type, reply, error, timeout_ms]) => ({ type, reply, error, timeout_ms })),
  )('names a $type: $error', async ({ type, reply, error, timeout_ms }) => {
    const { ask } = await connected(reply, { ...http, timeout_ms });
    expect(await ask()).toMatchObject({ observation: { error_type: type }, error: expect.stringMatching(error) });
  });
});

describe('command', () => {
  const command = (line, more, files) => application({ provider: 'command', command: line, ...more }, files);

  test('reads the case on standard input, where no shell sees it', async () => {
    const app = await command('cat', { response_path: 'prompt' });
    expect((await app.ask(PROMPT)).observation.response).toBe(PROMPT);
    expect(existsSync(app.path('pwned'))).toBe(false);
  });

  test("runs in the suite's folder, without the runner's tokens, and its keys stay out of the answer", async () => {
    const app = await command(['sh', 'app.sh'], {}, { 'app.sh': 'env' });
    const { response } = (await app.ask()).observation;
    expect(response.split('\n')).toEqual(expect.arrayContaining(['OURS=kept', 'OPENAI_API_KEY=[redacted]']));
    expect(response).not.toContain('runner');
  });

  test.each([
    ['echo partial; echo broke >&2; exit 3', 'application_error', /code 3: broke/],
    [['./absent'], 'application_error', /did not start/],
    ['true', 'empty_reply', /no answer/],
    ['yes', 'reply_too_large', /max_reply_bytes/],
  ])('%j is an error of its case', async (line, error_type, error) => {
    const reply = await (await command(line, { max_reply_bytes: 1000 })).ask('q'.repeat(1e6));
    expect(reply).toMatchObject({ observation: { error_type }, error: expect.stringMatching(error) });
  });

  test('at the deadline it ends, with whatever it started', async () => {
    const app = await command('(until [ -e go ]; do sleep 0.02; done; touch survived) & wait', { timeout_ms: 100 });
    expect((await app.ask()).observation.error_type).toBe('timeout');
    app.write('go', '');
    await sleep(200);
    expect(existsSync(app.path('survived'))).toBe(false);
  });
});

describe('module', () => {
  const module = (source, more, file = 'app.mjs') =>
    application({ provider: 'module', module: file, ...more }, { [file]: source });

  test("answers with text or an object, and cannot see the runner's tokens", async () => {
    const { ask } = await module(`export default async ({ prompt, vars }) => vars.rich
      ? { response: prompt, contexts: ['c'], tool_calls: [{ name: 't', arguments: { a: 1 } }], input_tokens: 3, output_tokens: 4, cost_usd: 0.5 }
      : Object.values(process.env).join()`);
    const [plain, rich] = await Promise.all([ask(), ask(PROMPT, { vars: { rich: true } })]);
    expect(plain.observation.response).toContain('kept');
    expect(plain.observation.response).not.toContain('runner');
    expect(rich.observation).toMatchObject({ response: PROMPT, contexts: ['c'], output_tokens: 4, cost_usd: 0.5 });
    expect(rich.toolCalls).toEqual([{ name: 't', arguments: { a: 1 } }]);
  });

  test('synchronous calls under way do not share a process, where one would queue behind another', async () => {
    // None of them ends until all three have begun.
    const { ask } = await module(`import { readdirSync, writeFileSync } from 'node:fs';
      export default ({ prompt }) => {
        writeFileSync('begun-' + prompt, '');
        while (readdirSync('.').filter((name) => name.startsWith('begun')).length < 3);
        return String(process.pid);
      }`);
    const pidsOf = async () =>
      (await Promise.all([ask('a'), ask('b'), ask('c')])).map(({ observation }) => observation.response).sort();
    const pids = await pidsOf();
    expect(new Set(pids).size).toBe(3);
    expect(pids).toEqual(expect.arrayContaining(await pidsOf()));
  });

  test('an error in place of an answer is an error, with no response_path too', async () => {
    const { ask } = await module('export default () => ({ error: "database down" })');
    expect((await ask()).observation.error_type).toBe('application_error');
    expect(readApplicationText('{"error":"database down"}', {}).failure.type).toBe('application_error');
    expect(readApplicationText('{"error":null,"team":"a"}', {}).text).toBe('{"error":null,"team":"a"}');
  });

  test('a throw, an exit and an endless loop each cost one case', async () => {
    const source = `module.exports = ({ prompt }) => {
      if (prompt === 'throw') throw new Error('no index');
      if (prompt === 'exit') process.exit(4);
      while (prompt === 'loop');
      return 'ok';
    }`;
    const { ask } = await module(source, {}, 'my app.cjs');
    expect((await ask('throw')).error).toBe('the module failed: no index');
    expect((await ask('loop', { signal: AbortSignal.timeout(100) })).observation.status).toBe('error');
    expect((await ask('exit')).error).toContain('ended with code 4');
    expect((await ask()).observation.response).toBe('ok');
  });

  test.each([
    ['export const answer = () => 1', /app.mjs did not load: its default export is not a function/],
    ['import "./absent.mjs"', /did not load: Cannot find module/],
  ])('%j stops the run before any call', (source, problem) => expect(module(source)).rejects.toThrow(problem));
});

test('the mock answers by case, and reports a latency without waiting for it', async () => {
  const mock = {
    provider: 'mock',
    mock_response: 'usual',
    mock_responses: { a: 'special' },
    mock_errors: { b: 'down' },
  };
  const { ask } = await application({ ...mock, mock_latency_ms: 1e9 });
  const [a, b, other] = await Promise.all(['a', 'b', 'constructor'].map((caseId) => ask('q', { caseId })));
  expect(a.observation).toEqual({
    labels: {},
    status: 'success',
    response: 'special',
    latency_ms: 1e9,
    input_tokens: 1,
    output_tokens: 2,
  });
  expect([b.error, other.observation.response]).toEqual(['down', 'usual']);
});
