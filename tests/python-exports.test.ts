// What Python's own libraries send and write. TEST_PYTHON names a Python that has tests/python/requirements.txt.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { startTestServer } from '../packages/server/src/testing/server.ts';
import { jsonl, ROOT, times, workspace } from './support/workspace.ts';

const { TEST_PYTHON, LLM_GATE_REQUIRE_ALL } = process.env;
if (!TEST_PYTHON && LLM_GATE_REQUIRE_ALL === '1')
  throw new Error('LLM_GATE_REQUIRE_ALL is set, and TEST_PYTHON is not.');
const describeWithPython = TEST_PYTHON ? describe : describe.skip;

const python = (args, options) => promisify(execFile)(TEST_PYTHON, args, { env: {}, ...options });
const script = (name) => join(ROOT, 'tests/python', name);

describeWithPython("OpenTelemetry's Python SDK", () => {
  /** Its usage differs with each call. */
  async function startModel() {
    const served = { requests: 0, errors: 0, input_tokens: 0, output_tokens: 0 };
    const server = createServer(async (request, response) => {
      const { messages, model, stream } = await json(request);
      served.requests += 1;
      if (messages[0].content === 'fail') {
        served.errors += 1;
        return response
          .writeHead(429, { 'Content-Type': 'application/json' })
          .end('{"error":{"message":"Slow down."}}');
      }
      const usage = { prompt_tokens: 100 * served.requests, completion_tokens: 7 * served.requests };
      served.input_tokens += usage.prompt_tokens;
      served.output_tokens += usage.completion_tokens;
      const reply = { id: `chatcmpl-${served.requests}`, created: 1, model };
      const message = { role: 'assistant', content: 'Yes.' };
      const choice = { index: 0, finish_reason: 'stop' };
      response.writeHead(200, { 'Content-Type': stream ? 'text/event-stream' : 'application/json' });
      if (!stream)
        return response.end(
          JSON.stringify({ ...reply, object: 'chat.completion', choices: [{ ...choice, message }], usage }),
        );
      for (const chunk of [{ choices: [{ ...choice, delta: message }] }, { choices: [], usage }]) {
        response.write(`data: ${JSON.stringify({ ...reply, object: 'chat.completion.chunk', ...chunk })}\n\n`);
      }
      return response.end('data: [DONE]\n\n');
    });
    await once(server.listen(0, '127.0.0.1').unref(), 'listening');
    return { served, url: `http://127.0.0.1:${server.address().port}/v1` };
  }

  test('sends to the server with its default settings, and the gate counts what the model served', async () => {
    const [model, server] = await Promise.all([startModel(), startTestServer()]);
    const env = {
      OPENAI_BASE_URL: model.url,
      OPENAI_API_KEY: 'test',
      OTEL_EXPORTER_OTLP_ENDPOINT: server.url,
      OTEL_SERVICE_NAME: 'shop',
    };
    const { stderr } = await python(
      [script('traced_app.py'), ...times(12, (at) => ['plain', 'stream', 'plain', 'fail'][at % 4])],
      { env },
    );
    expect(stderr).toBe('');

    const { scopes } = await workspace({ calls: await server.get('/export') }).report([
      'evaluate',
      '--telemetry',
      'calls',
    ]);
    const { input_tokens, output_tokens } = model.served;
    expect(model.served).toMatchObject({ requests: 12, errors: 3 });
    expect(scopes[1]).toMatchObject({ labels: { route: 'shop' }, metrics: model.served, error_types: [{ count: 3 }] });
    expect(scopes[1].metrics.total_cost_usd).toBeCloseTo((input_tokens * 0.15 + output_tokens * 0.6) / 1e6, 10);
  }, 120_000);
});

