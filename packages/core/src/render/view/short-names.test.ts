import fc from 'fast-check';
import { nameShortener } from './short-names.ts';

const shortened = (names, longest) => names.map(nameShortener(names, longest));

test.each([
  ['short names', ['gpt-4o', 'gpt-4o-mini'], ['gpt-4o', 'gpt-4o-mini']],
  [
    'one path',
    ['accounts/fireworks/models/llama-8b', 'accounts/fireworks/models/llama-70b'],
    ['…models/llama-8b', '…models/llama-70b'],
  ],
  [
    'one end',
    ['eu.anthropic.claude-sonnet-4-20250514', 'us.anthropic.claude-sonnet-4-20250514'],
    ['eu.anthropic.claude…', 'us.anthropic.claude…'],
  ],
  [
    'one start and one end',
    ['bedrock/us.anthropic.opus-20250514-v1:0:200k-tokens', 'bedrock/us.anthropic.haiku-20250514-v1:0:200k-tokens'],
    ['…anthropic.opus-202…', '…anthropic.haiku-20…'],
  ],
  [
    'a sentence, twice',
    ['billing (4), fraud (2) and bug (1)', 'billing (4), fraud (2) and bug (1)'],
    Array(2).fill('billing (4), fraud …'),
  ],
])('%s', (_, names, expected) => {
  expect(shortened(names, 20)).toEqual(expected);
});

test('different names stay different, and no character is split', () => {
  const part = fc.constantFrom('accounts/fireworks/', 'llama', '-8b', '-70b', '😀😀😀', ' (terse)', 'x');
  const name = fc.array(part, { minLength: 1, maxLength: 9 }).map((parts) => parts.join(''));
  const property = fc.property(fc.uniqueArray(name, { maxLength: 12 }), (names) => {
    const short = shortened(names, 20);
    expect(new Set(short).size).toBe(names.length);
    expect(short.filter((one, index) => !one.isWellFormed() || (one.length > 20 && one !== names[index]))).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
