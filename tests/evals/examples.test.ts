import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runSuite } from '@llm-gate/node/commands/run-suite';
import { validateSuite } from '@llm-gate/node/commands/validate';
import { parse } from 'yaml';
import { startFakeProvider } from '../fakes/provider.ts';
import { freePort } from '../support/ports.ts';
import { ROOT, workspace } from '../support/workspace.ts';
import { metricsOf, statuses, suiteFile, withStatus } from './suites.ts';

const example = (path) => join(ROOT, 'examples', path);
const read = (path) => readFileSync(example(path), 'utf8');

test('the model comparison names the cheapest model that is good enough', async () => {
  const { decision, comparison } = await runSuite({ config: example('model-comparison/suite.yaml'), env: {} });
  expect([decision, comparison.cheapest_passing]).toEqual(['go', 'medium']);
});

test.each(['model-comparison', 'ci-gate'])('%s raises no warning, alone or against itself', async (name) => {
  const config = example(`${name}/suite.yaml`);
  const report = await runSuite({ config, env: {}, baseline: await runSuite({ config, env: {} }) });
  expect([withStatus(report, 'warn'), report.notices.filter(({ level }) => level === 'warning')]).toEqual([[], []]);
});

test('the CI gate passes, until an answer stops being JSON', async () => {
  expect((await runSuite({ config: example('ci-gate/suite.yaml'), env: {} })).decision).toBe('go');
  const { path, write } = workspace(
    Object.fromEntries(readdirSync(example('ci-gate')).map((name) => [name, read(`ci-gate/${name}`)])),
  );
  write('suite.yaml', read('ci-gate/suite.yaml').replace(`'{"team": "product"}'`, 'That is one for product.'));
  const { checks } = await runSuite({ config: path('suite.yaml'), env: {} });
  expect(checks).toContainEqual(
    expect.objectContaining({
      metric: 'required_evaluators',
      status: 'fail',
      source: { file: path('tickets.csv'), line: 6 },
    }),
  );
});

test('the application behind HTTP is scored against what it retrieved', async () => {
  const app = spawn(process.execPath, [example('http-app/app.js')], { env: { PORT: '0' } });
  try {
    const [port] = String(await once(app.stdout, 'data')).match(/\d+/);
    const { path } = workspace({ 'suite.yaml': read('http-app/suite.yaml').replace(':8080', `:${port}`) });
    const report = await runSuite({ config: path('suite.yaml'), env: {} });
    expect([report.decision, metricsOf(report).avg_groundedness]).toEqual(['go', 1]);
  } finally {
    app.kill();
  }
});

test.each(readdirSync(example('gateways')).filter((name) => name.endsWith('.yaml')))(
  'the template %s works',
  async (name) => {
    await validateSuite({ config: example(`gateways/${name}`) });
    const fake = await startFakeProvider(({ prompt }) => (prompt.includes('capital') ? 'Canberra' : '150'));
    try {
      const suite = parse(read(`gateways/${name}`));
      const models = suite.models.map((model) => ({ ...model, base_url: fake.url }));
      const config = suiteFile({ ...suite, models, cases: [] }, { 'cases.jsonl': read('gateways/cases.jsonl') });
      const env = Object.fromEntries(
        (read(`gateways/${name}`).match(/\w+_KEY\b/g) ?? []).map((variable) => [variable, 'test-key']),
      );
      expect(new Set(statuses(await runSuite({ config, env })))).toEqual(new Set(['passed']));
    } finally {
      await fake.close();
    }
  },
);

describe('the support agent', () => {
  const run = (env) => workspace().cli(['run', '--config', example('support-agent/suite.yaml')], { env });

  test('passes with no key', async () => {
    expect(await run({})).toMatchObject({ code: 0, stdout: expect.stringContaining('3 results: 3 passed') });
  });

  test.each([
    ['promise', /failed: refund .*turn 1.*guarantee/i],
    ['refund-first', /failed: refund .*step 5 calls a tool too early.*issue_refund before lookup_order/i],
    ['loop', /failed: refund .*max_steps/],
  ])('fails with the flaw %s, and names it', async (FLAW, reason) => {
    expect(await run({ FLAW })).toMatchObject({ code: 1, stdout: expect.stringMatching(reason) });
  });
});