describeWithPython('Parquet from pyarrow', () => {
  const at = (index, micros = 0) =>
    `${new Date(Date.UTC(2026, 2, 25) + index * 1000).toISOString().slice(0, -4)}${`${micros}`.padStart(6, '0')}+00:00`;
  const calls = times(6000, (index) => ({
    timestamp: at(index),
    route: index % 2 ? '/chat' : '/café',
    model: 'gpt-4o-mini',
    success: index % 50 !== 0,
    latency_ms: index % 9 ? index / 7 : null,
    usage: { prompt_tokens: index + 1, completion_tokens: index % 70 },
    audit_tags: { plan: index % 3 ? 'free' : 'pro' },
    prompt: 'May I?',
    response: index % 4 ? 'Yes.' : 'No.',
    finish_reason: index % 97 ? 'stop' : 'error',
    contexts: ['a', 'b'],
    unread: `${index}`.repeat(9),
  }));
  const runs = times(600, (index) => ({
    id: `run-${index}`,
    trace_id: `run-${index - (index % 2)}`,
    parent_run_id: index % 2 ? `run-${index - 1}` : null,
    name: index % 2 ? 'ChatOpenAI' : 'answer',
    run_type: index % 2 ? 'llm' : 'chain',
    start_time: at(index, 1),
    end_time: at(index, 900_000 + index),
    error: index % 25 === 0 ? 'TimeoutError: late' : null,
    extra: JSON.stringify({ metadata: { ls_model_name: 'gpt-4o', plan: 'pro' } }),
    inputs: JSON.stringify({ messages: [{ role: 'user', content: 'May I?' }] }),
    outputs: JSON.stringify({ generations: [[{ text: 'Yes.' }]] }),
    prompt_tokens: index,
    completion_tokens: 5,
    total_cost: (index + 1) / 8000,
  }));
  const project = workspace({
    'calls.jsonl': jsonl(calls),
    'runs.jsonl': jsonl(runs),
    'plain.yaml': 'global: { max_error_rate: 5% }\ncohorts: [plan]',
    'scored.yaml': 'scoring: { evaluators: [{ type: contains, value: "Yes" }] }',
  });
  const bytesOf = (name) => readFileSync(project.path(name));
  const args = (file, policy = 'plain.yaml') => ['evaluate', '--telemetry', file, '--policy', policy];

  async function reportOf(file, policy, options) {
    const { provenance, ...report } = await project.report(args(file, policy), options);
    return { ...report, inputs: provenance.inputs.map(({ format, records }) => [format, records]) };
  }

  beforeAll(async () => {
    const cwd = project.dir;
    await python([script('write_parquet.py'), 'calls', 'snappy', 'zstd', 'gzip', 'brotli', 'none', 'lz4'], { cwd });
    await python([script('write_parquet.py'), 'runs', 'zstd'], { cwd });
  }, 120_000);

  test.each([
    ...['snappy', 'zstd', 'gzip', 'brotli', 'checked'].map((codec) => ['calls', codec, 'plain.yaml']),
    ['calls', 'snappy', 'scored.yaml'],
    ['runs', 'zstd', 'plain.yaml'],
    ['runs', 'zstd', 'scored.yaml'],
  ])('%s in %s give the report of their JSONL twin under %s', async (name, codec, policy) => {
    const [ours, twin] = await Promise.all([
      reportOf(`${name}.${codec}.parquet`, policy),
      reportOf(`${name}.jsonl`, policy),
    ]);
    expect(twin.scopes[0].metrics.requests).toBe(name === 'calls' ? 6000 : 300);
    expect(ours).toEqual(twin);
  });

  test('partitioned by route and model, they give the same scopes', async () => {
    const [ours, twin] = await Promise.all([reportOf('calls.partitioned'), reportOf('calls.jsonl')]);
    expect(ours.scopes.map(({ labels }) => labels.route)).toContain('/café');
    expect(ours.scopes).toEqual(twin.scopes);
  });

  test('a changed value is refused where pages have checksums', async () => {
    const bytes = bytesOf('calls.checked.parquet');
    bytes.writeDoubleLE(9500, bytes.indexOf(Buffer.from(Float64Array.of(5000 / 7).buffer)));
    project.write('changed.parquet', bytes);
    expect(await project.cli(args('changed.parquet'))).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('changed.parquet: the Parquet file is broken'),
    });
  });

  test('is read from a pipe too', async () => {
    const piped = await reportOf('-', undefined, { input: gzipSync(bytesOf('calls.none.parquet')) });
    expect(piped).toEqual(await reportOf('calls.jsonl'));
  });

  test('a column that is not needed is not read', async () => {
    const bytes = bytesOf('calls.none.parquet');
    const start = bytes.indexOf('1000'.repeat(9));
    project.write('damaged.parquet', bytes.fill(0xff, start, start + 2000));
    expect(await reportOf('damaged.parquet')).toEqual(await reportOf('calls.jsonl'));
    expect((await project.cli([...args('damaged.parquet'), '--where', 'unread=1*'])).stderr).toContain(
      'broken or cut off',
    );
  });

  test('a cut file and an unknown codec are refused', async () => {
    project.write('cut.parquet', bytesOf('calls.snappy.parquet').subarray(0, -9));
    const [cut, lz4] = await Promise.all(['cut.parquet', 'calls.lz4.parquet'].map((file) => project.cli(args(file))));
    expect(cut).toMatchObject({ code: 2, stderr: expect.stringMatching(/cut\.parquet: .*cut off/) });
    expect(lz4).toMatchObject({ code: 2, stderr: expect.stringContaining('compressed with LZ4') });
  });

  test("pyarrow's zstd is read around any container", async () => {
    const compress =
      "import pyarrow as pa; s = pa.CompressedOutputStream('calls.zst', 'zstd'); s.write(open('calls.jsonl', 'rb').read()); s.close()";
    await python(['-c', compress], { cwd: project.dir });
    expect(await reportOf('calls.zst')).toEqual(await reportOf('calls.jsonl'));
  });
});
