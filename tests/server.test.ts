// The server as it is packed, run outside the checkout.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, realpathSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { aTrace, clientOf, until } from '../packages/server/src/testing/client.ts';
import { HALF_FAITHFUL, policyWithJudge } from '../packages/server/src/testing/judge.ts';
import { atEnd, describeWithPostgres, newPostgresUrl, temporaryFolder } from '../packages/server/src/testing/server.ts';
import { aSpan, exportRequest } from '../packages/server/src/testing/spans.ts';
import { startFakeProvider } from './fakes/provider.ts';
import { ROOT, runNode, times, workspace } from './support/workspace.ts';

const TOKEN = 'a-token-of-some-length';

let installed;
let bin;
beforeAll(() => {
  const folder = temporaryFolder();
  const source = join(ROOT, 'packages/server');
  execFileSync('npm', ['pack', '--silent', '--ignore-scripts=false', '--pack-destination', folder], { cwd: source });
  execFileSync('tar', ['-xzf', readdirSync(folder)[0]], { cwd: folder });
  installed = join(folder, 'package');
  // In place of an install, which would need a registry.
  const manifest = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
  for (const name of Object.keys(manifest.dependencies)) {
    const link = join(installed, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(realpathSync(join(source, 'node_modules', name)), link);
  }
  bin = join(installed, manifest.bin['llm-gate-server']);
});

const failToServe = (args, env) => runNode([bin, '--port', '0', ...args], { cwd: installed, env });

async function serve(args, env = {}) {
  const options = { cwd: installed, env, stdio: ['ignore', 'pipe', 'pipe'] };
  const child = spawn(process.execPath, [bin, '--port', '0', ...args], options);
  const exited = once(child, 'exit');
  const stop = async (signal) => child.kill(signal) && (await exited)[0];
  atEnd(() => stop('SIGKILL'));
  let log = '';
  child.stderr.on('data', (text) => {
    log += text;
  });
  const [line] = await Promise.race([once(child.stdout, 'data'), exited]);
  const [url] = /http:\S+/.exec(String(line)) ?? [];
  if (!url) throw new Error(log);
  return { ...clientOf(url, env.LLM_GATE_SERVER_TOKEN), stop };
}

test.each([
  [['--port', 'many'], {}, 'whole number'],
  [['--allow-host', 'gate.example'], {}, 'needs a token'],
  [['--suite', 'absent.yaml'], {}, 'absent.yaml'],
  [[], { DATABASE_URL: 'hunter2' }, 'must look like postgres://'],
])('%j with %j does not start', async (args, env, message) => {
  const { code, stderr } = await failToServe(args, env);
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(stderr).not.toMatch(/hunter2|\n +at /);
});

describe('on PGlite', () => {
  let server;
  let start;
  let dataDir;
  beforeAll(async () => {
    dataDir = temporaryFolder();
    start = (...args) => serve(['--data-dir', dataDir, ...args], { LLM_GATE_SERVER_TOKEN: TOKEN });
    server = await start();
  });

  test('holds its dashboard, playground, prices and licences', async () => {
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
    expect(await server.get('/dashboard.js')).toContain('Playground');
    const request = { suite: '1', scenario: 'refund-window', model: 'mock-grounded' };
    expect((await server.post('/playground/run', request)).body.status).toBe('passed');
    await server.post('/v1/traces?project_name=otlp', exportRequest(aSpan({ id: '1' })));
    expect((await server.get('/traces?project_name=otlp'))[0].cost_usd).toBeGreaterThan(0);
    const licences = readFileSync(join(installed, 'dist/licenses.txt'), 'utf8');
    for (const name of ['hono', 'preact']) expect(licences).toMatch(new RegExp(`^${name} \\d`, 'm'));
  });

  test('a traced function is scored, exported and gated, and the verdict joins the history', async () => {
    const project = workspace({
      'app.mjs': `
        import { createTracer } from '${pathToFileURL(join(ROOT, 'dist/tracer.js'))}';
        const [url, token, run, years] = process.argv.slice(2);
        const tracer = createTracer({ url, token, run, project: 'shop' });
        const answer = tracer.wrap(async (question) => {
          tracer.current().set({ contexts: ['The warranty on a stove is 2 years.'] });
          return 'The warranty on a stove is ' + years + ' years.';
        }, { route: '/support', model: 'small' });
        for (let call = 0; call < 12; call++) await answer('How long is the warranty on a stove?');`,
      'gate.yaml': 'routes:\n  /support: { min_groundedness: 0.9, min_scored_rate: 1, max_error_rate: 0 }\n',
    });
    const gateRun = async (run, years) => {
      const app = await runNode([project.path('app.mjs'), server.url, TOKEN, run, years]);
      expect(app).toMatchObject({ code: 0, stderr: '' });
      await server.scored();
      project.write('calls.jsonl', await server.get(`/export?project_name=shop&run_name=${run}`));
      const report = await project.report(['evaluate', '--telemetry', 'calls.jsonl', '--policy', 'gate.yaml']);
      expect(report.scopes[0].metrics.requests).toBe(12);
      await server.post(`/reports?commit=${run}`, report);
      return report.checks.filter(({ status }) => status === 'fail').map(({ metric }) => metric);
    };
    expect([await gateRun('right', '2'), await gateRun('wrong', '9')]).toEqual([[], ['avg_groundedness']]);
    expect(await server.get('/reports')).toMatchObject([
      { commit: 'wrong', decision: 'no-go' },
      { commit: 'right', decision: 'go' },
    ]);
  });

  test('a second process is kept out of the data directory', async () => {
    const { code, stderr } = await failToServe(['--data-dir', dataDir]);
    expect([code, stderr]).toEqual([2, expect.stringContaining('in use by another llm-gate server')]);
  });

  test('what was acknowledged before kill -9 is there after it, and gets scored', async () => {
    await server.post('/traces', [{ id: 'expired', timestamp: '2020-01-01' }]);
    const acknowledged = [];
    const send = async (sender) => {
      for (let batch = 0; ; batch++) {
        const traces = times(5, (index) => aTrace({ id: `${sender}-${batch}-${index}`, project_name: 'kill' }));
        if ((await server.post('/traces', traces)).status === 201) acknowledged.push(...traces.map(({ id }) => id));
      }
    };
    const senders = Promise.allSettled(times(3, send));
    await until(() => acknowledged.length >= 60);
    await server.stop('SIGKILL');
    await senders;

    server = await start('--retention-days', '30');
    await server.scored();
    const stored = await server.get('/traces?project_name=kill&eval_status=completed&limit=1000');
    expect(stored.map(({ id }) => id)).toEqual(expect.arrayContaining(acknowledged));
    expect((await server.get('/overview?project_name=kill')).totals.requests).toBe(stored.length);
    await until(async () => (await server.send('/traces/expired')).status === 404);
    expect([await server.stop('SIGTERM'), readdirSync(dataDir)]).toEqual([0, ['pglite']]);
  });
});

describeWithPostgres('on PostgreSQL', () => {
  test('two workers share the queue, and one finishes what the other held when it was killed', async () => {
    const env = { DATABASE_URL: await newPostgresUrl() };
    const [stuck, working] = [await startFakeProvider({ fault: 'hang' }), await startFakeProvider(HALF_FAITHFUL)];
    atEnd(() => Promise.all([stuck.close(), working.close()]));
    const worker = (judge, seconds) =>
      serve(['--policy', policyWithJudge(judge.url, { concurrency: 2 }), '--lease-seconds', seconds], env);

    const first = await worker(stuck, '3');
    await first.post(
      '/traces',
      times(20, (index) => aTrace({ id: `t${index}` })),
    );
    await until(() => stuck.requests.length === 2);
    const second = await worker(working, '60');
    await until(async () => (await second.get('/info')).pending <= 2);
    expect(await second.get('/traces?eval_status=pending')).toHaveLength(2);

    await first.stop('SIGKILL');
    await second.scored();
    expect((await second.get('/traces')).map(({ faithfulness }) => faithfulness)).toEqual(times(20, () => 0.5));
    // Faithfulness takes two calls, so no trace was judged twice.
    expect(working.requests).toHaveLength(40);
    expect((await second.get('/overview')).totals).toMatchObject({ requests: 20, avg_faithfulness: 0.5 });
  });
});
