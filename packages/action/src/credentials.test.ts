import { maskTokens } from './credentials.ts';

test("an error that quotes the runner's tokens is masked", () => {
  const env = {
    'INPUT_GITHUB-TOKEN': 'ghs_0123456789abcdef',
    ACTIONS_RUNTIME_TOKEN: 'header.claims.signature',
    STOP_TOKEN: 'is',
  };
  expect(maskTokens('line 1 is ghs_0123456789abcdef header.claims.signature', env)).toBe('line 1 is *** ***');
});
