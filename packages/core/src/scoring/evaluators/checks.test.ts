import { score, scoreOf } from './testing/score.ts';

const person = {
  type: 'object',
  required: ['name'],
  additionalProperties: false,
  properties: {
    name: { type: 'string', pattern: '^[A-Z]' },
    mail: { type: 'string', format: 'email', pattern: 'org$' },
  },
};

describe('plain checks', () => {
  test.each([
    [{ type: 'keyword', value: 'refund' }, 'REFUNDS are slow', 1],
    [{ type: 'keyword', value: 'refund', case_sensitive: true }, 'REFUNDS are slow', 0],
    [{ type: 'contains', value: 'caf\u00e9' }, 'a cafe\u0301 nearby', 1],
    [{ type: 'contains', value: 0 }, 'we have none', 0],
    [{ type: 'contains_any', value: ['cat', 'dog'] }, 'a dog', 1],
    [{ type: 'contains_any', value: ['cat', 'dog'] }, 'a bird', 0],
    [{ type: 'contains_all', value: ['cat', 'dog'] }, 'a dog', 0],
    [{ type: 'contains_all', value: ['cat', 'dog'] }, 'dog and cat', 1],
    [{ type: 'exact', value: ' Yes\nno' }, 'yes\r\nNO\n', 1],
    [{ type: 'exact', value: 'yes' }, 'yes.', 0],
    [{ type: 'regex', value: 'order #\\d+' }, 'See ORDER #12.', 1],
    [{ type: 'regex', value: '^order', case_sensitive: true }, 'Order', 0],
    [{ type: 'regex', value: '^yes$' }, 'yes\n', 1],
    [{ type: 'regex', value: '^\\w+ [\\w-]+\\Z' }, 'café день-1', 1],
    [{ type: 'regex', value: '^\\W' }, 'été', 0],
    [{ type: 'regex', value: '^a{,2}$' }, 'aa', 1],
    [{ type: 'regex', value: '\\\\w' }, '\\w', 1],
    [{ type: 'regex', value: '^(a+)+$' }, `${'a'.repeat(5000)}!`, 0],
    [{ type: 'required_terms', value: ['30 days', 'card'] }, 'In 30\n  Days.', 0.5],
    [{ type: 'required_terms', value: ['30 days'] }, 'In 130 days, or 1.30 days', 0],
    [{ type: 'required_terms', value: ['30 days'] }, 'Not 130 days but 30 days', 1],
    [{ type: 'required_terms', value: ['$5'] }, 'It costs $5.99', 0],
    [{ type: 'required_terms', value: ['C++', "don't"] }, 'I don’t write C++.', 1],
    [{ type: 'required_terms', value: ['退款', '환불'] }, '可以退款的 환불은', 1],
    [{ type: 'forbidden_terms', value: ['guarantee'] }, 'It is guaranteed', 1],
    [{ type: 'forbidden_terms', value: 'guarantee' }, 'We guarantee it', 0],
    [{ type: 'valid_json' }, ' {"a": [1]}\n', 1],
    [{ type: 'valid_json' }, '```json\n{}\n```', 0],
    [{ type: 'valid_json' }, '', 0],
    [{ type: 'json_schema', value: person }, '{"name":"Ada","mail":"a@b.org"}', 1],
    [{ type: 'json_schema', value: person }, '{"name":"ada"}', 0],
    [{ type: 'json_schema', value: person }, '{"name":"Ada","mail":"org"}', 0],
    [{ type: 'json_schema', value: { required: ['constructor'] } }, '{}', 0],
    [{ type: 'json_schema', value: { $async: true, type: 'array' } }, '{}', 0],
    [{ type: 'json_schema', value: { prefixItems: [{ type: 'string' }] } }, '[1]', 0],
    [
      { type: 'json_schema', value: { $schema: 'http://json-schema.org/draft-07/schema#', items: [{ const: 1 }] } },
      '[1]',
      1,
    ],
    [{ type: 'numeric', value: 1250.5 }, '2 × 625.25 is $1,250.50.', 1],
    [{ type: 'numeric', value: 0.3, tolerance: 0.1 }, '0.4', 1],
    [{ type: 'numeric', value: 0.3, tolerance: 0.1 }, '0.41', 0],
    [{ type: 'numeric', value: -200, tolerance: '5%' }, 'about −$210', 1],
    [{ type: 'numeric', value: 5 }, 'it is -5', 0],
    [{ type: 'numeric', value: 5 }, 'pages 3-5', 1],
    [{ type: 'numeric', value: 0 }, 'no idea', 0],
    [{ type: 'length', max: 2 }, '👍👍', 1],
    [{ type: 'length', min: 3 }, 'ab ', 0],
    [{ type: 'length', min: 3, max: 3, unit: 'words' }, "It's 3.5 km.", 1],
    [{ type: 'length', max: 2, unit: 'words' }, '今天天气很好我们去公园', 0],
  ])('%j on answer %#', async (evaluator, response, expected) => {
    const { scores, reasons } = await score(evaluator, response);
    expect(scores).toEqual({ [evaluator.type]: expected });
    expect(reasons[evaluator.type]).toMatch(/^The answer/);
  });

  test.each([
    [{}, 1],
    [{ arguments: { where: { city: 'Oslo' } } }, 1],
    [{ arguments: { where: { city: 'Bergen' } } }, 0],
    [{ arguments: { days: [1] } }, 0],
    [{ arguments: { days: [1, 2] } }, 1],
    [{ value: 'book' }, 0],
  ])('tool_call with %j', async (settings, expected) => {
    const toolCalls = [
      { name: 'weather', arguments: 'cut off' },
      { name: 'weather', arguments: { where: { city: 'Oslo', country: 'NO' }, days: [1, 2] } },
    ];
    expect(await scoreOf({ type: 'tool_call', value: 'weather', ...settings }, { response: '', toolCalls })).toBe(
      expected,
    );
  });

  test.each(['contains', 'exact', 'numeric'])(
    '%s falls back on the expected answer, and is unscored without one',
    async (type) => {
      expect(await scoreOf({ type }, { response: '42', reference: '42 ' })).toBe(1);
      expect(await scoreOf({ type }, { response: '41', reference: '42' })).toBe(0);
      expect(await scoreOf({ type }, { response: '42', reference: ' ' })).toBeNull();
    },
  );
});

