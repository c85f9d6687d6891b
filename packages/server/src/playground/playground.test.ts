import { startFakeProvider } from '../../../../tests/fakes/provider.ts';
import { jsonFile } from '../testing/judge.ts';
import { atEnd, startTestServer } from '../testing/server.ts';

const KEY = 'sk-kept-on-the-server';
const CONTEXT = 'The warranty is 2 years.';

let provider;
let server;
beforeAll(async () => {
  provider = await startFakeProvider();
  atEnd(provider.close);
  const model = { provider: 'openai_compatible', base_url: provider.url, temperature: 0.2, max_retries: 0 };
  const cases = [{ id: 'warranty', question: 'How long is the warranty?', context: CONTEXT }];
  const suites = [
    { name: 'Keyed', cases, models: [{ ...model, id: 'live', api_key_env: 'LLM_GATE_KEY' }] },
    { cases, models: [{ ...model, id: 'live', api_key_env: 'LLM_GATE_UNSET' }] },
  ];
  server = await startTestServer({ suites: suites.map(jsonFile), env: { LLM_GATE_KEY: KEY } });
});

const run = (fields) => server.post('/playground/run', { suite: '1', scenario: 'warranty', model: 'live', ...fields });

test('lists scenarios and models, with no key or address', async () => {
  const { body, text } = await server.send('/playground');
  expect(body[0]).toMatchObject({
    name: 'Keyed',
    scenarios: [{ id: 'warranty', contexts: [CONTEXT] }],
    models: [{ id: 'live', settings: { temperature: 0.2 }, unavailable: null }],
  });
  for (const secret of [KEY, provider.origin]) expect(text).not.toContain(secret);
});

test("calls the model with the browser's settings and the server's key, and scores the answer", async () => {
  provider.script = 'The warranty is 9 years.';
  const { body } = await run({ settings: { top_p: 0.5, max_tokens: 64 } });
  expect(provider.requests.at(-1)).toMatchObject({
    headers: { authorization: `Bearer ${KEY}` },
    body: { temperature: 0.2, top_p: 0.5, max_tokens: 64 },
  });
  expect(body).toMatchObject({ response: provider.script, contexts: [CONTEXT], error: null, output_tokens: 5 });
  expect([body.scores.groundedness < 1, body.reasons.groundedness]).toEqual([true, expect.stringContaining('"9"')]);
});

test.each([
  [500, 200],
  [401, 409],
])('a %d that echoes the key is shown without it', async (status, expected) => {
  provider.script = { status, body: { error: { message: `Bad key ${KEY}` } } };
  const reply = await run();
  expect([reply.status, typeof reply.body.error, reply.text.includes(KEY)]).toEqual([expected, 'string', false]);
});

test.each([
  [{ settings: { base_url: 'elsewhere' } }, 'base_url'],
  [{ api_key_env: 'HOME' }, 'api_key_env'],
  [{ settings: { temperature: 3 } }, 'temperature'],
  [{ model: '*' }, 'model'],
  [{ scenario: 'absent' }, 'scenario'],
])('refuses %j, and calls nothing', async (fields, field) => {
  const before = provider.requests.length;
  const { status, body } = await run(fields);
  expect([status, body.detail[0].loc.at(-1), provider.requests.length]).toEqual([422, field, before]);
});

test('offers the mock where no model has its key', async () => {
  const [mock, live] = (await server.get('/playground'))[1].models;
  expect(live.unavailable).toContain('LLM_GATE_UNSET');
  expect((await run({ suite: '2' })).status).toBe(409);
  expect((await run({ suite: '2', model: mock.id })).body).toMatchObject({ status: 'passed', response: CONTEXT });
});
