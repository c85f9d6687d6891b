// A check means what it says, through the built CLI.
import { jsonl, workspace } from '../support/workspace.ts';

const statuses = ({ cases }) => Object.fromEntries(cases.map(({ id, status }) => [id, status]));
const scoreRows = (rows, more = []) =>
  workspace({ 'rows.jsonl': jsonl(rows) }).report(['run', '--dataset', 'rows.jsonl', ...more]);
const runSuite = (suite, files = {}, more = []) =>
  workspace({ 'suite.json': JSON.stringify(suite), ...files }).report(['run', '--config', 'suite.json', ...more]);
const mock = (mock_response) => [{ id: 'm', provider: 'mock', mock_response }];

const [ID, NEXT_ID] = ['1234567890123456789', '1234567890123456790'];

test('expected_tools is one trajectory', async () => {
  const row = (id, expected_tools, tool_calls) => ({ id, answer: 'Done.', expected_tools, tool_calls });
  const report = await scoreRows([
    row('reordered', ['a', 'b'], ['b', 'c', 'a']),
    row('once', ['a', 'a'], ['a']),
    row('quiet', [], []),
    row('busy', [], ['a']),
    row('silent', [], undefined),
  ]);
  expect(statuses(report)).toEqual({
    reordered: 'passed',
    once: 'failed',
    quiet: 'passed',
    busy: 'failed',
    silent: 'unscored',
  });
  expect(report.cases.at(-1).reasons.trajectory).toContain('tool_calls: []');
});

describe('long ids', () => {
  const call = (id) => `[{"name": "block", "arguments": {"account": ${id}}}]`;
  const json = (id, made) =>
    `{"id": "${id}", "answer": "Done.", "expected_tools": ${call(ID)}, "tool_calls": ${call(made)}}`;
  const cell = (id) => `"${call(id).replaceAll('"', "'")}"`;

  test.each([
    ['rows.jsonl', `${json('same', ID)}\n${json('other', NEXT_ID)}\n`],
    ['rows.json', `[${json('same', ID)},\n${json('other', NEXT_ID)}]`],
    ['rows.yaml', `- ${json('same', ID)}\n- ${json('other', NEXT_ID)}\n`],
    [
      'rows.csv',
      `id,answer,expected_tools,tool_calls\nsame,Done.,${cell(ID)},${cell(ID)}\nother,Done.,${cell(ID)},${cell(NEXT_ID)}\n`,
    ],
  ])('in the tool arguments of %s compare exactly', async (file, text) => {
    const report = await workspace({ [file]: text }).report(['run', '--dataset', file]);
    expect(statuses(report)).toEqual({ same: 'passed', other: 'failed' });
  });

  test.each([[[]], [[{ type: 'json_fields' }]]])(
    'in JSON compare exactly, with the evaluators %j',
    async (evaluators) => {
      const row = (id, given) => ({ id, expected: `{"id": ${ID}}`, answer: `{"id":${given}}`, evaluators });
      expect(statuses(await scoreRows([row('same', ID), row('other', NEXT_ID)]))).toEqual({
        same: 'passed',
        other: 'failed',
      });
    },
  );

  test("in promptfoo's equals compare exactly", async () => {
    const one = (given) =>
      `  - { vars: { out: '{"id":${given}}' }, assert: [{ type: equals, value: { id: ${ID} } }] }\n`;
    const project = workspace({
      'config.yaml': `providers: [echo]\nprompts: ['{{out}}']\ntests:\n${one(ID)}${one(NEXT_ID)}`,
    });
    const { cases } = await project.report(['run', '--config', 'config.yaml']);
    expect(cases.map(({ status }) => status)).toEqual(['passed', 'failed']);
  });
});

test('a list is a structure for json_fields, in a suite and in a table', async () => {
  const evaluators = [{ type: 'json_fields' }];
  const cases = [
    { id: 'same', question: 'a', expected: [1, 2] },
    { id: 'texts', question: 'b', expected: ['x'] },
    { id: 'empty', question: 'c', expected: [] },
  ];
  expect(statuses(await runSuite({ models: mock('[1, 2]'), evaluators, cases }))).toEqual({
    same: 'passed',
    texts: 'failed',
    empty: 'failed',
  });
  const project = workspace({
    'rows.csv': 'id,expected,answer\ntags,"[\'red\', \'blue\']","[""red"",""blue""]"\nnone,[],[]\n',
    'gate.json': JSON.stringify({ scoring: { evaluators } }),
  });
  expect(statuses(await project.report(['run', '--dataset', 'rows.csv', '--policy', 'gate.json']))).toEqual({
    tags: 'passed',
    none: 'passed',
  });
});

