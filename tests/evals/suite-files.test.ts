import { validateSuite } from '@llm-gate/node/commands/validate';
import { stringify } from 'yaml';
import { loadSuite } from '../../packages/node/src/loaders/load.ts';
import { workspace } from '../support/workspace.ts';
import { asks, mock, suiteFile } from './suites.ts';

const HEAD = 'models:\n  - { id: m, provider: mock }\n';
const yamlFile = (text, files = {}) => workspace({ 'suite.yaml': text, ...files }).path('suite.yaml');
const promptsOf = async (file) => (await loadSuite(file)).cases.map(({ messages }) => messages.at(-1).content);

test.each([
  ['cases:\n  - { id: a, question: Hi, expected_keyword: [x] }', /suite.yaml:4: .*Did you mean "expected_keywords"/],
  ['cases: [{ question: Hi }]\ngates:\n  min_avg_qualty: 1', /suite.yaml:5: .*Did you mean "min_avg_quality"/],
  [
    'cases:\n  - { id: a, question: Hi }\n  - { id: a, question: Ho }',
    /suite.yaml:5: the id "a" is already used at .*:4/,
  ],
  ['  - { id: m, provider: mock }\ncases: [{ question: Hi }]', /suite.yaml:3: two models/],
  [
    'prompt: Hi {{ name }}\ncases:\n  - { vars: { name: A } }\n  - { vars: { nmae: B } }',
    /suite.yaml:6: .*"name".*"nmae"/,
  ],
  ['prompt: Hi {{ name\ncases: [{ id: a }]', /suite.yaml:3: .*not valid Liquid/],
  ['prompt: Hi {% include "suite.yaml" %}\ncases: [{ id: a }]', /suite.yaml:4: .*cannot be filled in/],
  ['prompt: Hi {{ constructor }}\ncases: [{ id: a }]', /needs the variable "constructor"/],
  ['cases: []', /suite.yaml:3: the suite has no cases/],
  ['cases:\n  - { id: a }', /suite.yaml:4: this case asks nothing/],
  ['cases:\n  - { question: Hi, repeat: 2, min_passes: 3 }', /suite.yaml:4: min_passes is 3/],
  [
    'cases:\n  - question: Hi\n    evaluators:\n      - { type: regex, value: "(" }',
    /suite.yaml:6: the regex evaluator/,
  ],
  ['cases: [{ question: Hi }]\nevaluators:\n  - { type: faithfulness }', /suite.yaml:5: .*"judge"/],
  ['documents: [{ id: faq, text: T }]\nquestions:\n  - { question: Hi, context_ids: [fag] }', /suite.yaml:5: .*"faq"/],
  ['dataset: absent.csv', /absent.csv: no such file/],
  ['cases: [{ question: Hi }]\npolicy: absent.yaml', /absent.yaml: no such file/],
  [
    '  - { id: app, provider: http, url: "http://127.0.0.1/", body: { user: "{{user}}" } }\ncases:\n  - { question: Hi }',
    /suite.yaml:5: .*needs the variable "user"/,
  ],
])('refuses %j before any call', async (text, message) => {
  await expect(validateSuite({ config: yamlFile(HEAD + text) })).rejects.toThrow(message);
});

test('a value goes into a template as text, and is never a template itself', async () => {
  const cases = [
    { vars: { text: '<b>"{{ tone }}"</b> $&' } },
    { vars: { text: { a: [1] }, tone: 'warmly', note: '!' } },
  ];
  const suite = {
    vars: { tone: 'coolly' },
    prompt: 'Say {{ text }} {{ tone }}{% if note %}{{ note }}{% endif %}',
    cases,
  };
  expect(await promptsOf(suiteFile(suite))).toEqual(['Say <b>"{{ tone }}"</b> $& coolly', 'Say {"a":[1]} warmly!']);
});

test("a case's own messages are a template only when it has variables", async () => {
  const messages = [{ role: 'user', content: 'Explain {{ x }}' }];
  const cases = [
    { id: 'a', messages },
    { id: 'b', messages, vars: { x: 'tides' } },
  ];
  expect(await promptsOf(suiteFile({ prompt: 'unused', cases }))).toEqual(['Explain {{ x }}', 'Explain tides']);
});

test("a dataset's columns fill the template and the suite's evaluators, and the application never sees the answer", async () => {
  const suite = {
    cases: [],
    dataset: 'data/rows.csv',
    prompt_file: 'p.txt',
    evaluators: [{ type: 'exact', value: '{{ expected }}' }],
  };
  const files = {
    'data/rows.csv': 'ID,Order Number,Expected\na,007,late\n',
    'p.txt': 'Where is\r\n{{ order_number }}?\r\n',
  };
  const [one] = (await loadSuite(suiteFile(suite, files))).cases;
  expect(one.messages).toEqual([{ role: 'user', content: 'Where is\n007?' }]);
  expect(one.evaluators[0]).toMatchObject({ type: 'exact', value: 'late' });
  expect(one.vars).toEqual({ 'Order Number': '007' });
  expect(one.source).toEqual({ file: expect.stringMatching(/data.rows.csv$/), line: 2 });
});

test('numbers that stand for text stay as they were typed', async () => {
  const text =
    'prompt: "{{ zip }}"\ncases:\n  - { id: 007, prompt_version: 1.10, vars: { zip: 01234 }, expected_keywords: [3.50] }';
  const [one] = (await loadSuite(yamlFile(HEAD + text))).cases;
  expect([one.id, one.labels.prompt_version, one.messages[0].content, one.evaluators[0].value]).toEqual([
    '007',
    '1.10',
    '01234',
    '3.50',
  ]);
});

const CLEAN = stringify({
  models: [mock('m')],
  repeat: 2,
  cases: [asks('a', { evaluators: [{ type: 'valid_json', required: true }] })],
});
const meaningOf = async (text) => {
  const { models, cases } = await loadSuite(yamlFile(text));
  return JSON.stringify({ models, cases }, (key, value) => (key === 'source' ? undefined : value));
};

test.each([
  ['a byte-order mark', `\ufeff${CLEAN}`],
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['blank lines and a title', `# My suite\n\n${CLEAN.replaceAll('\n', '\n\n')}`],
  [
    'another letter case',
    CLEAN.replace('cases', 'Cases')
      .replace('expected_keywords', 'expectedKeywords')
      .replace('valid_json', 'Valid-JSON'),
  ],
  ['numbers as text', CLEAN.replace('repeat: 2', 'repeat: "2"').replace('100', '"100"').replace('true', '"true"')],
])('a suite saved with %s means the same', async (_, text) => {
  expect(await meaningOf(text)).toBe(await meaningOf(CLEAN));
});

test.each([
  ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le'), /suite.yaml: not UTF-8/],
  ['a decimal comma', `${CLEAN}threshold: 0,8`, /suite.yaml:\d+: "threshold" is "0,8", but must be a number/],
])('a suite saved with %s gets a message that names the cause', async (_, text, message) => {
  await expect(loadSuite(yamlFile(text))).rejects.toThrow(message);
});