describe("the user's function", () => {
  const run = (evaluate, options = {}) =>
    score({ type: 'javascript', value: 'f.js', options: { most: 3 } }, 'abcd', {
      files: { loadFunction: async () => evaluate },
      ...options,
    });

  test.each([
    [true, 'passed'],
    [false, 'failed'],
    [0.5, 'passed'],
    [{ score: 0.4 }, 'failed'],
    ...[undefined, null, Number.NaN, 7, 'false', { pass: true }].map((result) => [result, 'unscored']),
  ])('returning %j is %s', async (result, status) => {
    expect((await run(() => result)).status).toBe(status);
  });

  test('sees the answer and its options, and its reason is shown only with content', async () => {
    const evaluate = ({ response, options }) => ({
      score: response.length <= options.most,
      reason: `${response} is long`,
    });
    expect((await run(evaluate)).reasons.javascript).toBe('The function returned false. abcd is long');
    expect((await run(evaluate, { contentMode: 'metadata-only' })).reasons.javascript).toBe(
      'The function returned false.',
    );
  });

  test('that throws leaves the answer unscored', async () => {
    const { status, reasons } = await run(() => Promise.reject(new Error('boom')));
    expect([status, reasons.javascript]).toEqual(['unscored', 'The evaluator stopped with an error. boom']);
  });
});

test.each([
  [{ type: 'contians', value: 'a' }, 'Did you mean "contains"?'],
  [{ type: 'constructor' }, 'there is no evaluator'],
  [{ type: 'contains', value: '' }, 'needs a "value"'],
  [{ type: 'contains', value: ['a'] }, 'use contains_any or contains_all'],
  [{ type: 'contains_all', value: [] }, 'a list of texts'],
  [{ type: 'forbidden_terms', value: ['a', ' '] }, 'none of them empty'],
  [{ type: 'contains', value: 'a', tolerance: 1 }, 'takes no "tolerance"'],
  [{ type: 'groundedness', min: 0.8 }, 'use "threshold"'],
  [{ type: 'regex', value: 'a(?=b)' }, 'no lookahead or lookbehind'],
  [{ type: 'regex', value: '(?<!a)b' }, 'no lookahead or lookbehind'],
  [{ type: 'regex', value: '(a)\\1' }, 'no backreferences'],
  [{ type: 'regex', value: '\\u00e9' }, 'Write \\x{e9}'],
  [{ type: 'regex', value: '\\bcafé\\b' }, 'only ASCII letters'],
  [{ type: 'regex', value: '(a' }, 'missing closing )'],
  [{ type: 'json_schema', value: { requierd: ['a'] } }, 'unknown keyword: "requierd"'],
  [{ type: 'json_schema', value: { pattern: '(?!a)' } }, 'no lookahead'],
  [{ type: 'numeric', value: '1,5' }, 'Write one number'],
  [{ type: 'length' }, 'needs "min" or "max"'],
  [{ type: 'length', min: 5, max: 2 }, 'Swap them'],
  [{ type: 'javascript', value: 'f.js' }, 'cannot run here'],
  [{ type: 'rubric', value: 'Polite' }, 'Name one under "judge"'],
  [
    { type: 'overall', weights: { relevance: 0, groundedness: 0, coverage: 0, policy_compliance: 0 } },
    'a weight above 0',
  ],
])('%j is refused at its line', async (evaluator, problem) => {
  const error = await score({ ...evaluator, source: { file: 'suite.yaml', line: 7 } }, '').catch((thrown) => thrown);
  expect(error.message).toMatch(/^suite\.yaml:7: /);
  expect(error.message).toContain(problem);
});

test.each([
  [{ type: 'starts_with', value: 'dear' }, ' **Dear** Sam', 1],
  [{ type: 'starts_with', value: 'Sam' }, 'Dear Sam', 0],
  [{ type: 'edit_distance', value: 'colour', max: 1 }, 'Color ', 1],
  [{ type: 'edit_distance', max: 1 }, { response: 'collar', reference: 'colour' }, 0],
  [{ type: 'latency', max: 100 }, { response: 'a', call: { latency_ms: 100 } }, 1],
  [{ type: 'cost', max: 0.01 }, { response: 'a', call: { cost_usd: 0.02 } }, 0],
  [{ type: 'cost', max: 0.01 }, { response: 'a', call: { latency_ms: 1 } }, null],
])('%j gives %j a score of %p', async (evaluator, answer, expected) => {
  expect(await scoreOf(evaluator, answer)).toBe(expected);
});

test.each(['edit_distance', 'latency', 'cost'])('%s with no limit is refused', async (type) => {
  await expect(scoreOf({ type }, 'a')).rejects.toThrow('needs a "max"');
});
