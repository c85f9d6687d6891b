import * as fc from 'fast-check';
import { summarizeObservations } from '../../measure/summary/summarize.ts';
import { chat, request, span } from '../../telemetry/otel/testing/spans.ts';
import { readTasks } from '../../telemetry/tasks/testing/tasks.ts';
import { recommend } from './recommend.ts';

const calls = (count, { model = 'big', route = '/chat', ...values } = {}) =>
  Array.from({ length: count }, () => ({
    labels: { route, model },
    status: 'success',
    input_tokens: 600,
    output_tokens: 100,
    cost_usd: 0.01,
    ...values,
  }));
const advise = (observations, more = {}) =>
  recommend({ subject: 'eval', ...summarizeObservations(observations.flat()), ...more });
const of = (category, ...input) => advise(...input).filter((advice) => advice.category === category);

test('a sound run gets none', () => {
  expect(advise([calls(200, { quality: 0.9 }), calls(1, { status: 'error' })])).toEqual([]);
});

describe('a cheaper model', () => {
  const BIG = calls(100, { quality: 0.9 });
  const small = (values = {}, count = 100) =>
    calls(count, { model: 'small', quality: 0.85, cost_usd: 0.002, ...values });

  test('within 0.05 of the best saves the difference on its calls', () => {
    expect(advise([BIG, small()])).toEqual([
      {
        category: 'cheaper-model',
        title: 'Use small in place of big',
        evidence: expect.stringContaining('small scored 0.85 at $0.002 an answer; big scored 0.90 at $0.01'),
        expected_savings_usd: 0.8,
        risk: 'medium',
        confidence: 'high',
      },
    ]);
    expect(advise([BIG, small({}, 5)])).toMatchObject([{ confidence: 'low' }]);
    expect(advise([BIG, small()], { subject: 'telemetry' })).toMatchObject([{ confidence: 'medium' }]);
  });

  test.each([
    ['is worse by more', [small({ quality: 0.84 })]],
    ['was not scored', [small({ quality: undefined })]],
    ['has no price', [small({ cost_usd: undefined })]],
    ['costs the same', [small({ cost_usd: 0.01 })]],
    ['fails more', [small(), small({ status: 'error', cost_usd: 0 }, 5)]],
    ['serves another route', [small({ route: '/tags' })], { subject: 'telemetry' }],
    ['breaks the policy', [small()], { comparison: { ranking: [{ model: 'small', passes: false }] } }],
  ])('is not suggested if it %s', (_name, others, more = {}) => {
    expect(of('cheaper-model', [BIG, ...others], more)).toEqual([]);
  });
});

describe('a fallback', () => {
  const failing = (count, error_type, model) => calls(count, { status: 'error', error_type, model });

  test.each(['timeout', 'rate_limited', 'http_503', 'APIConnectionError', 'overloaded_error'])('fits %s', (type) => {
    expect(advise([calls(180), failing(20, type)])).toMatchObject([
      { category: 'fallback', evidence: expect.stringContaining('20 of its 200 calls (10%)'), confidence: 'medium' },
    ]);
  });

  test.each(['TypeError', 'application_error', 'bad_request', 'http_400', undefined])('does not fit %s', (type) => {
    expect(advise([calls(180), failing(20, type)])).toEqual([]);
  });

  test("does not rest on another model's timeouts, nor on a run in which nothing answered", () => {
    const mixed = [
      calls(180),
      failing(20, 'TypeError'),
      calls(10, { model: 'small' }),
      failing(50, 'timeout', 'small'),
    ];
    expect(advise(mixed).map(({ title }) => title)).toEqual(['Give small a fallback model']);
    expect(advise([failing(30, 'server_error')])).toEqual([]);
  });
});

describe('context trimming', () => {
  test('prices the unused part of a context', () => {
    // A call costs as much as 600 + 4 × 100 input tokens, and 250 of them are unused.
    expect(advise([calls(10, { measures: { context_tokens: 500, unused_context: 0.5 } })])).toMatchObject([
      { category: 'context-trimming', title: 'Trim the context on /chat', expected_savings_usd: 0.025 },
    ]);
  });

  test('on size alone has low confidence, and no saving without a price', () => {
    expect(advise([calls(500, { input_tokens: 9000, cost_usd: undefined }), calls(1)])).toMatchObject([
      { category: 'context-trimming', confidence: 'low', expected_savings_usd: null },
    ]);
  });
});

describe('an output cap', () => {
  test('is suggested for a long tail, but not for one long answer in thousands', () => {
    expect(advise([calls(95), calls(5, { output_tokens: 3000 })])).toMatchObject([
      { category: 'output-cap', title: 'Cap the output on /chat at 512 tokens', risk: 'medium' },
    ]);
    expect(advise([calls(3000), calls(1, { output_tokens: 3000 })])).toEqual([]);
  });

  test('never claims more tokens than lie past it', () => {
    const figure = (text, pattern) => Number(pattern.exec(text)[1].replaceAll(',', ''));
    return fc.assert(
      fc.property(fc.array(fc.nat(6000), { minLength: 1 }), (outputs) => {
        const [advice] = of('output-cap', [outputs.flatMap((output_tokens) => calls(1, { output_tokens }))]);
        fc.pre(advice !== undefined);
        const cap = figure(advice.title, /at ([\d,]+)/);
        const past = outputs.reduce((sum, tokens) => sum + Math.max(0, tokens - cap), 0);
        expect(figure(advice.evidence, /At least ([\d,]+)/)).toBeLessThanOrEqual(past);
      }),
    );
  });
});

describe('caching', () => {
  const result = (id, model, repeats = 1) => ({
    id,
    model,
    status: 'passed',
    prompt: 'Why?',
    observations: calls(repeats),
  });

  test('rests on one model answering one prompt again', () => {
    const cases = [result('a', 'big'), result('b', 'big'), result('c', 'big')];
    expect(advise([], { cases })).toMatchObject([{ category: 'caching', expected_savings_usd: 0.02 }]);
  });

  test('not on two models sharing a prompt, nor on the repeats of a case', () => {
    expect(advise([], { cases: [result('a', 'big', 5), result('a', 'small', 5)] })).toEqual([]);
  });

  test('finds a prompt that several tasks sent', () => {
    const asked = chat(10, 2, { 'input.value': 'Why?', 'gen_ai.usage.cost': 0.5 });
    const { cards } = readTasks([request(['a', 'b', 'c'].map((id) => span(1, asked, { traceId: id.repeat(32) })))]);
    expect(advise([], { subject: 'tasks', trace_cards: cards })).toMatchObject([
      { category: 'caching', expected_savings_usd: 1 },
    ]);
  });
});
