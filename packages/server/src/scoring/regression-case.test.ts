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

beforeAll(async () => {
  server = await startTestServer({ policy });
  await server.post('/traces', [
    aTrace({ id: 'wrong', project_name: 'wrong', response: WRONG }),
    aTrace({ id: 'bare', contexts: null }),
  ]);
  await server.scored();
});

test('a downloaded case is the row that harvest writes, and fails on the answer that it was made from', async () => {
  const [telemetry, dataset] = ['calls.jsonl', 'cases.jsonl'].map((name) => join(temporaryFolder(), name));
  writeFileSync(telemetry, JSON.stringify(aTrace({ response: WRONG })));
  await harvest({ telemetry, dataset, policy, env: {} });
  expect(await server.get('/traces/wrong/case')).toBe(readFileSync(dataset, 'utf8'));
  expect((await server.get('/traces/wrong')).case_warning).toBeNull();

  const statusOn = async (mock_response) => {
    const config = jsonFile({ dataset, models: [{ id: 'm', provider: 'mock', mock_response }] });
    return (await runSuite({ config, env: {} })).cases[0].status;
  };
  expect([await statusOn(WRONG), await statusOn(aTrace().response)]).toEqual(['failed', 'passed']);
});

test('a case that would check nothing, or pass on the same answer, says so', async () => {
  expect((await server.get('/traces/bare')).case_warning).toContain('would check nothing');
  const plain = await startTestServer();
  await plain.post('/traces', aTrace({ id: 'right' }));
  expect((await plain.get('/traces/right')).case_warning).toContain('would pass on this same answer');
});
