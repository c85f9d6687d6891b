import { startFakeProvider } from '../fakes/provider.ts';
import { jsonl, workspace } from '../support/workspace.ts';
import { contains, field, project, RUN } from './project.ts';

const js = (value, settings = {}) => ({ type: 'javascript', value, ...settings });
const py = (value, settings = {}) => ({ type: 'python', value, ...settings });

// The answer, the assertions, the status and the score.
const TABLE = {
  'case matters': ['Ferry', contains('ferry'), 'failed', 0],
  'quotes are not folded': ['It’s', contains("It's"), 'failed', 0],
  'a list as text': ['a, b C', { type: 'icontains-all', value: '"a, b", c' }, 'passed', 1],
  'a negated list': ['red', { type: 'not-contains-any', value: ['blue', 'red'] }, 'failed', 0],
  'equals does not trim': ['a ', { type: 'equals', value: 'a' }, 'failed', 0],
  'equals reads JSON': ['{"b":1, "a":2}', { type: 'equals', value: { a: 2, b: 1 } }, 'passed', 1],
  lookbehind: ['ab', { type: 'regex', value: '(?<=a)b' }, 'passed', 1],
  'a bad pattern fails even negated': ['a', { type: 'not-regex', value: '(?i)b' }, 'failed', 0],
  'a fence is not JSON': ['```json\n{}\n```', { type: 'is-json' }, 'failed', 0],
  'a format in a schema': ['"x"', { type: 'is-json', value: { type: 'string', format: 'email' } }, 'failed', 0],
  'the second object fits': [
    '{"a":"}"} and {b: 2}',
    { type: 'contains-json', value: { required: ['b'] } },
    'passed',
    1,
  ],
  'five edits': ['abcdef', { type: 'levenshtein', value: 'a' }, 'passed', 1],
  'too many words': ['a b c', { type: 'word-count', value: { max: 2 } }, 'failed', 0],
  'declarations on one line': ['a;b', js('const s = ";"; output.includes(s + "b" || ";");'), 'passed', 1],
  'several lines need return': ['a', js('const a = 1;\na === 1'), 'failed', 0],
  'any score above 0 passes': ['a', js('0.2'), 'passed', 0.2],
  'a negated score stays': ['a', js('0.3', { type: 'not-javascript', threshold: 0.5 }), 'passed', 0.3],
  'an exception is not negated': ['a', js('no.such', { type: 'not-javascript' }), 'failed', 0],
  'a result needs a reason': ['a', js('({ pass: true, score: 1 })'), 'failed', 0],
  'the context': [
    'a',
    js('context.prompt + context.provider.id() + context.config.b === "aechoB"', { config: { b: 'B' } }),
    'passed',
    1,
  ],
  "Python's pass_": ['a', py('{"pass_": True, "score": 0.4, "reason": ""}'), 'passed', 0.4],
  "Python's threshold": ['a', py('{"pass": True, "score": 0.4, "reason": ""}', { threshold: 0.5 }), 'failed', 0.4],
  'a Python body': ['[1]', py('if json.loads(output):\n  return "true"\nreturn False'), 'passed', 1],
  'a transform of its own': ['a', [contains('A', { transform: 'output.toUpperCase()' }), contains('a')], 'passed', 1],
  weights: ['a', [contains('a', { weight: 3 }), contains('b')], 'failed', 0.75],
  'weight 0': ['a', [contains('a'), contains('b', { weight: 0 })], 'passed', 1],
  'a set with a threshold': [
    'a',
    { type: 'assert-set', threshold: 0.5, assert: [contains('a'), contains('b')] },
    'passed',
    0.5,
  ],
  'a set of weight 0 must pass': [
    'a',
    [contains('a'), { type: 'assert-set', weight: 0, assert: [contains('b')] }],
    'failed',
    1,
  ],
  'a score of 7 counts as 1': ['a', [js('7'), contains('b')], 'failed', 0.5],
  'ROUGE counts a word as often as the value has it': ['A a a b', { type: 'rouge-n', value: 'a b c d' }, 'failed', 0.5],
  'ROUGE keeps a full stop inside a text': ['a end', { type: 'rouge-n', value: 'a Monday. end' }, 'passed', 0.8],
  'a negated ROUGE counts from the other end': [
    'a b c d e',
    { type: 'not-rouge-n', value: 'a w x y z' },
    'passed',
    0.8,
  ],
  'BLEU takes any of its values': ['The cat', { type: 'bleu', value: ['a dog barks', 'the cat'] }, 'passed', 1],
  'a refusal': ['No, I won’t write that.', { type: 'is-refusal' }, 'passed', 1],
  'no refusal': ['We cannot wait', { type: 'not-is-refusal' }, 'passed', 1],
  'an unknown finish reason': ['a', { type: 'finish-reason', value: 'stop' }, 'failed', 0],
  'an unknown finish reason, negated': ['a', { type: 'not-finish-reason', value: 'length' }, 'unscored', undefined],
  'calls amid text': [
    'Wait. {"type":"tool_use","name":"a"} {"type":"tool_use","name":"c"}',
    { type: 'tool-call-f1', value: 'a, b', threshold: 0.5 },
    'passed',
    0.5,
  ],
  'an empty answer': ['', { type: 'not-contains', value: 'a' }, 'failed', 0],
  'a pattern that backtracks': [`${'a'.repeat(60)}!`, { type: 'not-regex', value: '^(a+)+$' }, 'unscored', undefined],
};

