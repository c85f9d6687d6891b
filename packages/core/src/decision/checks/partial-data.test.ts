import * as fc from 'fast-check';
import { verdictOf } from '../../render/view/verdict.ts';
import { calls, checkOf, judge, messagesOf } from '../../testing/gating.ts';

const COST = { global: { max_avg_cost_usd: 1 } };
const priced = (count, of = 100) => calls(of, (index) => ({ cost_usd: index < count ? 0.01 : undefined }));

test('under 90%, a written term fails, and a default does after a fall of over 20 points', () =>
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 100 }), fc.integer({ min: 1, max: 100 }), (now, was) => {
      const statusUnder = (policy) => checkOf(judge(policy, priced(now), priced(was)), 'measured_share')?.status;
      expect([COST, { ...COST, on_partial_data: 'warn' }, undefined].map(statusUnder)).toEqual(
        now >= 90 ? [undefined, undefined, undefined] : ['fail', 'warn', was - now > 20 ? 'fail' : 'warn'],
      );
    }),
  ));

test('a few calls with no price may not hold most of the tokens', () => {
  const traffic = (input_tokens) => [
    ...calls(95, { model: 'small', cost_usd: 0.01, input_tokens: 100 }),
    ...calls(5, { model: 'new', input_tokens }),
  ];
  expect(judge(COST, traffic(100)).decision).toBe('go');
  expect(checkOf(judge(COST, traffic(9000)), 'measured_share')).toMatchObject({
    status: 'fail',
    message: expect.stringContaining('give a price to new'),
  });
});

test.each([
  ['a failed call has no cost', COST, [...priced(50, 50), ...calls(50, { status: 'error' })]],
  ['only streams have a first token', { global: { max_p95_ttft_ms: 9 } }, [...calls(5, { ttft_ms: 1 }), ...calls(95)]],
  [
    'a sample was asked for',
    { global: { min_quality: 0 }, scoring: { sample_rate: 0.1 } },
    [...calls(7, { quality: 1 }), ...calls(93)],
  ],
  [
    'a route is never scored',
    { global: { min_quality: 0 } },
    [...calls(9, { route: '/a', quality: 1 }), ...calls(91, { route: '/b' })],
  ],
  ['the policy does not check cost', { global: { max_error_rate: 0 } }, priced(1)],
])('nothing is missing where %s', (_, policy, traffic) => {
  expect(checkOf(judge(policy, traffic), 'measured_share')).toBeUndefined();
});

test('a small route that lost its costs does not hide in the whole', () => {
  const traffic = (count) => [
    ...calls(950, { route: '/a', cost_usd: 1 }),
    ...calls(50, (index) => ({ route: '/b', cost_usd: index < count ? 1 : undefined })),
  ];
  const report = judge({ global: { regression: { avg_cost_usd: '10%' } } }, traffic(5), traffic(50));
  expect(checkOf(report, 'measured_share', { route: '/b' }).status).toBe('fail');
});

test.each([
  [49, {}, {}, 'warn'],
  [50, {}, {}, undefined],
  [49, { on_partial_data: 'fail' }, {}, 'fail'],
  [20, {}, {}, 'warn'],
  [19, {}, {}, 'fail'],
  [19, { on_partial_data: 'warn' }, {}, 'warn'],
  [49, {}, { coverage: { isSelection: true } }, undefined],
])('the volume of %i against 100, under %j and %j, is %s', (count, policy, evidence, status) => {
  expect(checkOf(judge({ ...COST, ...policy }, priced(count, count), priced(100), evidence), 'volume')?.status).toBe(
    status,
  );
});

test('the headline says what was not checked', () => {
  const limits = { global: { max_avg_cost_usd: 1, max_error_rate: 0 } };
  expect(verdictOf(judge(limits, priced(99), priced(100))).headline).toBe(
    'Go: 2 checks passed, no check used the baseline',
  );
});

test.each([
  [{ fields: { status: { success: ['timeout'] } } }, 'the status "timeout" may now count as a success'],
  [{ fields: { latency_ms: { unit: 'us' } } }, '"unit" of the field latency_ms went from its default to us'],
  [{ scoring: { sample_rate: 0.01 } }, 'sample_rate went from 1 to 0.01'],
  [{ on_partial_data: 'pass' }, 'on_partial_data went from fail to pass'],
])('%j loosens the policy', (change, text) => {
  expect(messagesOf(judge({ ...COST, ...change }, priced(99), judge(COST, priced(100))))).toContain(text);
});

test('so does a lax policy in place of the defaults', () => {
  expect(messagesOf(judge(COST, priced(99), judge(undefined, priced(100))))).toContain(
    'loosens the default policy that judged the baseline: max_avg_cost_usd went from $0.01 to $1',
  );
});