test('the MCP server passes, until a reworded description leads to the wrong tool', async () => {
  const { cli } = workspace();
  const run = ['run', '--config', example('mcp-server/suite.yaml')];
  expect(await cli([...run, '--out', 'main'])).toMatchObject({ code: 0, stdout: expect.stringContaining('4 passed') });
  expect(await cli([...run, '--baseline', 'main/report.json'], { env: { FLAW: 'reworded' } })).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/2 cases are newly failing.*It is cancel_order/s),
  });
});

test('the receipt reader passes, until it crops the foot of a long receipt', async () => {
  const { cli } = workspace();
  const run = ['run', '--config', example('receipts/suite.yaml')];
  expect(await cli([...run, '--out', 'main'])).toMatchObject({ code: 0, stdout: expect.stringContaining('4 passed') });
  expect(await cli([...run, '--baseline', 'main/report.json'], { env: { FLAW: 'cropped' } })).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/2 cases are newly failing.*groceries/s),
  });
});

test('the Python application passes under both of its prompts', async () => {
  const { decision, cases } = await workspace().report(['run', '--config', example('python/suite.yaml')]);

  expect(decision).toBe('go');
  expect(cases.filter(({ id }) => id === 'refunds').map(({ variant, response }) => [variant, response])).toEqual([
    ['plain', 'Thank you for asking. Refunds take 30 days.'],
    ['brief', 'Refunds take 30 days.'],
  ]);
});

test('the RAG suite finds its one bad retrieval', async () => {
  const report = await workspace().report(['rag', '--config', example('rag/suite.yaml')]);
  expect([report.decision, withStatus(report, 'warn').sort()]).toEqual([
    'go',
    ['missing_citation_rate', 'oversized_context_rate'],
  ]);
  expect(report.cases[2].prompt).toContain(
    '[fire-rules] Fires are allowed only in the stone circles. Wood is sold at reception.\n\n[arrival-guide]',
  );
  expect(report.cases[2].observations[0].measures).toMatchObject({
    answer_coverage: 1,
    unused_context: 2 / 3,
    repeated_context: 2 / 8,
  });
});

test.each([
  ['terser.json', 0, 'Review the answers'],
  ['overpromising.json', 1, 'newly failing: storm'],
])('the saved answers in %s exit with %d', async (responses, code, text) => {
  const args = ['run', '--dataset', 'cases.json', '--responses', responses, '--baseline', 'released.json'];
  expect(await workspace().cli(args, { cwd: example('saved-answers') })).toMatchObject({
    code,
    stdout: expect.stringContaining(text),
  });
});

test('the agent with no llm-gate code in it is observed, replayed, and told which line broke it', async () => {
  const env = { STAND_IN_PORT: String(await freePort()) };
  const names = readdirSync(example('own-agent')).filter((name) => !name.startsWith('.'));
  const { report, write } = workspace(Object.fromEntries(names.map((name) => [name, read(`own-agent/${name}`)])));
  const run = (...args) => report(['run', '--config', 'suite.yaml', ...args], { env });
  const base = await run('--record', '--out', 'main');
  expect([base.decision, metricsOf(base).total_cost_usd > 0]).toEqual(['go', true]);
  const same = await run('--baseline', 'main/report.json', '--replay');
  expect([same.decision, same.cases.every(({ replay }) => replay.answers === 'all')]).toEqual(['go', true]);
  write('prompt.md', `${read('own-agent/prompt.md')}Never keep a customer waiting.\nSign with "The shop".\n`);
  const edited = await run('--baseline', 'main/report.json', '--replay');
  expect([edited.decision, edited.causes.map(({ source }) => source)]).toEqual([
    'no-go',
    [{ file: 'prompt.md', line: 4 }],
  ]);
});
