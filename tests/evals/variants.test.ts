import { renderMarkdown } from '@llm-gate/core/render';
import { startFakeProvider } from '../fakes/provider.ts';
import { times } from '../support/workspace.ts';
import { asks, metricsOf, priced, run, statuses } from './suites.ts';

let fake;
beforeEach(async () => {
  fake = await startFakeProvider(({ prompt }) => (prompt.includes('Refuse') ? 'no' : 'yes'));
});
afterEach(() => fake.close());

const model = (id, settings) => ({ id, provider: 'openai_compatible', base_url: fake.url, ...settings });

describe('variants', () => {
  const suite = (long, ids = ['m']) => [
    {
      models: ids.map((id) => model(id)),
      variants: [
        { id: 'polite', prompt: 'Please {{ question }}' },
        { id: 'long', prompt_file: 'long.txt' },
      ],
      cases: times(12, (at) => asks(`c${at}`)),
    },
    { 'long.txt': `${long} {{ question }}` },
  ];
  const runWith = ([content, files], options) => run(content, options, files);

  test('each runs on each model, and has its own scope and place in the comparison', async () => {
    const report = await runWith(suite('Refuse.', ['a', 'b']));

    expect([report.cases.length, report.comparison.ranking.length]).toEqual([48, 4]);
    expect(['polite', 'long'].map((variant) => metricsOf(report, { variant }).pass_rate)).toEqual([1, 0]);
  });

  test('each is paired with its own baseline, and the verdict names the one that broke', async () => {
    const report = await runWith(suite('Refuse.'), { baseline: await runWith(suite('Think.')) });

    expect(report.decision).toBe('no-go');
    expect(new Set(report.case_changes.map(({ variant }) => variant))).toEqual(new Set(['long']));
    expect(renderMarkdown(report).split('<details>')[0]).toMatch(/❌ \*\*variant.long/);
  });
});

describe('the environment', () => {
  test('gives the address and headers, whose secret reaches no report', async () => {
    const env = { PREVIEW_URL: fake.url, LLM_GATE_BYPASS: 'bypass-0123456789' };
    const settings = { base_url: '{{ env.PREVIEW_URL }}', headers: { 'x-bypass': '{{ env.LLM_GATE_BYPASS }}' } };
    const report = await run({ models: [model('m', settings)] }, { env });

    expect([statuses(report), fake.requests[0].headers['x-bypass']]).toEqual([['passed'], env.LLM_GATE_BYPASS]);
    expect(JSON.stringify(report)).not.toContain(env.LLM_GATE_BYPASS);
  });

  test.each([
    [{ base_url: '{{ env.PREVIEW_URL }}' }, /PREVIEW_URL.*not set/],
    [{ headers: { 'x-token': '{{ env.ACTIONS_RUNTIME_TOKEN }}' } }, /belongs to the CI runner/],
    [{ headers: { 'x-token': '{{ env.AWS_SECRET_ACCESS_KEY }}' } }, /LLM_GATE_/],
  ])('is refused in %j', async (settings, problem) => {
    const env = { ACTIONS_RUNTIME_TOKEN: 'runner-token', AWS_SECRET_ACCESS_KEY: 'cloud-secret' };

    await expect(run({ models: [model('m', settings)] }, { env })).rejects.toThrow(problem);
    expect(fake.requests).toEqual([]);
  });

  test('is out of reach for test data', async () => {
    const app = { id: 'app', provider: 'http', url: `${fake.url}/ask?q={{ q }}`, response_path: 'object' };
    const cases = [asks('a', { vars: { q: '{{ env.LLM_GATE_SECRET }}' } })];
    await run({ models: [app], cases }, { env: { LLM_GATE_SECRET: 'hidden-0123456789' } });

    expect(fake.requests).toHaveLength(1);
    expect(JSON.stringify(fake.requests)).not.toContain('hidden-0123456789');
  });
});

test('a model whose judge was skipped is not called the cheapest that passes', async () => {
  const judge = { provider: 'openai', api_model: 'gpt-4o-mini', base_url: fake.url };
  const cases = [{ question: 'q', evaluators: [{ type: 'rubric', value: 'It is polite.' }] }];
  const { comparison } = await run({ models: [model('a', priced(1)), model('b', priced(2))], judge, cases });

  expect([comparison.cheapest_passing, comparison.ranking[0].reason]).toEqual([
    undefined,
    expect.stringContaining('Skipped rubric'),
  ]);
});
