// From a run to a trusted judge: `report --format csv`, a spreadsheet, and `calibrate --config`.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { startFakeProvider } from './fakes/provider.ts';
import { AGENTS, applicationAt, orders } from './observe/suites.ts';
import { KEY, startVendor } from './observe/vendor.ts';
import { jsonl, ROOT, workspace } from './support/workspace.ts';

const { parse } = createRequire(join(ROOT, 'packages/node/package.json'))('csv-parse/sync');

const CALIBRATE = ['calibrate', '--dataset', 'answers.csv', '--config', 'suite.json'];
const APP = `export default ({ case_id }) => JSON.parse(process.env.REPLIES)[case_id] ?? Promise.reject(new Error('down'));`;
const TEXTS = [
  '```json\n{\n  "a": 1\n}\n```',
  '=HYPERLINK("http://localhost", "x")',
  '- one\r\n- two',
  "'@once",
  '007',
  'TRUE',
  'Grüße; 日本語, "quoted"',
  '::error::stop\n##[error]\x1b[31m_x000D_',
  'The last.',
];

/** Runs a suite, and gives the rows of its CSV. */
async function exported(suite, { replies = {}, files, flags = [], env } = {}) {
  const models = [{ id: 'app', provider: 'module', module: 'app.mjs' }];
  const project = workspace({ 'suite.json': JSON.stringify({ models, ...suite }), 'app.mjs': APP, ...files });
  await project.cli(['run', '--config', 'suite.json', '--out', 'out', ...flags], {
    env: { REPLIES: JSON.stringify(replies), ...env },
  });
  const { code, stdout, stderr } = await project.cli(['report', 'out/report.json', '--format', 'csv']);
  const rows = parse(stdout, { columns: true, bom: true });
  const save = (labels, { delimiter = ',', edit = (row) => row } = {}) => {
    const table = rows.map((row, at) => edit({ ...row, label: labels[at] ?? '' }));
    const cell = (text) => (/[",;\t\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
    const lines = [Object.keys(table[0]), ...table.map(Object.values)].map((cells) => cells.map(cell).join(delimiter));
    project.write('answers.csv', `\ufeff${lines.join('\n')}\n`.replaceAll('\n', '\r\n'));
  };
  return { ...project, code, stdout, stderr, rows, save };
}

const casesOf = (ids) => ids.map((id) => ({ id, question: `About ${id}?` }));
const SIMPLE = { evaluators: [{ type: 'contains', value: 'yes' }], cases: casesOf(['a', 'b', 'c', 'lost']) };
const REPLIES = { a: 'yes', b: 'no', c: 'yes, no' };

test('each answer has a row with an empty label, and a call that failed has none', async () => {
  const { code, stdout } = await exported(SIMPLE, { replies: REPLIES });
  expect([code, stdout]).toEqual([
    1,
    'id,question,answer,label,model\na,"About a?",yes,,app\nb,"About b?",no,,app\nc,"About c?","yes, no",,app\n',
  ]);
});

test.each([',', ';', '\t'])('every answer stays text, and comes back from a file saved with %j', async (delimiter) => {
  const ids = TEXTS.map((_, at) => (at === TEXTS.length - 1 ? 'total' : `0${at}`));
  const { rows, stdout, save, report } = await exported(
    {
      evaluators: [{ type: 'javascript', name: 'same', value: 'same.mjs' }],
      cases: ids.map((id, at) => ({ id, question: `+${at}`, vars: { text: TEXTS[at] } })),
    },
    {
      replies: Object.fromEntries(ids.map((id, at) => [id, TEXTS[at]])),
      files: { 'same.mjs': 'export default ({ response, vars }) => response === vars.text;' },
    },
  );
  expect(stdout).toMatch(/^\ufeffid,/);
  expect(rows.flatMap(Object.values).filter((cell) => /^([=+\-@]|\d+$|TRUE$)/.test(cell))).toEqual([]);
  save([...TEXTS.slice(1).map(() => 'yes'), 'no'], { delimiter });
  expect((await report(CALIBRATE)).evaluators).toMatchObject([{ name: 'same', good_failed: { count: 0, of: 8 } }]);
});

test('rows with no label are left out, and the application does not run', async () => {
  const { save, report, write } = await exported(SIMPLE, { replies: REPLIES });
  write('app.mjs', 'throw new Error("loaded");');
  save(['yes', '', 'no']);
  expect(await report(CALIBRATE)).toMatchObject({
    good: 1,
    bad: 1,
    unlabelled: 1,
    evaluators: [{ name: 'contains', disagreements: { bad_passed: ['c'], good_failed: [] } }],
  });
});

test('each model and variant has its own row, and the figures can be split by either', async () => {
  const { rows, save, report } = await exported({
    models: ['yes', 'no'].map((id) => ({ id, provider: 'mock', mock_response: id })),
    variants: ['plain', 'brief'].map((id) => ({ id, prompt: `${id}: {{ question }}` })),
    evaluators: [...SIMPLE.evaluators, { type: 'tool_call', value: 'refund', negate: true }],
    cases: casesOf(['a']),
  });
  expect(rows[1]).toMatchObject({ id: 'a on no (plain)', case: 'a', model: 'no', variant: 'plain' });
  save(['yes', 'no', 'no', 'no']);
  expect((await report([...CALIBRATE, '--by', 'variant'])).evaluators).toMatchObject([
    { disagreements: { bad_passed: ['a on yes (brief)'] }, groups: [{ name: 'plain', kappa: 1 }, { name: 'brief' }] },
    { name: 'tool_call', scored: 4 },
  ]);
});

describe("the suite's judge is asked just what it was asked in the run", () => {
  async function compare(suite, options, count) {
    const fake = await startFakeProvider(() => ({ text: '{"reason": "Fine.", "score": 1}' }));
    const judge = { provider: 'openai', api_model: 'gpt-4o-mini', base_url: fake.url };
    const env = { OPENAI_API_KEY: KEY, ...options.env };
    const asked = () => fake.requests.splice(0).map(({ body }) => JSON.stringify(body));
    try {
      const evaluators = [{ type: 'rubric', value: 'Is right.' }];
      const { save, report } = await exported({ judge, evaluators, ...suite }, { ...options, env });
      const inRun = asked();
      expect(inRun).toHaveLength(count);
      save(['yes', 'no', 'yes', 'no']);
      await report(CALIBRATE, { env });
      expect(asked().sort()).toEqual(inRun.sort());
    } finally {
      await fake.close();
    }
  }

  test('of contexts, tool calls and conversations', async () => {
    const tool_calls = [{ name: 'lookup', arguments: { order: 7 } }];
    const cases = [
      { id: 'given', question: 'When?', context: ['In 30 days.', '{"days": 30}'], expected: '30 days' },
      { id: 'found', question: 'Where?' },
      { id: 'nothing', question: 'Who?' },
      { id: 'talk', turns: ['Hello', 'And order 7?'] },
    ];
    const replies = {
      given: 'Soon.',
      found: { response: 'In Oslo.', contexts: ['It is in "Oslo",\nNorway.'], tool_calls },
      nothing: { response: 'Nobody.', contexts: [] },
      talk: { response: 'Shipped.', tool_calls },
    };
    await compare({ cases }, { replies }, 4);
  });

  test('of an agent that was observed', async () => {
    const vendor = await startVendor();
    const suite = { models: [applicationAt(join(AGENTS, 'agents.mjs:withOpenAi'))], cases: orders(2) };
    const env = { ...vendor.env, MODEL: 'gpt-4.1-nano', PROMPT: 'Help.' };
    await compare(suite, { env }, 2).finally(vendor.close);
  });
});

test("a promptfoo config's assertions are measured too", async () => {
  const config = {
    prompts: ['Say {{ word }}'],
    providers: ['echo'],
    defaultTest: { assert: [{ type: 'icontains', value: 'YES' }] },
    tests: [{ vars: { word: 'yes' } }, { vars: { word: 'no' } }],
  };
  const { save, report } = await exported({}, { files: { 'suite.json': JSON.stringify(config) } });
  save(['yes', 'no']);
  expect((await report(CALIBRATE)).evaluators).toMatchObject([{ name: 'icontains', kappa: 1 }]);
});

test('with no suite, the file is a dataset that has its contexts', async () => {
  const contexts = ['Refunds take 30 days.'];
  const replies = { a: { response: contexts[0], contexts }, b: { response: 'Refunds take 90 days.', contexts } };
  const { save, report } = await exported(SIMPLE, { replies });
  save(['yes', 'no']);
  const { evaluators } = await report(CALIBRATE.slice(0, 3));
  expect(evaluators.find(({ name }) => name === 'groundedness')).toMatchObject({ kappa: 1 });
});

test.each([
  ['no label', { label: '' }, /answers.csv: "label" is empty in every row/],
  ['a case that the suite lacks', { case: 'gone' }, /answers.csv:2: suite.json has no case "gone"/],
  ['an edited question', { question: 'Why?' }, /answers.csv:2: the case "a" in suite.json asks another question/],
  ['steps that were cut', { earlier_steps: '[{"kind":"us' }, /answers.csv:2: "earlier_steps" is not as it was/],
])('%s is exit 2', async (_, cells, message) => {
  const { save, cli } = await exported(SIMPLE, { replies: REPLIES });
  save(['yes', 'no'], { edit: (row) => ({ ...row, ...cells }) });
  expect(await cli(CALIBRATE)).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
});

test('a report without answers says why it has no CSV', async () => {
  const { code, stdout, stderr, cli, write } = await exported(SIMPLE, {
    replies: REPLIES,
    flags: ['--content-mode', 'metadata-only'],
  });
  expect([code, stdout, stderr]).toEqual([2, '', expect.stringMatching(/metadata-only.*--content-mode full/)]);

  write('calls.jsonl', jsonl([{ latency_ms: 5 }]));
  await cli(['evaluate', '--telemetry', 'calls.jsonl', '--out', 'out']);
  expect((await cli(['report', 'out/report.json', '--format', 'csv'])).stderr).toContain('has no cases');
});

test('contexts and tool calls stay out of a metadata-only report, also one that is merged from full shards', async () => {
  const reply = {
    response: 'yes',
    contexts: ['lovelace'],
    tool_calls: [{ name: 'find', arguments: { q: 'lovelace' } }],
  };
  const options = { replies: { a: reply, b: reply, c: reply, lost: reply } };
  const hidden = await exported(SIMPLE, { ...options, flags: ['--content-mode', 'metadata-only'] });
  expect(hidden.read('out/report.json')).not.toContain('lovelace');

  const { read, report } = await exported(SIMPLE, { ...options, flags: ['--shard', '1/1'] });
  expect(read('out/report.json')).toContain('lovelace');
  const merged = await report(['merge', 'out/report.json', '--content-mode', 'metadata-only']);
  expect(JSON.stringify(merged)).not.toContain('lovelace');
});