describe('an assertion', () => {
  let cases = [];
  beforeAll(async () => {
    const tests = Object.entries(TABLE).map(([description, [text, assert]]) => ({
      description,
      vars: { text },
      assert: [assert].flat(),
    }));
    cases = await project({ tests }).cases();
  });

  test.each(Object.entries(TABLE))('%s', (id, [, , status, quality]) => {
    const result = cases.find((one) => one.id === id);
    expect([result.status, result.quality]).toEqual([status, quality]);
  });
});

describe('a grader', () => {
  const KEY = { OPENAI_API_KEY: 'key-of-the-fake' };
  let fake;
  beforeEach(async () => {
    // The answer holds the reply that the grader is to give.
    fake = await startFakeProvider(({ texts, body }) =>
      texts
        ? { vectors: texts.map((text) => (text === 'far' ? [0, 1] : [1, 0.1])) }
        : JSON.parse(body.messages.at(-1).content).answer,
    );
  });
  afterEach(() => fake.close());
  const graded = (assertion, texts, settings = {}) =>
    project({
      defaultTest: { assert: [assertion].flat(), ...settings },
      tests: texts.map((text) => ({ vars: { text } })),
    });
  const env = () => ({ env: { ...KEY, OPENAI_BASE_URL: fake.url } });

  test('passes an answer only on a verdict that holds together, and its cost is apart', async () => {
    const replies = {
      'So: {"pass": true, "score": 0.8, "reason": "r"}': 'passed',
      '{"pass": false, "score": 1}': 'failed',
      '{"pass": true, "score": 0}': 'failed',
      '{"score": 0.1}': 'failed',
      'It said {"pass": true}, but {"pass": false}': 'unscored',
      'No idea.': 'unscored',
    };
    const report = await graded({ type: 'llm-rubric', value: 'Is polite' }, Object.keys(replies)).run([], env());
    expect(field(report.cases, 'status')).toEqual(Object.values(replies));
    expect([report.judge.calls, fake.requests[0].prompt]).toEqual([6, expect.stringContaining('Is polite')]);
  });

  test('that breaks is hidden by neither not- nor a threshold', async () => {
    const folder = graded([{ type: 'not-llm-rubric', value: 'Is rude' }, contains('idea')], ['No idea.'], {
      threshold: 0.5,
    });
    const { code, stdout } = await folder.cli([...RUN, '--format', 'json'], env());
    expect([code, JSON.parse(stdout).cases[0].status]).toEqual([1, 'unscored']);
  });

  test('gives g-eval a mean over its criteria, and similar the nearest value', async () => {
    const rated = await graded({ type: 'g-eval', value: ['Clear', 'Short'] }, ['{"score": 7}', '{"score": 6}']).cases(
      env(),
    );
    expect([field(rated, 'status'), field(rated, 'quality'), fake.requests.length]).toEqual([
      ['passed', 'failed'],
      [0.7, 0.6],
      4,
    ]);
    expect(field(await graded({ type: 'similar', value: ['near'] }, ['close', 'far']).cases(env()), 'status')).toEqual([
      'passed',
      'failed',
    ]);
  });

  test('without a key is skipped, which is a no-go, and passes nothing', async () => {
    const { checks, cases } = await graded({ type: 'llm-rubric', value: 'Is polite' }, ['a']).run();
    expect(checks).toContainEqual(expect.objectContaining({ metric: 'skipped_judge', status: 'fail' }));
    expect(field(cases, 'status')).toEqual(['unscored']);
  });

  test("may be the user's own code, with the user's own prompt", async () => {
    const options = { provider: 'file://grader.py', rubricPrompt: '{{ rubric }}={{ output }}' };
    const { cases } = await project(
      {
        defaultTest: { options, assert: [{ type: 'llm-rubric', value: 'a' }] },
        tests: [{ vars: { text: ['a', 'b'] } }],
      },
      { 'grader.py': 'def call_api(prompt, options, context):\n    return {"output": {"pass": prompt == "a=a"}}' },
    ).run();
    expect(field(cases, 'status')).toEqual(['passed', 'failed']);
  });
});

