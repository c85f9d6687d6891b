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
async function runWith(settings, files = {}, own = RUNTIME, command = 'run') {
  const asked = [];
  const hub = createServer(({ url }, response) => {
    asked.push(url);
    const file = files[url.split('/').slice(5).join('/')];
    if (typeof file === 'function') file(response);
    else response.writeHead(file === undefined ? 404 : 200).end(file);
  }).listen(0, '127.0.0.1');
  await once(hub, 'listening');
  const { cli, path } = workspace({ 'suite.json': suiteWith(settings), ...own });
  const env = { HF_ENDPOINT: `http://127.0.0.1:${hub.address().port}`, HF_HOME: path('hub') };
  const result = await cli([command, '--config', 'suite.json'], { env });
  hub.close();
  return { ...result, asked, isStored: existsSync(path('hub')) };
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
