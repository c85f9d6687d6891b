import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { startFakeProvider } from './fakes/provider.ts';
import { ROOT, runNode, workspace } from './support/workspace.ts';

const EXAMPLE = join(ROOT, 'examples/tracer');

async function runTraced(options, program) {
  const folder = workspace({
    'app.mjs': `import { createTracer } from '${pathToFileURL(join(ROOT, 'dist/tracer.js'))}';
      const tracer = createTracer(${JSON.stringify(options)});
      ${program}`,
  });
  return { ...folder, ...(await runNode(['app.mjs'], { cwd: folder.dir })) };
}

test('the example is traced, priced on exit, and passes its gate', async () => {
  const { dir, report } = workspace();
  expect(await runNode([join(EXAMPLE, 'app.mjs')], { cwd: dir })).toMatchObject({ code: 0, stderr: '' });
  const { decision, scopes } = await report([
    'evaluate',
    '--telemetry',
    'traces.jsonl',
    '--policy',
    join(EXAMPLE, 'gate.yaml'),
  ]);
  expect(decision).toBe('go');
  const { metrics } = scopes.find(({ labels }) => labels.route === '/support');
  expect(metrics).toMatchObject({ requests: 12, input_tokens: 4800, avg_cost_usd: expect.closeTo(65e-6, 9) });
});

test('process.exit keeps its code, and the file gets the record once', async () => {
  const { code, read } = await runTraced({}, "tracer.span({}, () => 'bye'); process.exit(3);");
  expect([code, JSON.parse(read('traces.jsonl')).response]).toEqual([3, 'bye']);
});

test('a rejection that the application forgot still ends it, and is recorded', async () => {
  const { code, stderr, read } = await runTraced(
    {},
    "tracer.wrap(async () => { throw new RangeError('forgotten'); })();",
  );
  expect([code, JSON.parse(read('traces.jsonl')).error_type]).toEqual([1, 'RangeError']);
  expect(stderr).toContain('forgotten');
});

test.each([
  [201, 1, /^$/],
  [503, 2, /1 record was not delivered/],
])('a server that answers %d does not keep the process from ending', async (status, attempts, warning) => {
  const server = await startFakeProvider({ status, body: [] });
  const { code, stderr } = await runTraced(
    { url: server.origin, flushIntervalMs: 60_000 },
    "tracer.span({}, () => 'bye');",
  );
  await server.close();
  expect([code, server.requests.length]).toEqual([0, attempts]);
  expect(stderr).toMatch(warning);
});
