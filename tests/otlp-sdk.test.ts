// Applications on OpenTelemetry's Python SDK. TEST_PYTHON names a Python that has tests/python/requirements.txt.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { freePort, listenOnLoopback } from './support/ports.ts';
import { ROOT, times, workspace } from './support/workspace.ts';

const { TEST_PYTHON, LLM_GATE_REQUIRE_ALL } = process.env;
if (!TEST_PYTHON && LLM_GATE_REQUIRE_ALL === '1')
  throw new Error('LLM_GATE_REQUIRE_ALL is set, and TEST_PYTHON is not.');
const describeWithPython = TEST_PYTHON ? describe : describe.skip;

const AGENT = join(ROOT, 'tests/python/traced_agent.py');
const MINUTES = 180_000;

/** Asks for the tool that the question names, and then answers. Its usage differs with each call. */
async function startModel() {
  const served = new Map();
  let calls = 0;
  const server = createServer(async (request, response) => {
    const { messages, model } = await json(request);
    const question = messages[0].content;
    calls += 1;
    const usage = { prompt_tokens: 1000 + calls, completion_tokens: 10 + calls };
    const [input, output] = served.get(question) ?? [0, 0];
    served.set(question, [input + usage.prompt_tokens, output + usage.completion_tokens]);
    const call = { id: `call_${calls}`, type: 'function', function: { name: question.split(' ')[0], arguments: '{}' } };
    const choice =
      messages.length === 1
        ? { finish_reason: 'tool_calls', message: { role: 'assistant', content: null, tool_calls: [call] } }
        : { finish_reason: 'stop', message: { role: 'assistant', content: 'Done.' } };
    const reply = { id: `chatcmpl-${calls}`, object: 'chat.completion', created: 1, model, usage };
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify({ ...reply, choices: [{ index: 0, ...choice }] }));
  });
  const env = { OPENAI_BASE_URL: `http://127.0.0.1:${await listenOnLoopback(server)}/v1`, OPENAI_API_KEY: 'test' };
  return { served, env };
}

describeWithPython.each(['command', 'http'])('a %s application', (provider) => {
  let model;
  let service;
  let settingsFor = (name) => ({ command: [TEST_PYTHON, AGENT, name], otlp: true });

  beforeAll(async () => {
    model = await startModel();
    if (provider === 'command') return;
    const port = await freePort();
    // It keeps the SDK's own delay of five seconds between batches.
    const exporter = {
      OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${port}`,
      OTEL_EXPORTER_OTLP_COMPRESSION: 'gzip',
    };
    service = spawn(TEST_PYTHON, [AGENT, 'serve'], { env: { ...model.env, ...exporter } });
    const [own] = await once(service.stdout, 'data');
    settingsFor = (name) => ({ url: `http://127.0.0.1:${own}/${name}`, otlp: { port } });
  }, MINUTES);
  afterAll(() => void service?.kill('SIGKILL'));

  function gate(name, questions) {
    const suite = {
      models: [{ id: 'agent', provider, ...settingsFor(name) }],
      evaluators: [{ type: 'trajectory', mode: 'only', value: ['lookup'], required: true }],
      cases: questions.map((question) => ({ id: question, question })),
      gates: { max_avg_cost_usd: 0.001 },
    };
    const args = ['run', '--config', 'suite.json', '--concurrency', '8'];
    return workspace({ 'suite.json': JSON.stringify(suite) }).report(args, { env: model.env });
  }

  test(
    'has the tokens that the model served, case by case at 8 at once',
    async () => {
      const report = await gate(
        'gpt-4o-mini',
        times(8, (at) => `lookup ${at}`),
      );
      const seen = report.cases.map(({ id, observations: [one] }) => [id, [one.input_tokens, one.output_tokens]]);
      expect(new Map(seen)).toEqual(model.served);
      expect(report.cases[0].steps.map(({ kind, type, name }) => [type ?? kind, name])).toEqual([
        ['user', undefined],
        ['span', 'answer'],
        ['model', 'chat gpt-4o-mini'],
        ['tool', 'lookup'],
        ['model', 'chat gpt-4o-mini'],
        ['answer', undefined],
      ]);
      expect(report.decision).toBe('go');
    },
    MINUTES,
  );

  test.each([
    ['a dearer model', 'gpt-4o', 'lookup it', 'passed'],
    ['a banned tool', 'gpt-4o-mini', 'refund it', 'failed'],
  ])(
    'is blocked by %s',
    async (_change, name, question, status) => {
      const { decision, cases } = await gate(name, [question]);
      expect([decision, cases[0].status]).toEqual(['no-go', status]);
      expect(cases[0].observations[0].cost_usd > 0.001).toBe(name === 'gpt-4o');
    },
    MINUTES,
  );
});

describeWithPython('a python application', () => {
  test(
    'has each call once, though it is seen at the client and in its spans',
    async () => {
      const { served, env } = await startModel();
      const suite = {
        models: [{ id: 'agent', provider: 'python', module: `${AGENT}:answer_case`, otlp: true }],
        evaluators: [{ type: 'trajectory', mode: 'exact', value: ['lookup'] }],
        cases: [{ question: 'lookup it' }],
      };
      const { cases } = await workspace({ 'suite.json': JSON.stringify(suite) }).report(
        ['run', '--config', 'suite.json'],
        {
          env: { ...env, LLM_GATE_PYTHON: TEST_PYTHON, PYTHONDONTWRITEBYTECODE: '1' },
        },
      );
      const [{ status, steps, observations }] = cases;
      expect([status, observations[0].input_tokens]).toEqual(['passed', served.get('lookup it')[0]]);
      expect(steps.map(({ kind, type }) => type ?? kind).sort()).toEqual([
        'answer',
        'model',
        'model',
        'span',
        'tool',
        'user',
      ]);
    },
    MINUTES,
  );
});
