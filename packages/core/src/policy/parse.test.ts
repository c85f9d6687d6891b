import { parsePolicy } from './parse.ts';
import { matchesPattern, requirementsFor } from './resolve.ts';

const parse = (text) => parsePolicy(text, 'gate.yaml');

test.each([
  ['max_p95_latency_ms: 2000', 2000],
  ['max_p95_latency_ms: 1.5 s', 1500],
  ['max_p95_latency_ms: "800ms"', 800],
  ['max_p95_latency_ms: 2_000', 2000],
  ['max_error_rate: 5%', 0.05],
  ['max_error_rate: 0.7 %', 0.007],
  ['max_avg_cost_usd: $0.01', 0.01],
  ['max_avg_cost_usd: 1e-4', 0.0001],
  ['min_groundedness: { limit: 0.8, severity: warn }', 0.8],
])('%s', (line, value) => {
  expect(parse(`# limits\nglobal:\n  ${line}`).global.limits).toMatchObject([
    { value, source: { file: 'gate.yaml', line: 3 } },
  ]);
});

test('a tolerance is relative with a percent sign, and absolute without', () => {
  expect(parse('global: { regression: { avg_cost_usd: 10%, error_rate: 0.01 } }').global.regression).toMatchObject([
    { metric: 'avg_cost_usd', amount: 0.1, relative: true },
    { metric: 'error_rate', amount: 0.01, relative: false },
  ]);
});

test.each([
  ['global:\n  max_error_rate: 5', /gate.yaml:2: .*Write 0.05 or 5%/],
  ['global:\n  regression:\n    error_rate: 2', /gate.yaml:3: .*0.02 for an absolute change, or 2%/],
  ['global:\n  max_p95_latancy_ms: 5', /gate.yaml:2: .*Did you mean "max_p95_latency_ms"/],
  ['globals:\n  max_error_rate: 0.1', /gate.yaml:1: .*Did you mean "global"/],
  ['global:\n  max_p95_latency_ms: 2,000', /gate.yaml:2: .*comma/],
  ['global:\n  max_p95_latency_ms: fast', /gate.yaml:2: .*2 s/],
  ['global:\n  max_p95_latency_ms: 10%', /gate.yaml:2: /],
  ['global:\n  max_p95_latency_ms: -1', /gate.yaml:2: .*negative/],
  ['global:\n  max_p95_latency_ms:', /gate.yaml:2: /],
  ['global:\n  min_quality: 0.5\n  min_avg_quality: 0.6', /gate.yaml:3: .*twice/],
  ['global:\n  max_error_rate: 0.1\n  max_error_rate: 0.2', /gate.yaml:3: /],
  ['global:\n  max_error_rate: { limit: 0.1, severity: warning }', /gate.yaml:2: .*warn/],
  ['global: {\nroutes: 1', /gate.yaml:\d: /],
  ['confidence: 1', /gate.yaml:1: .*below 1/],
  ['rules:\n  - { name: a, require: { any: [] } }', /gate.yaml:2: .*empty/],
  ['rules:\n  - { name: a, require: { rises: { qualty: 0 } } }', /gate.yaml:2: .*Did you mean "quality"/],
  ['', /gate.yaml.*empty/],
])('refuses %j', (text, message) => {
  expect(() => parse(text)).toThrow(message);
});

test('the most specific route wins, and inherits from global alone', () => {
  const policy = parse({
    global: { max_error_rate: 0.05, max_p95_latency_ms: 1 },
    routes: {
      '*': { max_p95_latency_ms: 2, max_error_rate: 0.5 },
      '/chat/*': { max_p95_latency_ms: 3 },
      '/chat/a': { max_p95_latency_ms: 4 },
    },
  });
  const limitsOf = (route) => requirementsFor(policy, { route }).limits.map(({ value }) => value);
  expect(['/other', '/chat/b', '/chat/a'].map(limitsOf)).toEqual([
    [0.5, 2],
    [0.05, 3],
    [0.05, 4],
  ]);
});

test.each([
  ['/chat/*', '/chat/a/b', true],
  ['/chat/*', '/chat', false],
  ['/users/[id]', '/users/[id]', true],
  ['/users/[id]', '/users/i', false],
  ['a*b*c', 'a-b-c', true],
  ['ab*ba', 'aba', false],
])('the pattern %s on %s', (pattern, value, matches) => {
  expect(matchesPattern(pattern, value)).toBe(matches);
});
