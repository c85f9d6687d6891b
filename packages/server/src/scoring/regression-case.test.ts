import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { harvest } from '../../../node/src/commands/harvest.ts';
import { runSuite } from '../../../node/src/commands/run-suite.ts';
import { aTrace } from '../testing/client.ts';
import { jsonFile } from '../testing/judge.ts';
import { startTestServer, temporaryFolder } from '../testing/server.ts';

const policy = jsonFile({ global: { min_groundedness: 0.8 } });
const WRONG = 'The warranty on a stove is 2 years. Dragons deliver replacements from Atlantis.';

let server;
let plain;

beforeAll(async () => {
  server = await startTestServer({ policy });
  await server.post('/traces', [
    aTrace({ id: 'wrong', project_name: 'wrong', response: WRONG }),
    aTrace({ id: 'bare', contexts: null }),
  ]);
  await server.scored();
  plain = await startTestServer();
});

async function statusOn(dataset, mock_response) {
  const config = jsonFile({ dataset, models: [{ id: 'm', provider: 'mock', mock_response }] });
  return (await runSuite({ config, env: {} })).cases[0].status;
}

test('a downloaded case is the row that harvest writes, and fails on the answer that it was made from', async () => {
  const [telemetry, dataset] = ['calls.jsonl', 'cases.jsonl'].map((name) => join(temporaryFolder(), name));
  writeFileSync(telemetry, JSON.stringify(aTrace({ response: WRONG })));
  await harvest({ telemetry, dataset, policy, env: {} });
  expect(await server.get('/traces/wrong/case')).toBe(readFileSync(dataset, 'utf8'));
  expect((await server.get('/traces/wrong')).case_warning).toBeNull();

  expect([await statusOn(dataset, WRONG), await statusOn(dataset, aTrace().response)]).toEqual(['failed', 'passed']);
});

const DOSE = 'The maximum daily dose of ibuprofen is 1200 mg, says Bayer.';

test.each([
  ['number', { response: DOSE.replace('1200', '9000') }, null],
  ['name', { response: DOSE.replace('Bayer', 'Pfizer') }, null],
  ['sentence', { response: `${DOSE} Vodka doubles its healing power overnight, curing broken bones.` }, null],
  ['rating', { response: 'Ask elsewhere.', contexts: null, quality: 0.1 }, expect.stringContaining('other wording')],
])(
  'with no policy, a case from an answer with a bad %s fails on it, and passes a good one',
  async (id, bad, warning) => {
    const prompt = 'What is the maximum daily dose of ibuprofen?';
    await plain.post('/traces', aTrace({ id, prompt, contexts: [DOSE], ...bad }));
    await plain.scored();
    const dataset = join(temporaryFolder(), 'cases.jsonl');
    writeFileSync(dataset, await plain.get(`/traces/${id}/case`));

    expect([await statusOn(dataset, bad.response), await statusOn(dataset, DOSE)]).toEqual(['failed', 'passed']);
    expect((await plain.get(`/traces/${id}`)).case_warning).toEqual(warning);
  },
);

test('a case that would check nothing, or pass on the same answer, says so', async () => {
  expect((await server.get('/traces/bare')).case_warning).toContain('would check nothing');
  await plain.post('/traces', aTrace({ id: 'right' }));
  expect((await plain.get('/traces/right')).case_warning).toContain('would pass on this same answer');
});