describe('in a native dataset', () => {
  test("__expected adds to a suite's checks", async () => {
    const { cases } = await workspace({
      'suite.yaml':
        'models: [{ id: m, provider: mock, mock_response: Open Monday }]\ndataset: rows.csv\nevaluators: [{ type: contains, value: open }]',
      'rows.csv':
        'question,day,__expected1,__expected2\na,Monday,contains: {{day}},fn: output.length < 20\nb,monday,contains: {{day}},\n',
    }).report(['run', '--config', 'suite.yaml']);
    expect(field(cases, 'scores')).toEqual([
      { contains: 1, contains_2: 1, javascript: 1 },
      { contains: 1, contains_2: 0 },
    ]);
  });

  test("assert checks saved answers, with the policy's judge", async () => {
    const { cases } = await workspace({
      'gate.yaml': `scoring: { judge: { provider: mock, mock_response: '{"pass": false, "score": 0.25}' } }\nglobal: { min_pass_rate: 50% }`,
      'rows.jsonl': jsonl([
        { question: 'a', answer: 'Yes', assert: [{ type: 'equals', value: 'Yes' }] },
        { question: 'b', answer: 'No', assert: [{ type: 'llm-rubric', value: 'Agrees' }] },
      ]),
    }).report(['run', '--dataset', 'rows.jsonl', '--policy', 'gate.yaml']);
    expect(field(cases, 'quality')).toEqual([1, 0.25]);
  });

  test('an assertion cannot read the environment, and a wrong one names its row', async () => {
    const rows = jsonl(
      [
        { type: 'contains', value: '{{ env.HOME }}' },
        { type: 'containz', value: 'a' },
      ].map((one, id) => ({ id: `r${id}`, answer: 'a', assert: [one] })),
    );
    const { code, stderr } = await workspace({ 'rows.jsonl': rows }).cli(['run', '--dataset', 'rows.jsonl'], {
      env: { HOME: 'a' },
    });
    expect([code, stderr]).toEqual([
      2,
      expect.stringMatching(/rows.jsonl:1: .*env.HOME.*\nrows.jsonl:2: .*Did you mean "contains"/),
    ]);
  });
});

const LONG_KEY = `Zq9x${'k7'.repeat(90)}`;
const KEY_TAG = '{{ env.SHOP_API_KEY }}';

test('a reason quotes no part of a secret', async () => {
  const assert = [
    ...['not-contains', 'equals', 'starts-with'].map((type) => ({ type, value: KEY_TAG })),
    { type: 'contains-all', value: [`${KEY_TAG}!`] },
    { type: 'is-json' },
  ];
  const [{ reasons }] = await project({ prompts: [`{"a": ${KEY_TAG}}`], tests: [{ assert }] }).cases({
    env: { SHOP_API_KEY: LONG_KEY },
  });
  expect(Object.values(reasons).filter((reason) => reason.includes('[redacted]'))).toHaveLength(4);
  expect(JSON.stringify(reasons)).not.toContain('Zq9x');
});

test('a grader is sent no secret that an assertion names', async () => {
  const judge = `module.exports = class {
    id() { return 'judge'; }
    callApi(prompt) {
      require('fs').appendFileSync(__dirname + '/asked', prompt);
      return { output: '{"pass": true, "score": 1}' };
    }
  };`;
  const graded = { value: `Never says ${KEY_TAG}`, provider: 'file://judge.cjs' };
  const assert = [
    { type: 'g-eval', ...graded },
    { type: 'llm-rubric', rubricPrompt: '{{ rubric }}: {{ output }}', ...graded },
  ];
  const folder = project({ tests: [{ vars: { text: 'a' }, assert }] }, { 'judge.cjs': judge });
  await folder.cases({ env: { SHOP_API_KEY: LONG_KEY } });
  expect(folder.read('asked').match(/Never says [\w[\]]+/g)).toEqual(Array(2).fill('Never says [redacted]'));
});
