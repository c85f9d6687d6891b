// What can go wrong before a local model runs. tests/live/ runs the real ones.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { workspace } from './support/workspace.ts';

/** These faults are found before the runtime is loaded, so it need only be there. */
const RUNTIME = { 'node_modules/@huggingface/transformers/index.js': '' };
const NLI = JSON.stringify({ id2label: { 0: 'neutral', 1: 'entailment' } });
const TOKENIZER = { 'tokenizer.json': '{}', 'tokenizer_config.json': '{}' };

const suiteWith = (settings) =>
  JSON.stringify({
    models: [{ id: 'app', provider: 'mock', mock_response: 'Refunds take 30 days.' }],
    cases: [{ id: 'a', question: 'How long?', context: 'Refunds take 30 days.', evaluators: [{ type: 'entailment' }] }],
    ...settings,
  });

/** Runs a suite against a hub that serves `files`, each as text or by a function of the response. */
async function runWith(settings, files = {}, own = RUNTIME, command = 'run', more = {}) {
  const asked = [];
  const tokens = new Set();
  const hub = createServer(({ url, headers }, response) => {
    asked.push(url);
    tokens.add(headers.authorization);
    const file = files[url.split('/').slice(5).join('/')];
    if (typeof file === 'function') file(response);
    else response.writeHead(file === undefined ? 404 : 200).end(file);
  }).listen(0, '127.0.0.1');
  await once(hub, 'listening');
  const { cli, path } = workspace({ 'suite.json': suiteWith(settings), ...own });
  const env = { HF_ENDPOINT: `http://127.0.0.1:${hub.address().port}`, HF_HOME: path('hub'), ...more };
  const result = await cli([command, '--config', 'suite.json'], { env });
  hub.close();
  return { ...result, asked, tokens: [...tokens], path, isStored: existsSync(path('hub/llm-gate')) };
}

const checker = (api_model) => ({ checker: { provider: 'local', api_model } });

test('without the runtime, the error gives the install command, and nothing is downloaded', async () => {
  const stderr = expect.stringMatching(/npm install .*@huggingface\/transformers/);
  expect(await runWith(checker(), {}, {})).toMatchObject({ code: 2, stderr, asked: [] });
});

test('validate needs neither the runtime nor the model', async () => {
  expect(await runWith(checker(), {}, {}, 'validate')).toMatchObject({ code: 0, asked: [] });
});

test('both default models are asked for at a commit', async () => {
  for (const settings of [
    checker(),
    { embedder: { provider: 'local' }, evaluators: [], cases: [{ id: 'a', question: 'Well?', expected: 'Yes' }] },
  ]) {
    expect((await runWith(settings)).asked).toEqual([expect.stringMatching(/\/resolve\/[\da-f]{40}\/config.json$/)]);
  }
});

const cutShort = (response) =>
  response.writeHead(200, { 'content-length': 1000 }).write('half', () => response.destroy());

test.each([
  ['no checker', {}, {}, /Add "checker: { provider: local }"/],
  ['a checker elsewhere', { checker: { provider: 'mock' } }, {}, /suite.json:1: .*Write "provider: local"/],
  ['a local chat model', { judge: { provider: 'local' } }, {}, /only an embedder or a checker/],
  ['a folder that is not there', checker('./nli'), {}, /there is no folder .*nli\. In "api_model"/],
  ['an unknown model', checker('acme/nli'), {}, /acme\/nli has no config.json. Check "api_model"/],
  [
    'a private model',
    checker('acme/nli'),
    { 'config.json': (response) => response.writeHead(401).end() },
    /set HF_TOKEN/,
  ],
  [
    'a hub that is down',
    checker('acme/nli'),
    { 'config.json': (response) => response.writeHead(503).end() },
    /HTTP 503. Run again/,
  ],
  ["a proxy's page", checker('acme/nli'), { 'config.json': '<html>' }, /not JSON. Download the model again/],
  [
    'a sentiment model',
    checker('acme/mood'),
    { 'config.json': '{"id2label": {"0": "NEGATIVE", "1": "POSITIVE"}}' },
    /not an NLI model: its classes are NEGATIVE and POSITIVE. Name one/,
  ],
  [
    'no weights that can be run',
    checker('acme/nli'),
    { 'config.json': NLI, ...TOKENIZER },
    /no ONNX weights. Export it/,
  ],
  [
    'a download that breaks off',
    checker('acme/nli'),
    { 'config.json': NLI, ...TOKENIZER, 'onnx/model.onnx': cutShort },
    /download of onnx\/model.onnx of acme\/nli failed.*Run again/,
  ],
])('%s is exit 2 with the remedy, and nothing is kept', async (_, settings, files, message) => {
  expect(await runWith(settings, files)).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(message),
    isStored: false,
  });
});

describe('the hub', () => {
  const MODEL = { 'config.json': NLI, ...TOKENIZER, 'onnx/model.onnx': 'weights' };
  const FOLDER = 'hub/llm-gate/v1/acme--nli@main';
  const stored = (files) =>
    Object.fromEntries(Object.entries(files).map(([name, text]) => [`${FOLDER}/${name}`, text]));
  const download = (files, own = {}, env = {}) =>
    runWith(checker('acme/nli'), files, { ...RUNTIME, ...own }, 'run', env);
  const limited = (seconds) => (response) =>
    response.writeHead(429, { ratelimit: `"resolvers";r=0;t=${seconds}` }).end();

  test('is asked again after a 429', async () => {
    const replies = [limited(0), limited(0), (response) => response.end(NLI)];
    expect((await download({ ...MODEL, 'config.json': (response) => replies.shift()(response) })).isStored).toBe(true);
  });

  test.each([
    [0, 6],
    [3600, 1],
  ])('is given up on if it always asks to wait %i seconds', async (seconds, requests) => {
    const { stderr, asked } = await download({ 'config.json': limited(seconds) });
    expect([stderr, asked.length]).toEqual([expect.stringMatching(/HTTP 429. Run again/), requests]);
  });

  test('is not asked under HF_HUB_OFFLINE, where a stored model still loads', async () => {
    const env = { HF_HUB_OFFLINE: '1' };
    expect(await download(MODEL, {}, env)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('HF_HUB_OFFLINE is set'),
      asked: [],
    });
    expect(await download(MODEL, stored(MODEL), env)).toMatchObject({
      stderr: expect.stringContaining('cannot be run'),
      asked: [],
    });
  });

  test.each([
    [{}, 'Bearer hf_saved'],
    [{ HF_TOKEN: 'hf_given' }, 'Bearer hf_given'],
    [{ HF_HUB_DISABLE_IMPLICIT_TOKEN: '1' }, undefined],
  ])('with a saved login and %j gets %s', async (env, token) => {
    expect((await download({}, { 'hub/token': 'hf_saved\n' }, env)).tokens).toEqual([token]);
  });

  describe('with weights in a file of their own', () => {
    const GRAPH = { ...MODEL, 'onnx/model.onnx': 'j\x1b\n\x08location\x12\x0fmodel.onnx_dataj' };

    test.each([
      ['gives them', {}],
      ['completes a folder that was stored without them', stored(GRAPH)],
    ])('%s', async (_, own) => {
      const { path } = await download({ ...GRAPH, 'onnx/model.onnx_data': 'weights' }, own);
      expect(existsSync(path(`${FOLDER}/onnx/model.onnx_data`))).toBe(true);
    });

    test('leaves no folder if it lacks them', async () => {
      expect(await download(GRAPH)).toMatchObject({
        code: 2,
        stderr: expect.stringContaining('has no onnx/model.onnx_data'),
        isStored: false,
      });
    });
  });
});
