import { renderMarkdown, renderText } from '@llm-gate/core/render';
import { scoreAnswer } from '@llm-gate/node/commands/score-answer';
import { scoreDataset } from '@llm-gate/node/commands/score-dataset';
import { jsonl, times, workspace } from '../support/workspace.ts';
import { metricsOf, mock, run, withStatus } from './suites.ts';

/** Rows from `[expected, answer, how many]`. */
const rowsOf = (...cells) =>
  cells
    .flatMap(([expected, answer, count]) => times(count, () => ({ expected, answer })))
    .map((row, at) => ({ id: `t${at}`, question: `Ticket ${at}`, ...row }));

function gate(rows, global = {}, { baseline, ...options } = {}) {
  const { path } = workspace({
    'now.jsonl': jsonl(rows),
    'was.jsonl': jsonl(baseline ?? []),
    'gate.json': JSON.stringify({ global, scoring: { evaluators: [{ type: 'label' }] } }),
  });
  return scoreDataset({
    dataset: path('now.jsonl'),
    policy: path('gate.json'),
    baseline: baseline && path('was.jsonl'),
    ...options,
  });
}

describe('label', () => {
  const TICKETS = rowsOf(
    ['billing', 'billing', 6],
    ['billing', 'bug', 2],
    ['bug', 'bug', 3],
    ['bug', 'I like turtles', 1],
    ['fraud', 'billing', 1],
    ['fraud', 'fraud', 1],
  );

  test('gives accuracy, macro F1, recall and a confusion matrix', async () => {
    const report = await gate(TICKETS, { min_accuracy: 0.7 });
    expect(metricsOf(report)).toMatchObject({
      avg_accuracy: expect.closeTo(10 / 14, 9),
      macro_f1: expect.closeTo((12 / 15 + 6 / 9 + 2 / 3) / 3, 9),
      'avg_recall.billing': 0.75,
      'avg_recall.fraud': 0.5,
    });
    expect(renderText(report)).toMatch(
      /As billing +As bug +As fraud +As no class +Recall +Precision +F1\nbilling +6 +2 +0 +0 +0\.75.*\nbug +0 +3 +0 +1 /,
    );
    expect(renderText(report)).toMatch(/macro F1 +0\.71/);
    expect(renderMarkdown(report)).toContain('| fraud | 1 | 0 | 1 | 0 |');
  });

  test('an answer that is no class stays out of a report without text', async () => {
    expect(JSON.stringify(await gate(TICKETS, { min_accuracy: 0.7 }, { contentMode: 'metadata-only' }))).not.toContain(
      'turtles',
    );
  });

  test.each(['Billing', ' billing\n', '**Billing**', '"billing".', '"Billing."', '`billing`'])(
    '%j is billing',
    async (response) => {
      expect((await scoreAnswer({ response, reference: 'billing' }, [{ type: 'label' }])).status).toBe('passed');
    },
  );

  test.each(['not billing', 'billing or bug', ''])('%j is not', async (response) => {
    expect((await scoreAnswer({ response }, [{ type: 'label', value: 'billing' }])).status).toBe('failed');
  });

  const before = rowsOf(['bug', 'bug', 200], ['fraud', 'fraud', 10]);
  const after = rowsOf(['bug', 'bug', 200], ['fraud', 'bug', 10]);

  test('limits catch the loss of a rare class, which accuracy hides', async () => {
    const report = await gate(after, { min_accuracy: 0.95, min_macro_f1: 0.9, 'min_recall.fraud': 0.5 });
    expect(withStatus(report, 'fail').sort()).toEqual(['avg_recall.fraud', 'macro_f1']);
  });

  test('so does the comparison with a baseline, where one lost case is inconclusive', async () => {
    const regression = { accuracy: 0.05, macro_f1: 0.02, 'recall.fraud': 0.05 };
    const lost = await gate(after, { min_accuracy: 0.9, max_newly_failing: 10, regression }, { baseline: before });
    expect(withStatus(lost, 'fail').sort()).toEqual(['avg_recall.fraud', 'macro_f1']);
    const slipped = await gate(
      [...before.slice(0, -1), after.at(-1)],
      { min_accuracy: 0.9, max_newly_failing: 10, regression },
      { baseline: before },
    );
    expect(withStatus(slipped, 'inconclusive').sort()).toEqual(['avg_recall.fraud', 'macro_f1']);
  });

  test('a limit on a class that no case expects fails', async () => {
    expect(withStatus(await gate(before, { 'min_recall.frued': 0.5 }), 'fail')).toEqual(['avg_recall.frued']);
  });

  test('each model has its own figures, with the class from a variable', async () => {
    const report = await run({
      models: [mock('a', { mock_response: 'x' }), mock('b', { mock_responses: { 1: 'x', 2: 'y' } })],
      evaluators: [{ type: 'label', value: '{{ kind }}' }],
      cases: ['x', 'y'].map((kind, at) => ({ id: `${at + 1}`, question: 'Which?', vars: { kind } })),
    });
    expect(['a', 'b'].map((model) => metricsOf(report, { model }).macro_f1)).toEqual([expect.closeTo(1 / 3, 9), 1]);
    expect(renderText(report)).toContain('Expected class, all models');
  });

  test('many classes are listed worst first, and too many are refused', async () => {
    const classes = (count) => times(count, (at) => [`c${at}`, at === 7 ? 'c2' : `c${at}`, 1]);
    expect(renderText(await gate(rowsOf(...classes(12)), { min_accuracy: 0.5 }))).toMatch(
      /Mistaken for.*\nc7 +1 +c2 \(1\)/,
    );
    await expect(gate(rowsOf(...classes(201)))).rejects.toThrow('at most 200 classes');
  });
});

