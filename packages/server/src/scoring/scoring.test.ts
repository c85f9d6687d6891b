import { startFakeProvider } from '../../../../tests/fakes/provider.ts';
import { claimJobs } from '../store/jobs.ts';
import { aTrace, until } from '../testing/client.ts';
import { HALF_FAITHFUL, jsonFile, policyWithJudge } from '../testing/judge.ts';
import { atEnd, startTestServer } from '../testing/server.ts';
import { MAX_ATTEMPTS } from './worker.ts';

async function startJudge(script) {
  const judge = await startFakeProvider(script);
  atEnd(judge.close);
  return judge;
}

async function scoredBy(server, trace = aTrace()) {
  const { body } = await server.post('/traces', trace);
  await server.scored();
  return server.get(`/traces/${body.id}`);
}

test('with no judge, a trace gets the keyless metrics that its text allows', async () => {
  const server = await startTestServer();
  const metricsOf = async (trace) => {
    const { eval_status, scores } = await scoredBy(server, trace);
    return [eval_status, ...Object.keys(scores).sort()];
  };
  expect(await metricsOf(aTrace())).toEqual(['completed', 'coverage', 'groundedness', 'overall', 'relevance']);
  expect(await metricsOf(aTrace({ contexts: null }))).toEqual(['completed', 'relevance']);
  expect(await metricsOf(aTrace({ status: 'error' }))).toEqual(['skipped']);
  expect(await metricsOf({ id: 'nothing to compare with', response: 'Yes.' })).toEqual(['skipped']);
});

test("a policy's evaluators give the quality, as they do in the gate", async () => {
  const evaluators = [
    { type: 'contains', value: 'stove', weight: 3 },
    { type: 'contains', value: 'tent', name: 'tent' },
  ];
  const server = await startTestServer({ policy: jsonFile({ scoring: { evaluators } }) });
  expect(await scoredBy(server)).toMatchObject({ quality: 0.75, scores: { contains: 1, tent: 0, groundedness: 1 } });
  expect(JSON.parse(await server.get('/export'))).toMatchObject({ 'score.tent': 0, passed: 0 });
});

test.each([
  ['prose', 'I think it is fine.', 'not a JSON object'],
  ['an outage', { status: 500 }, 'failed'],
  ['a refused key', { status: 401 }, '401'],
])('%s from the judge fails the trace, keeps the keyless scores, and can be tried again', async (_, reply, reason) => {
  const judge = await startJudge(reply);
  const server = await startTestServer({ policy: policyWithJudge(judge.url) });
  const failed = await scoredBy(server);
  expect(failed).toMatchObject({ eval_status: 'failed', faithfulness: null, scores: { groundedness: 1 } });
  expect([failed.quality, failed.reasons.faithfulness]).toEqual([
    failed.scores.overall,
    expect.stringContaining(reason),
  ]);
  expect(JSON.parse(await server.get('/export')).scored).toBe(0);

  judge.script = HALF_FAITHFUL;
  expect((await server.post('/evaluate', { project_name: 'default' })).body.trace_count).toBe(1);
  await server.scored();
  expect(await server.get(`/traces/${failed.id}`)).toMatchObject({ eval_status: 'completed', faithfulness: 0.5 });
});

test('a quality that rests on the judge is missing for traces outside its sample', async () => {
  const judge = await startJudge({ text: HALF_FAITHFUL, delayMs: 5 });
  const evaluators = [{ type: 'faithfulness' }, { type: 'contains', value: 'stove' }];
  const server = await startTestServer({
    policy: policyWithJudge(judge.url, { evaluators, sample_rate: 0.5, concurrency: 2 }),
  });
  await server.post(
    '/traces',
    Array.from({ length: 20 }, (_, index) => aTrace({ case_id: `case ${index}` })),
  );
  await server.scored();
  const traces = await server.get('/traces');
  expect(new Set(traces.map(({ quality, scores }) => `${quality} ${scores.faithfulness} ${scores.contains}`))).toEqual(
    new Set(['0.75 0.5 1', 'null undefined 1']),
  );
  expect(judge.mostAtOnce).toBeLessThanOrEqual(2);
});

test('a judge with no key is skipped, with a warning', async () => {
  const judge = await startJudge(HALF_FAITHFUL);
  const server = await startTestServer({ policy: policyWithJudge(judge.url, {}, { api_key_env: 'LLM_GATE_JUDGE' }) });
  expect(server.warnings).toEqual([expect.stringContaining('LLM_GATE_JUDGE is not set')]);
  expect([(await scoredBy(server)).eval_status, (await server.get('/info')).judge]).toEqual(['completed', false]);
});

test('a slow job keeps its lease, and goes back to the queue when the server stops', async () => {
  const judge = await startJudge({ fault: 'hang' });
  const { database } = await startTestServer({ scoring: false });
  const openDatabase = async () => ({ ...database, close: async () => {} });
  const server = await startTestServer({ policy: policyWithJudge(judge.url), leaseSeconds: 1, openDatabase });
  await server.post('/traces', aTrace());
  await until(() => judge.requests.length > 0);
  const leaseEnd = async () => (await database.query('SELECT available_at FROM scoring_jobs'))[0].available_at;
  const first = await leaseEnd();
  await until(async () => (await leaseEnd()) > first);
  await server.close();
  expect((await claimJobs(database, 1, 1000, 'judge')).jobs).toMatchObject([{ attempts: 1 }]);
});

test('a judge that hangs on one trace holds back neither the keyless scores nor the verdicts of later ones', async () => {
  const judge = await startJudge(({ prompt }) => (prompt.includes('Zanzibar') ? { fault: 'hang' } : HALF_FAITHFUL));
  const server = await startTestServer({ policy: policyWithJudge(judge.url, { concurrency: 2 }) });
  const hung = (id) => aTrace({ id, response: 'It is in Zanzibar.' });
  const shown = (id) => server.get(`/traces/${id}`);

  await server.post('/traces', [hung('first'), aTrace({ id: 'judged' })]);
  await until(async () => (await shown('judged')).eval_status === 'completed');
  expect((await shown('judged')).faithfulness).toBe(0.5);

  await server.post('/traces', hung('second'));
  await until(() => judge.requests.filter(({ prompt }) => prompt.includes('Zanzibar')).length === 2);
  await server.post('/traces', aTrace({ id: 'waiting' }));
  await until(async () => (await shown('waiting')).quality !== null);
  expect(await shown('waiting')).toMatchObject({ eval_status: 'pending', scores: { groundedness: 1 } });
  await server.close();
});

test('on a database that no other process can use, jobs held before a crash are taken at once', async () => {
  const idle = await startTestServer({ scoring: false });
  const { body } = await idle.post('/traces', aTrace());
  await claimJobs(idle.database, 1, 3_600_000);
  await startTestServer({ openDatabase: async () => ({ ...idle.database, exclusive: true, close: async () => {} }) });
  await idle.scored();
  expect((await idle.get(`/traces/${body.id}`)).eval_status).toBe('completed');
});

test('a trace that outlived several workers is set aside', async () => {
  const idle = await startTestServer({ scoring: false });
  const { body } = await idle.post('/traces', aTrace());
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) await claimJobs(idle.database, 1, 0);
  await startTestServer({ openDatabase: async () => ({ ...idle.database, close: async () => {} }) });
  await idle.scored();
  expect(await idle.get(`/traces/${body.id}`)).toMatchObject({ eval_status: 'failed', quality: null });
});
