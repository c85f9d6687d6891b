import { runSuite } from '@llm-gate/node';
import { withVendor } from '../observe/suites.ts';
import { ROOT, times, workspace } from '../support/workspace.ts';

const app = (answer) => `export default () => ${JSON.stringify(answer)};`;
const suite = (more) =>
  JSON.stringify({
    models: [{ id: 'app', provider: 'module', module: 'app.mjs' }],
    cases: [
      { id: 'refund', question: 'Refund order 12.', expected_keywords: ['is refunded'] },
      ...times(3, (n) => ({ id: `other-${n}`, question: `Where is order ${n}?`, expected_keywords: ['order'] })),
    ],
    ...more,
  });

test("a broken case is shown with both answers, and the comment's command shows it again", async () => {
  const { cli, write, read } = workspace({
    'suite.json': suite(),
    'app.mjs': app('Hello! Your order is refunded.'),
  });
  await cli(['run', '--config', 'suite.json', '--out', 'main']);
  write('app.mjs', app('Hi! Your order is lost.'));
  const { stdout } = await cli(['run', '--config', 'suite.json', '--baseline', 'main/report.json', '--out', 'now']);
  expect(stdout).toMatch(
    /Question: Refund order 12\.\n +Before: +\[-Hello-\]! Your order is \[-refunded-\]\.\n +Now: +\{\+Hi\+\}! Your order is \{\+lost\+\}\./,
  );

  const [, command] = /Rerun:\*\* `llm-gate (.+?)`/.exec(read('now/report.md'));
  expect((await cli(command.split(' '))).stdout).toMatch(/failed: refund .+\n.+\n +Answer: +Hi! Your order is lost\./);
});

test('an agent is shown with the call that it no longer makes', async () => {
  const { cli } = workspace();
  const run = ['run', '--config', `${ROOT}examples/support-agent/suite.yaml`];
  await cli([...run, '--out', 'main']);
  const { stdout } = await cli([...run, '--baseline', 'main/report.json'], { env: { FLAW: 'refund-first' } });
  expect(stdout).toMatch(/Step 5: +no longer calls lookup_order\(.+\n +Calls: +issue_refund/);
  expect(stdout).not.toMatch(/Loop risk|Samples/);
});

withVendor('progress counts what was paid for, and not what came from the cache', async (vendor) => {
  const models = [{ id: 'gpt-4.1', provider: 'openai', base_url: vendor.env.OPENAI_BASE_URL }];
  const { path } = workspace({ 'suite.json': suite({ models }) });
  const run = async () => {
    const seen = [];
    const onProgress = (progress) => seen.push(progress);
    const { cases } = await runSuite({ config: path('suite.json'), cache: path('cache'), env: vendor.env, onProgress });
    expect(seen.map(({ done }) => done)).toEqual([0, 1, 2, 3, 4]);
    return { spent: seen.at(-1).spent, cost: cases.reduce((sum, one) => sum + one.cost_usd, 0) };
  };
  const { spent, cost } = await run();
  expect(cost).toBeGreaterThan(0);
  expect(spent).toEqual({ usd: expect.closeTo(cost, 9), isPartial: false });
  expect((await run()).spent.usd).toBe(0);
});
