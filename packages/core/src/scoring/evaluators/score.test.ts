import { withDefaultEvaluators } from './defaults.ts';
import { createScorer } from './scorer.ts';
import { EVALUATORS } from './table.ts';
import { REFUNDS, score } from './testing/score.ts';

const hit = { type: 'contains', value: 'yes' };
const miss = { type: 'contains', value: 'no' };
const unscorable = { type: 'groundedness' };

describe('status', () => {
  test.each([
    ['every evaluator passes', [hit, hit], undefined, 'passed', 1],
    ['one of them fails', [{ ...hit, weight: 3 }, miss], undefined, 'failed', 0.75],
    [
      'quality equals the threshold',
      [
        { ...hit, weight: 0.3 },
        { ...miss, weight: 0.1 },
      ],
      0.75,
      'passed',
      0.75,
    ],
    ['quality is under the threshold', [hit, miss], 0.6, 'failed', 0.5],
    ['a required one fails above the threshold', [hit, { ...miss, required: true }], 0.1, 'failed', 0.5],
    ['a required one without weight fails', [hit, { ...miss, required: true, weight: 0 }], undefined, 'failed', 1],
    ['one without weight fails', [hit, { ...miss, weight: 0 }], undefined, 'passed', 1],
    ['a negated one misses', [{ ...miss, negate: true }], undefined, 'passed', 1],
    ['a negated one hits', [{ ...hit, negate: true }], undefined, 'failed', 0],
    ['one has no verdict', [hit, unscorable], 0.1, 'unscored', undefined],
    ['a negated one has no verdict', [{ ...unscorable, negate: true }], undefined, 'unscored', undefined],
    ['one without weight has no verdict', [hit, { ...unscorable, weight: 0 }], undefined, 'passed', 1],
    ['none has a say', [{ ...hit, weight: 0 }], undefined, 'unscored', undefined],
  ])('when %s', async (_, evaluators, threshold, status, quality) => {
    const result = await score(evaluators, 'yes', { threshold });
    expect(result.status).toBe(status);
    expect(result.quality).toEqual(quality && expect.closeTo(quality));
  });

  test('an unscored answer counts against the pass rate, and one with no evaluator does not', async () => {
    expect((await score([hit, unscorable], 'yes')).measures).toEqual({ passed: 0, scored: 0 });
    expect((await score([], 'yes')).measures).toEqual({});
  });

  test('a required evaluator that failed is told from one without a verdict', async () => {
    const result = await score(
      [hit, miss, unscorable].map((one) => ({ ...one, required: true })),
      'yes',
    );
    expect(result).toMatchObject({ failedRequired: ['contains_2'], unscoredRequired: ['groundedness'] });
  });
});

describe('names', () => {
  test("are numbered when they repeat, and the user's own give a measure", async () => {
    const { scores, measures } = await score(
      [hit, miss, { ...hit, name: 'contains' }, { ...miss, name: '__proto__' }],
      'yes',
    );
    expect(Object.entries(scores)).toEqual([
      ['contains_2', 1],
      ['contains_3', 0],
      ['contains', 1],
      ['__proto__', 0],
    ]);
    expect(measures).toMatchObject({ 'score.contains': 1, 'score.__proto__': 0 });
  });

  test('that the user repeats are refused', async () => {
    await expect(
      score(
        [hit, miss].map((one) => ({ ...one, name: 'a' })),
        '',
      ),
    ).rejects.toThrow('two evaluators are named "a"');
  });
});

test('under metadata-only no evaluator quotes the answer, the question or what was expected', async () => {
  const text = 'Zebra 4711 quux';
  const settings = {
    json_schema: { value: { additionalProperties: false } },
    json_fields: { value: { [text]: 4712 } },
    numeric: { value: 4712 },
    length: { max: 1 },
    edit_distance: { value: text, max: 1 },
    latency: { max: 1 },
    cost: { max: 1 },
    tool_call: { value: 'zebra', arguments: { a: 1 } },
  };
  const evaluators = Object.entries(EVALUATORS)
    .filter(([type, { calls }]) => !calls && type !== 'javascript' && type !== 'python')
    .map(([type, definition]) => ({
      type,
      ...(settings[type] ?? (definition.settings?.includes('value') && { value: text })),
    }));
  for (const response of [text, `{"${text}": 1}`]) {
    const answer = {
      ...REFUNDS,
      response,
      reference: text,
      toolCalls: [{ name: 'zebra', arguments: text }],
      steps: [{ kind: 'tool', name: 'zebra', arguments: text }],
    };
    const hidden = await score(evaluators, answer, { contentMode: 'metadata-only' });
    expect(JSON.stringify(hidden.reasons)).not.toMatch(/zebra|471|quux|refund/i);
    expect(hidden.unsupported).toBeUndefined();
    expect(JSON.stringify(await score(evaluators, answer))).toContain(text);
  }
});