describe('json_fields', () => {
  const value = { name: 'Zoë', total: 12.5, tags: ['a', 'b'], address: { city: 'Oslo', zip: null } };
  const check = async (answer, settings = { value }, reference = undefined) => {
    const response = typeof answer === 'string' ? answer : JSON.stringify(answer);
    const { scores, reasons } = await scoreAnswer({ response, reference }, [{ type: 'json_fields', ...settings }]);
    return [scores.json_fields, reasons.json_fields];
  };

  test('ignores the order of keys, spacing and how a number is written', async () => {
    const text =
      '{"address": {"zip": null, "city": "Oslo"},\n "tags": ["a","b"], "total": 1.250e1, "name": "Zoe\\u0308"}';
    expect(await check(text)).toEqual([1, 'The answer has 6 of 6 fields right.']);
    expect((await check(text, {}, JSON.stringify(value)))[0]).toBe(1);
  });

  test('names the fields that differ, are missing or were not expected', async () => {
    const [score, reason] = await check({
      name: 'Zoë',
      total: '12.5',
      tags: ['a', 'b', 'c'],
      address: { city: 'Oslo' },
    });
    expect(score).toBe(4 / 7);
    expect(reason).toMatch(/total is "12.5" and not 12.5, tags\[2\] was not expected,? and address.zip is missing/);
  });

  test.each([
    [{ a: [] }, { a: {} }],
    [{ a: ['x'] }, { a: { 0: 'x' } }],
    [{ a: 0 }, { a: false }],
    [{ a: null }, '{"a": 1e999}'],
    [{}, '[]'],
    [value, 'null'],
    [value, '```json\n{}\n```'],
  ])('%j is not %j', async (expected, answer) => expect((await check(answer, { value: expected }))[0]).toBe(0));

  test('tells long ids apart', async () =>
    expect((await check('{"id": 9007199254740993}', {}, '{"id": 9007199254740992}'))[0]).toBe(0));

  test('gives no verdict where it cannot compare', async () => {
    expect((await check('{}', {}, 'Oslo'))[0]).toBeNull();
    await expect(check('{}', { value: 'Oslo' })).rejects.toThrow('an object or a list');
  });
});
