import { parsePolicy } from '@llm-gate/core/policy';
import { scoreAnswer } from '@llm-gate/node/commands/score-answer';
import { startFakeProvider } from '../fakes/provider.ts';
import { jsonl, times, workspace } from '../support/workspace.ts';
import { asks, priced, run } from './suites.ts';

const fakes = [];
afterAll(() => Promise.all(fakes.map((fake) => fake.close())));

/** A model each of whose calls costs `usd`. */
async function paid(usd, answer) {
  const fake = await startFakeProvider((request) => ({ text: answer(request), usage: { input: 10, output: 1000 } }));
  fakes.push(fake);
  const prices = { input_price_per_1m: 0, output_price_per_1m: usd * 1000 };
  const model = { id: 'paid', provider: 'openai_compatible', base_url: fake.url, max_tokens: 1000, ...prices };
  return { model, requests: fake.requests };
}

const VERDICT = JSON.stringify({ reason: 'It is.', score: 1 });
const RUBRIC = { type: 'rubric', value: 'It is polite.' };

describe('reruns of ten cases, of which one broke', () => {
  const cases = times(10, (n) => asks(`c${n}`));
  const isCapped = ({ notices }) =>
    notices.some(({ level, message }) => level === 'warning' && /their cap/.test(message));

  async function afterBreak(usd, suite = {}, options = {}) {
    let isBroken = false;
    const { model, requests } = await paid(usd, ({ prompt }) => (isBroken && /c0/.test(prompt) ? 'no' : 'yes'));
    const baseline = await run({ models: [model], cases, ...suite });
    isBroken = true;
    // At this confidence, one case takes more reruns than the caps below pay for.
    const policy = parsePolicy({ confidence: 0.99, global: { max_newly_failing: 0 } });
    const report = await run({ models: [model], cases, ...suite }, { baseline, policy, ...options });
    return { report, reruns: requests.length - 2 * cases.length };
  }

  test.each([
    [0.25, 2.5, 10],
    [0.08, 1, 12],
  ])('at $%d a call add at most $%d, and the report says so', async (usd, limit_usd, most) => {
    const { report, reruns } = await afterBreak(usd);
    expect([reruns, isCapped(report)]).toEqual([most, true]);
    expect(report.reruns.cap).toEqual({ limit_usd, spent_usd: most * usd, reached: true });
  });

  test.each([
    [{ settle: 2 }, {}],
    [{}, { settle: 2 }],
  ])('have no cap where settle is written, as %j %j', async (suite, options) => {
    const { report, reruns } = await afterBreak(0.25, suite, options);
    expect([reruns > 10, isCapped(report), report.decision]).toEqual([true, false, 'no-go']);
  });

  test('are seen through when they are cheap', async () => {
    const { report } = await afterBreak(0.001);
    expect([isCapped(report), report.decision]).toEqual([false, 'no-go']);
  });

  test.each(['judge', 'simulator'])('count what the %s costs', async (role) => {
    const helper = await paid(0.25, () => (role === 'judge' ? VERDICT : 'Hello'));
    const simulated = cases.map((one) => ({ ...one, user: { goal: 'Ask.', max_turns: 2 } }));
    const suite = { [role]: helper.model, ...(role === 'judge' ? { evaluators: [RUBRIC] } : { cases: simulated }) };
    const { report } = await afterBreak(0, suite);
    expect([helper.requests.length, isCapped(report)]).toEqual([30, true]);
  });

  test('share the least cap among shards', async () => {
    const { report } = await afterBreak(0.01, {}, { shard: '1/4' });
    expect(report.reruns.cap.limit_usd).toBe(0.25);
  });
});

describe('--budget', () => {
  const rows = times(10, (n) => ({ id: `r${n}`, question: `Q${n}?`, answer: `A${n}.`, good: n % 2 === 0 }));
  const calls = times(10, (n) => ({
    route: '/chat',
    model: 'm',
    trace_id: `t${n}`,
    latency_ms: 9,
    prompt: `Q${n}?`,
    response: `A${n}.`,
  }));
  const project = (judge) =>
    workspace({
      'gate.json': JSON.stringify({ scoring: { judge, evaluators: [RUBRIC] }, global: { min_quality: 0.5 } }),
      'rows.jsonl': jsonl(rows),
      'calls.jsonl': jsonl(calls),
    });
  const COMMANDS = [
    'evaluate --telemetry calls.jsonl',
    'trace --input calls.jsonl',
    'run --dataset rows.jsonl',
    'calibrate --dataset rows.jsonl --label good',
    'harvest --telemetry calls.jsonl --dataset new.jsonl',
  ];
  const withBudget = (judge, command, usd) =>
    project(judge).cli([...command.split(' '), '--policy', 'gate.json', '--budget', usd]);

  test.each(COMMANDS)('stops %s before it is passed', async (command) => {
    const { model, requests } = await paid(0.25, () => VERDICT);
    const stopped = await withBudget(model, command, '1');
    expect(stopped).toMatchObject({ code: 2, stderr: expect.stringContaining('within the budget of $1') });
    expect(requests).toHaveLength(4);
    expect((await withBudget(model, command, '2.50')).code).not.toBe(2);
  });

  test.each(COMMANDS)('in %s refuses a judge with no price', async (command) => {
    const { model, requests } = await paid(0.25, () => VERDICT);
    const { code, stderr } = await withBudget({ ...model, ...priced(undefined) }, command, '1');
    expect([code, stderr, requests]).toEqual([2, expect.stringContaining('the budget cannot be enforced'), []]);
  });

  test.each([
    'evaluate --telemetry calls.jsonl --baseline calls.jsonl',
    'trace --input calls.jsonl --baseline calls.jsonl',
    'run --dataset rows.jsonl --baseline rows.jsonl',
  ])('covers both sides of %s', async (command) => {
    const { model, requests } = await paid(0.25, () => VERDICT);
    expect([(await withBudget(model, command, '3')).code, requests.length]).toEqual([2, 12]);
  });

  test('is an option of scoreAnswer', async () => {
    const { model: judge } = await paid(0.25, () => VERDICT);
    await expect(scoreAnswer({ response: 'Hi' }, [RUBRIC], { judge, budgetUsd: 0.1 })).rejects.toThrow(
      'the budget of $0.1',
    );
  });
});
