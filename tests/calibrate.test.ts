import { startFakeProvider } from './fakes/provider.ts';
import { jsonl, workspace } from './support/workspace.ts';

/** The evaluator's score is the answer itself. */
const FILES = {
  'score.mjs': "export default ({ response }) => (response === 'crash' ? undefined : Number(response));",
  'gate.yaml': 'scoring: { evaluators: [{ type: javascript, name: mine, value: score.mjs }] }',
};
const ROWS = [
  [0.9, true],
  [0.8, true],
  [0.7, true],
  [0.4, true],
  [0.6, false],
  [0.55, false],
  [0.4, false],
  [0.1, false],
].map(([score, good], at) => ({
  id: `r${at}`,
  question: 'Well?',
  answer: `${score}`,
  good,
  team: at % 2 ? 'odd' : 'even',
}));
const ARGS = ['calibrate', '--dataset', 'rows.jsonl', '--label', 'good', '--policy', 'gate.yaml'];
const withRows = (rows, files) => workspace({ ...FILES, 'rows.jsonl': jsonl(rows), ...files });

test('gives both kinds of mistake, kappa, AUROC, the best threshold and the disagreements', async () => {
  const { evaluators, good, bad } = await withRows(ROWS).report([...ARGS, '--by', 'team']);
  expect([good, bad]).toEqual([4, 4]);
  expect(evaluators).toMatchObject([
    {
      name: 'mine',
      threshold: 0.5,
      bad_passed: { count: 2, of: 4, share: 0.5, low: expect.closeTo(0.15, 2), high: expect.closeTo(0.85, 2) },
      good_failed: { count: 1, of: 4 },
      kappa: 0.25,
      auroc: 13.5 / 16,
      best: { threshold: 0.65, bad_passed: { count: 0 }, good_failed: { count: 1 } },
      disagreements: { bad_passed: ['r4', 'r5'], good_failed: ['r3'] },
      groups: [
        { name: 'even', auroc: 1 },
        { name: 'odd', auroc: 0.75 },
      ],
      macro_auroc: 0.875,
    },
  ]);
});

test('rows with no verdict or no score are counted, and are in no figure', async () => {
  const more = [
    { id: 'blank', question: 'Well?', answer: '0', good: '' },
    { id: 'lost', question: 'Well?', answer: 'crash', good: false },
  ];
  const { code, stdout } = await withRows([...ROWS, ...more]).cli(ARGS);
  expect(code).toBe(0);
  expect(stdout).toContain('4 good and 5 bad answers by "good", leaving out 1 row with no verdict.');
  expect(stdout).toMatch(/mine +8 +50% \(15% to 85%\) +25% .* 0\.25 +0\.844/);
  expect(stdout).toContain('Not scored, and in no figure: lost.');
});

test("reads a spreadsheet's verdicts, and with no policy measures the metrics that need no key", async () => {
  const csv =
    '\ufeffid,context,answer,Human Verdict\r\na,Refunds take 30 days.,Refunds take 30 days.,TRUE\r\nb,Refunds take 30 days.,Refunds take 90 days., Fail \r\n';
  const { evaluators } = await workspace({ 'rows.csv': csv }).report([
    'calibrate',
    '--dataset',
    'rows.csv',
    '--label',
    'human_verdict',
  ]);
  expect(evaluators.find(({ name }) => name === 'groundedness')).toMatchObject({ kappa: 1, auroc: 1 });
});

test.each([
  [
    'a missing column',
    ROWS.map(({ good, ...row }) => ({ ...row, goood: good })),
    /rows.jsonl: no row has the column "good". Did you mean "goood"/,
  ],
  ['one class', ROWS.slice(0, 4), /marks no answer as bad. Label both/],
  [
    'a value that is no verdict',
    [...ROWS, { ...ROWS[0], id: 'x', good: 'maybe' }],
    /rows.jsonl:9: "good" is "maybe".*Write true/,
  ],
  ['no scores', ROWS.map((row) => ({ ...row, answer: 'crash' })), /no evaluator scored both/],
])('%s is exit 2', async (_, rows, message) => {
  expect(await withRows(rows).cli(ARGS)).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
});

test('a judge is paid once with --cache, and one without its key is exit 2', async () => {
  const fake = await startFakeProvider(() => ({ text: '{"reason": "Fine.", "score": 1}' }));
  const judge = { provider: 'openai', api_model: 'gpt-4o-mini', base_url: fake.url };
  const { cli, report } = withRows(
    ROWS.map((row) => ({ ...row, question: row.id })),
    {
      'gate.yaml': JSON.stringify({ scoring: { judge, evaluators: [{ type: 'rubric', value: 'Is right.' }] } }),
    },
  );
  const calibrate = () => report([...ARGS, '--cache'], { env: { OPENAI_API_KEY: 'sk-test-0123456789' } });
  try {
    const [first, second] = [await calibrate(), await calibrate()];
    expect(first).toMatchObject({
      judge: { calls: 8 },
      evaluators: [{ bad_passed: { share: 1 }, kappa: 0, auroc: 0.5, best: null }],
    });
    expect(second.evaluators).toEqual(first.evaluators);
    expect(fake.requests).toHaveLength(8);
    expect(await cli(ARGS)).toMatchObject({ code: 2, stderr: expect.stringContaining('OPENAI_API_KEY is not set') });
  } finally {
    await fake.close();
  }
});

test("promptfoo's assertions in a row are calibrated like any evaluator", async () => {
  const rows = [
    ['On Monday', true],
    ['Never', false],
    ['Not on Monday', false],
  ].map(([answer, good], at) => ({ id: `r${at}`, question: 'When?', answer, good, __expected: 'icontains: monday' }));
  const { evaluators } = await workspace({ 'rows.jsonl': jsonl(rows) }).report(ARGS.slice(0, -2));
  expect(evaluators).toMatchObject([{ name: 'icontains', disagreements: { bad_passed: ['r2'], good_failed: [] } }]);
});
