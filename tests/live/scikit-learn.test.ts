import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { classesOf } from '@llm-gate/core/measure';
import { randomLcg } from 'd3-random';
import { metricsOf } from '../evals/suites.ts';
import { jsonl, ROOT, times, workspace } from '../support/workspace.ts';
import { describeWith, installed } from './installed.ts';

const near = (value) => expect.closeTo(value, 9);

/** Our report, and scikit-learn's figures, on 400 random rows. */
async function compare(kind, command, evaluator, rowOf) {
  const random = randomLcg(0.19);
  // The first choice is common, and the last is rare.
  const pick = (choices) => choices[Math.floor(random() ** 2.5 * choices.length)];
  const { path, report } = workspace({
    'rows.jsonl': jsonl(times(400, (at) => ({ id: `r${at}`, question: 'Which?', ...rowOf(random, pick) }))),
    'gate.json': JSON.stringify({ scoring: { evaluators: [evaluator] } }),
    'score.mjs': 'export default ({ response }) => Number(response);',
  });
  const theirs = execFileSync(installed('python/bin/python'), [
    join(ROOT, 'tests/live/scikit-learn.py'),
    kind,
    path('rows.jsonl'),
  ]);
  return [await report([...command, '--dataset', 'rows.jsonl', '--policy', 'gate.json']), JSON.parse(theirs)];
}

describeWith('python')("the figures are scikit-learn's", () => {
  test('label', async () => {
    const classes = ['bug', 'billing', 'other', 'login', 'fraud'];
    const [report, theirs] = await compare('labels', ['run'], { type: 'label' }, (random, pick) => {
      const expected = pick(classes);
      return { expected, answer: random() < 0.6 ? expected : pick([...classes, 'no idea']) };
    });
    const ours = classesOf(report.scopes[0]);
    expect(metricsOf(report)).toMatchObject({ avg_accuracy: near(theirs.accuracy), macro_f1: near(theirs.macro_f1) });
    expect(ours.map(({ answers }) => answers.slice(0, -1))).toEqual(theirs.matrix);
    expect(ours.map(({ name }) => metricsOf(report)[`avg_recall.${name}`])).toEqual(theirs.recall.map(near));
    for (const figure of ['precision', 'recall', 'f1'])
      expect(ours.map((one) => one[figure])).toEqual(theirs[figure].map(near));
  });

  test('json_fields', async () => {
    const [report, theirs] = await compare('fields', ['run'], { type: 'json_fields' }, (_, pick) => {
      const record = () => ({ city: pick(['Oslo', 'Lima']), count: pick([1, 2, 3]), paid: pick([true, false]) });
      return { expected: record(), answer: JSON.stringify(record()) };
    });
    expect(metricsOf(report).avg_json_fields).toEqual(near(theirs));
  });

  test('calibrate', async () => {
    const evaluator = { type: 'javascript', value: 'score.mjs' };
    const [{ evaluators }, theirs] = await compare('scores', ['calibrate', '--label', 'good'], evaluator, (random) => {
      const good = random() < 0.7;
      return { good, answer: (0.7 * random() + 0.3 * good).toFixed(1) };
    });
    const [{ auroc, kappa, bad_passed, best }] = evaluators;
    expect([auroc, kappa, 1 - best.bad_passed.share - best.good_failed.share]).toEqual(
      [theirs.auroc, theirs.kappa, theirs.youden].map(near),
    );
    expect([bad_passed.low, bad_passed.high]).toEqual(theirs.interval.map((bound) => expect.closeTo(bound, 3)));
  });
});
