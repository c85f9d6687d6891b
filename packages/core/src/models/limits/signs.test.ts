import { askedPause, limitSignsIn } from './signs.ts';

test.each([
  [{ 'retry-after': '2' }, 2000],
  [{ 'retry-after': '2', 'retry-after-ms': '150' }, 150],
  [{ 'retry-after': new Date(5000).toUTCString() }, 4000],
  [{ 'retry-after': new Date(0).toUTCString() }, 0],
  [{ 'retry-after': 'soon' }, undefined],
  [{}, undefined],
])('%j asks for %s ms', (headers, pause) => expect(askedPause(headers, 1000)).toBe(pause));

const NOW = Date.parse('2026-01-01T00:00:00Z');

test.each([
  ['OpenAI', 'x-ratelimit-*-tokens', '1m2.5s', 'tokens', 62_500],
  ['OpenAI', 'x-ratelimit-*-requests', '120ms', 'requests', 120],
  ['Anthropic', 'anthropic-ratelimit-input-tokens-*', '2026-01-01T00:00:07Z', 'input-tokens', 7000],
  ['OpenRouter', 'x-ratelimit-*', String(NOW + 3000), 'requests', 3000],
  ['a gateway', 'x-ratelimit-*', '9', 'requests', 9000],
])("%s's %s is read", (_, name, reset, unit, resetMs) => {
  const values = Object.entries({ limit: '50', remaining: '3', reset });
  const headers = Object.fromEntries(values.map(([figure, value]) => [name.replace('*', figure), value]));
  expect(limitSignsIn(headers, NOW).allowances).toEqual([{ unit, limit: 50, remaining: 3, resetMs }]);
});

test.each([
  { 'x-ratelimit-remaining-tokens': '-1', 'x-ratelimit-reset-tokens': '0' },
  { 'x-ratelimit-remaining-tokens': '3', 'x-ratelimit-reset-tokens': 'soon' },
])('%j says nothing', (headers) => expect(limitSignsIn(headers, NOW).allowances).toEqual([]));