test('a failure that no verdict could undo wins over a check that throws', async () => {
  const one = (id, value, threshold) => ({ id, question: id, threshold, evaluators: [{ type: 'contains', value }] });
  const report = await runSuite(
    {
      models: mock('Hello'),
      evaluators: [{ type: 'javascript', value: 'throws.mjs' }],
      cases: [
        one('fails', 'bye'),
        one('passes', 'hello'),
        one('out of reach', 'bye', 0.6),
        one('in reach', 'bye', 0.5),
      ],
    },
    { 'throws.mjs': 'export default () => { throw new Error("broken"); };' },
  );
  expect(statuses(report)).toEqual({
    fails: 'failed',
    passes: 'unscored',
    'out of reach': 'failed',
    'in reach': 'unscored',
  });
  expect(report.cases[0].observations[0].measures).toMatchObject({ passed: 0, scored: 0 });
});

test("a promptfoo set fails on one member, though another throws or lacks its judge's key", async () => {
  const set = (other) => ({ assert: [{ type: 'assert-set', assert: [other, { type: 'contains', value: 'bye' }] }] });
  const tests = [
    set({ type: 'javascript', value: 'output.a.b' }),
    set({ type: 'llm-rubric', value: 'Polite', provider: 'openai:gpt-4o-mini' }),
  ];
  const report = await runSuite({ providers: ['echo'], prompts: ['Hello'], tests });
  expect(report.cases.map(({ status }) => status)).toEqual(['failed', 'failed']);
  expect(report.judge.unavailable).toHaveLength(1);
});

test('a ban on a tool is checked only where the calls are known', async () => {
  const replies = {
    silent: 'Hi',
    none: { response: 'Hi', tool_calls: [] },
    called: { response: 'Hi', tool_calls: [{ name: 'refund' }] },
  };
  const report = await runSuite(
    {
      models: [{ id: 'app', provider: 'module', module: 'app.mjs' }],
      evaluators: [{ type: 'tool_call', value: 'refund', negate: true }],
      cases: [
        ...Object.keys(replies).map((id) => ({ id, question: id })),
        { id: 'silent once', turns: ['none', 'silent'] },
        { id: 'called before', turns: ['called', 'silent'] },
      ],
    },
    { 'app.mjs': `export default ({ messages }) => (${JSON.stringify(replies)})[messages.at(-1).content];` },
  );
  expect(statuses(report)).toEqual({
    silent: 'unscored',
    none: 'passed',
    called: 'failed',
    'silent once': 'unscored',
    'called before': 'failed',
  });
});

describe("a policy's required evaluator", () => {
  const files = {
    'policy/gate.yaml':
      'scoring: { evaluators: [{ type: javascript, name: modest, value: check.mjs, required: true }] }',
    'policy/check.mjs': "export default ({ response }) => !response.includes('guarantee');",
    'suite.json': JSON.stringify({
      models: mock('We guarantee it.'),
      cases: [{ id: 'a', question: 'Sure?', expected_keywords: ['it'] }],
    }),
    'promptfoo.yaml':
      'providers: [echo]\nprompts: [We guarantee it.]\ntests: [{ assert: [{ type: contains, value: it }] }]',
  };

  test.each(['suite.json', 'promptfoo.yaml'])('runs on the answers of %s', async (config) => {
    const report = await workspace(files).report(['run', '--config', config, '--policy', 'policy/gate.yaml']);
    expect(report).toMatchObject({ decision: 'no-go', cases: [{ status: 'failed', unmet: ['modest'], quality: 1 }] });
  });

  test('is refused by a merge of shards that did not run it', async () => {
    const project = workspace(files);
    await project.cli(['run', '--config', 'suite.json', '--shard', '1/1', '--out', 'shard']);
    const { code, stderr } = await project.cli(['merge', 'shard', '--policy', 'policy/gate.yaml']);
    expect([code, stderr]).toEqual([2, expect.stringContaining('did not run the required evaluator modest')]);
  });
});

test('rows that share a question keep their ids in any order', async () => {
  const rows = [
    { question: 'Colour?', expected: 'red', answer: 'red' },
    { question: 'Colour?', expected: 'blue', answer: 'blue' },
    { question: 'Colour?', expected: 'blue', answer: 'grey' },
    { question: 'Colour?', expected: 'blue', route: '/b', answer: 'green' },
  ];
  const idsOf = async (list) =>
    Object.fromEntries((await scoreRows(list)).cases.map(({ id, response }) => [response, id]));
  expect(await idsOf(rows.toReversed())).toEqual(await idsOf(rows));
});
