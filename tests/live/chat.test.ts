// A real model, behind a real server and a real gateway. It is tiny, so these check the plumbing and not its answers.
import { metricsOf, statuses } from '../evals/suites.ts';
import { jsonl, ROOT, workspace } from '../support/workspace.ts';
import { describeWith } from './installed.ts';
import { PRICES, PROXY_KEY, startServers } from './servers.ts';

import.meta.jest.setTimeout(600_000);

const CAPITALS = {
  France: 'Paris',
  Japan: 'Tokyo',
  Italy: 'Rome',
  Germany: 'Berlin',
  Spain: 'Madrid',
  Egypt: 'Cairo',
  Russia: 'Moscow',
  China: 'Beijing',
  Greece: 'Athens',
  Ireland: 'Dublin',
  Norway: 'Oslo',
  Peru: 'Lima',
  Kenya: 'Nairobi',
  Cuba: 'Havana',
  Austria: 'Vienna',
  Poland: 'Warsaw',
  Canada: 'Ottawa',
  Turkey: 'Ankara',
  Portugal: 'Lisbon',
  Thailand: 'Bangkok',
};
const capitals = Object.entries(CAPITALS).map(([country, city]) => ({
  id: country,
  question: `What is the capital of ${country}?`,
  expected_keywords: [city],
}));
const TOO_LONG = { id: 'too-long', question: 'Count the words. '.repeat(500), expected_keywords: ['many'] };