describe('default evaluators', () => {
  const good = { ...REFUNDS, response: 'Refunds take 30 days, and Acme pays them to the original card.' };
  const invented = { ...REFUNDS, response: 'Our manager mails vouchers after 90 days.' };
  const byDefault = (own, answer, metrics) => score(withDefaultEvaluators(own, answer, metrics), answer);

  test('a context brings the overall score, which decides and is the weighted sum of its parts', async () => {
    const { status, quality, scores } = await byDefault([], good);
    expect(status).toBe('passed');
    expect(quality).toBe(scores.overall);
    expect(quality).toBeCloseTo(0.2 * scores.relevance + 0.35 * scores.groundedness + 0.2 * scores.coverage + 0.25);
    expect(await byDefault([], invented)).toMatchObject({ status: 'failed', failed: ['overall'] });
  });

  test('weights and threshold can be set', async () => {
    const weights = { relevance: 0, groundedness: 3, coverage: 1, policy_compliance: 0 };
    const { scores, status } = await byDefault([], good, { weights, threshold: 0.99 });
    expect(scores.overall).toBeCloseTo(0.75 * scores.groundedness + 0.25 * scores.coverage);
    expect(status).toBe('failed');
  });

  test('a broken term rule or an empty answer fails, whatever the score', async () => {
    const terms = [
      { type: 'required_terms', value: ['30 days', 'card', 'Acme'] },
      { type: 'forbidden_terms', value: ['original'] },
    ];
    const { status, scores, quality } = await byDefault(terms, good);
    expect([status, scores.policy_compliance, quality]).toEqual(['failed', 0.75, scores.overall]);
    expect(quality).toBeGreaterThan(0.7);
    expect((await score(withDefaultEvaluators(terms, good), good, { threshold: 0.1 })).status).toBe('failed');
    expect((await byDefault([], { ...good, response: ' ' }, { threshold: 0 })).status).toBe('failed');
  });

  test('cases that share a scorer keep their own term rules', async () => {
    const scorer = createScorer();
    const complianceWith = async (term) => {
      const evaluators = await scorer.prepare(withDefaultEvaluators([{ type: 'required_terms', value: term }], good));
      return (await scorer.score(good, evaluators)).scores.policy_compliance;
    };
    expect([await complianceWith('card'), await complianceWith('cash')]).toEqual([1, 0]);
  });

  test('compliance with no rule stays out of the metrics', async () => {
    expect((await byDefault([], good)).measures).not.toHaveProperty('policy_compliance');
  });

  test("the user's own evaluators decide, and the metrics are still measured", async () => {
    const { status, quality, measures } = await byDefault([{ type: 'contains', value: 'vouchers' }], invented);
    expect([status, quality]).toEqual(['passed', 1]);
    expect(measures.groundedness).toBeLessThan(0.3);
  });

  test('a judge with no key does not displace them', async () => {
    const evaluators = withDefaultEvaluators([{ type: 'faithfulness' }], invented);
    expect((await score(evaluators, invented, { judge: { unavailable: 'no key' } })).status).toBe('failed');
  });

  test.each([
    [[]],
    [[{ type: 'length', max: 500 }]],
    [[{ type: 'keyword', value: 'refunds' }]],
    [[{ type: 'forbidden_terms', value: ['guarantee'] }]],
  ])('an expected answer decides beside a context and %j, whatever the threshold', async (own) => {
    const wrong = { ...good, reference: '5 days' };
    expect(await byDefault(own, wrong)).toMatchObject({ status: 'failed', failed: ['expected'] });
    expect((await score(withDefaultEvaluators(own, wrong), wrong, { threshold: 0.1 })).status).toBe('failed');
    expect(await byDefault(own, { ...REFUNDS, response: 'Refunds: 30 days', reference: '30 days' })).toMatchObject({
      status: 'passed',
      measures: { token_f1: 0.8, overall: expect.any(Number) },
    });
  });

  test('a ban or a limit on length leaves the overall score in force', async () => {
    for (const own of [
      { type: 'length', max: 500 },
      { type: 'contains', value: 'sorry', negate: true },
    ])
      expect(await byDefault([own], invented)).toMatchObject({ status: 'failed', failed: ['overall'] });
  });

  test('an evaluator that compares with the expected answer takes its place', async () => {
    const near = { response: '21', reference: '20' };
    expect((await byDefault([{ type: 'numeric', tolerance: 1 }], near)).status).toBe('passed');
    expect((await byDefault([], near)).status).toBe('failed');
    expect(withDefaultEvaluators([], { contexts: [' '], reference: '' })).toEqual([]);
  });
});