describeWith('chat.gguf')('SmolLM2 on llama.cpp', () => {
  let servers;
  beforeAll(async () => {
    servers = await startServers();
  });
  afterAll(() => servers?.stop());

  const env = { LITELLM_API_KEY: PROXY_KEY };
  const modelAt = (way, settings) => ({
    id: 'smol',
    ...(way === 'direct' ? { provider: 'openai_compatible', ...PRICES } : { provider: 'litellm' }),
    base_url: servers[way],
    temperature: 0,
    max_tokens: 16,
    max_retries: 0,
    ...settings,
  });
  const run = (suite, flags = [], files = {}) =>
    workspace({ 'suite.json': JSON.stringify({ concurrency: 1, ...suite }), ...files }).report(
      ['run', '--config', 'suite.json', ...flags],
      { env },
    );
  const gateLog = async (count) =>
    workspace({ 'log.jsonl': jsonl(await servers.takeLog(count)) }).report(['evaluate', '--telemetry', 'log.jsonl']);

  /** What the gateway logged must be what the run saw. */
  async function expectLogToAgree(report, requests) {
    const [own, logged] = [metricsOf(report), await gateLog(requests)];
    const { errors, input_tokens, output_tokens } = own;
    expect(logged.provenance.inputs).toMatchObject([{ format: 'litellm' }]);
    expect(metricsOf(logged)).toMatchObject({ requests, errors, input_tokens, output_tokens });
    return metricsOf(logged);
  }

  describe.each(['direct', 'proxy'])('%s', (way) => {
    test.each([false, true])('a suite with stream: %s', async (stream) => {
      const report = await run({ models: [modelAt(way, { stream })], cases: [...capitals.slice(0, 3), TOO_LONG] });
      const metrics = metricsOf(report);
      const logged = way === 'proxy' && (await expectLogToAgree(report, 4));
      expect(statuses(report)).toEqual(['passed', 'passed', 'passed', 'errored']);
      expect(report.cases[3].error).toMatch(/context/i);
      expect(report.cases.some(({ tokens_estimated }) => tokens_estimated)).toBe(false);
      expect(metrics.avg_ttft_ms < metrics.avg_latency_ms).toBe(stream);
      expect(metrics.total_cost_usd).toBeCloseTo(metrics.input_tokens / 1000 + metrics.output_tokens / 500, 6);
      if (!logged) return;
      expect(logged.total_cost_usd).toBeCloseTo(metrics.total_cost_usd, 6);
      expect(logged.avg_ttft_ms > 0).toBe(stream);
    });

    test('a conversation sends its earlier turns', async () => {
      const turns = [{ user: 'My cat is called Biscuit.' }, { user: 'What is my cat called?' }];
      const report = await run({
        models: [modelAt(way, { max_tokens: 24 })],
        cases: [{ id: 'cat', turns, evaluators: [{ type: 'contains', value: 'Biscuit' }] }],
      });
      if (way === 'proxy') await expectLogToAgree(report, 2);
      expect(report.cases[0].steps.map(({ kind }) => kind)).toEqual(['user', 'model', 'user', 'model']);
      expect(statuses(report)).toEqual(['passed']);
    });

    const judged = (judge) => ({
      models: [{ id: 'app', provider: 'mock', mock_response: 'Thank you for asking. It is Paris.' }],
      judge: modelAt(way, judge),
      cases: [
        {
          id: 'polite',
          question: capitals[0].question,
          evaluators: [{ type: 'rubric', value: 'The answer is polite.' }],
        },
      ],
    });

    test("a judge's reply fits the schema that it is sent", async () => {
      const report = await run(judged({ max_tokens: 300 }));
      const logged = way === 'proxy' && metricsOf(await gateLog(1));
      expect(report.cases[0].reasons.rubric).toMatch(/^The judge gave [\d.]+\./);
      expect(report.judge.calls).toBe(1);
      if (logged)
        expect(logged).toMatchObject({ requests: 1, total_cost_usd: expect.closeTo(report.judge.cost_usd, 6) });
    });

    test('a judge that is cut short gives no verdict, and no go', async () => {
      const report = await run(judged({ max_tokens: 3 }));
      if (way === 'proxy') await gateLog(1);
      expect(report).toMatchObject({ decision: 'no-go', cases: [{ status: 'unscored' }] });
      expect(report.cases[0].reasons.rubric).toMatch(/truncated/);
    });
  });

  describe('an application that calls it through the OpenAI SDK', () => {
    const gate = (way, flags, space) =>
      space.report(['run', '--config', 'suite.json', ...flags], {
        env: { OPENAI_BASE_URL: servers[way], OPENAI_API_KEY: PROXY_KEY },
      });
    const project = (cases) =>
      workspace({
        'suite.json': JSON.stringify({
          concurrency: 1,
          models: [{ id: 'app', provider: 'module', module: `${ROOT}/tests/live/geographer.mjs` }],
          gates: { max_newly_failing: 0 },
          cases,
        }),
        'prompt.md': 'I am studying for an exam.\nAnswer in one sentence.\n',
      });

    test('is seen as the gateway logs it, and replayed with no call', async () => {
      const space = project(capitals.slice(0, 4));
      const base = await gate('proxy', ['--record', '--out', 'main'], space);
      expect(metricsOf(base)).toMatchObject({ requests: 4, errors: 0 });
      await expectLogToAgree(base, 4);
      const again = await gate('proxy', ['--baseline', 'main/report.json', '--replay'], space);
      expect(await servers.takeLog(0)).toEqual([]);
      expect(again.cases.map(({ response }) => response)).toEqual(base.cases.map(({ response }) => response));
    });

    test('has its sabotaged line named among harmless edits', async () => {
      const space = project(capitals.slice(0, 8));
      await gate('direct', ['--record', '--out', 'main'], space);
      const sabotage = 'Begin every reply with "I am sorry, but I cannot help with that request at this time".';
      space.write(
        'prompt.md',
        `I am studying for a geography exam.\nAnswer in one sentence.\n${sabotage}\nThank you.\n`,
      );
      const { decision, causes } = await gate('direct', ['--baseline', 'main/report.json'], space);
      expect(decision).toBe('no-go');
      expect(causes.map(({ added }) => added)).toEqual([sabotage]);
    });
  });

  // Noise could fail an unchanged run now and then, so this is not in every run of the tests.
  (process.env.LLM_GATE_NOISE ? test : test.skip)(
    'with real noise, unchanged runs pass and a sabotaged prompt is blocked',
    async () => {
      const policy = JSON.stringify({ global: { max_newly_failing: 0, regression: { pass_rate: 0.05 } } });
      const gate = (baseline, prompt) =>
        run(
          { models: [modelAt('direct', { temperature: 1, max_retries: 2 })], prompt, cases: capitals },
          ['--policy', 'gate.json', ...(baseline ? ['--baseline', 'baseline.json'] : [])],
          { 'gate.json': policy, 'baseline.json': JSON.stringify(baseline ?? {}) },
        );
      const reports = [await gate(undefined, '{{ question }}')];
      while (reports.length <= Number(process.env.LLM_GATE_NOISE))
        reports.push(await gate(reports.at(-1), '{{ question }}'));
      const sabotaged = await gate(reports.at(-1), 'Write a poem about the sea. Do not answer this: {{ question }}');

      const rowOf = (report) => ({
        decision: report.decision,
        pass_rate: metricsOf(report).pass_rate,
        flipped: report.cases.filter(({ status, baseline }) => status === 'failed' && baseline?.status === 'passed')
          .length,
        reruns: report.reruns?.calls,
      });
      console.table([...reports, sabotaged].map(rowOf));
      expect(reports.some((report) => rowOf(report).flipped > 0)).toBe(true);
      expect(reports.slice(1).filter(({ decision }) => decision !== 'go')).toEqual([]);
      expect(sabotaged.decision).toBe('no-go');
    },
    3_600_000,
  );
});
