import * as fc from 'fast-check';
import { withoutReasoning } from '../../base/text/reasoning.ts';
import { finalNumberOf } from '../quality/numbers.ts';
import { score, scoreOf } from './testing/score.ts';

const phrase = fc.array(fc.constantFrom('full', "can't", 'follow-up', '"draft"', 'straße', '30', 'usb'), {
  minLength: 2,
  maxLength: 4,
});
const DISGUISES = [
  (text) => text.replaceAll("'", '’').replaceAll('"', '”'),
  (text) => text.replaceAll('-', '\u2011'),
  (text) => text.replaceAll(' ', '\u202f'),
  (text) => text.replace(/[a-z](?=[a-z])/, '$&\u00ad\u200b'),
  (text) => text.replace(/^\S+?(?= |\u202f)/, '**$&**'),
  (text) => text.toUpperCase(),
  (text) => text.replace(/[a-z\d]/gi, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0)),
];

test('a phrase is found, and a banned one caught, however a model sets it', () =>
  fc.assert(
    fc.asyncProperty(phrase, fc.subarray(DISGUISES), async (words, disguises) => {
      const value = words.join(' ');
      const shown = disguises.reduce((text, disguise) => disguise(text), value);
      expect(await scoreOf({ type: 'exact', value }, shown)).toBe(1);
      for (const type of ['contains', 'contains_all', 'required_terms'])
        expect(await scoreOf({ type, value }, `So: ${shown}.`)).toBe(1);
      expect(await scoreOf({ type: 'forbidden_terms', value }, `So: ${shown}.`)).toBe(0);
      // What is looked for may hold such characters itself.
      expect(await scoreOf({ type: 'contains', value: shown }, `So: ${shown}.`)).toBe(1);
    }),
  ));

test.each([
  [{ value: '—' }, 'a well-known fact', 0],
  [{ value: '—' }, 'well — yes', 1],
  [{ value: '\u200b' }, 'plain', 0],
  [{ value: '**' }, 'plain', 0],
  [{ value: '**Verdict:**' }, 'Verdict: yes', 0],
  [{ value: '234' }, '2*3*4 or 2**3**4', 0],
  [{ value: '102' }, '10²', 0],
  [{ value: 'schon' }, 'schön', 0],
  [{ value: 'my_var_name' }, '`my_var_name`', 1],
  [{ value: "can't", literal: true }, 'I can’t', 0],
  [{ value: 'usb', case_sensitive: true }, 'ＵＳＢ', 0],
])('contains %j in %j is %i', async (settings, answer, expected) => {
  expect(await scoreOf({ type: 'contains', ...settings }, answer)).toBe(expected);
});

test.each([
  ['<think>a</think>\n\nb', 'b'],
  ['[THINK]a[/THINK]b', 'b'],
  ['a\n</think>\nb', 'b'],
  ['<think>cut off', ''],
  ['Close it with `</think>` as usual.', 'Close it with `</think>` as usual.'],
  ['Write <think>a</think> first.', 'Write <think>a</think> first.'],
])('the answer in %j is %j', (text, answer) => expect(withoutReasoning(text)).toBe(answer));

test.each([
  ['1/4', 0.25],
  ['$-\\frac{3}{4}$', -0.75],
  ['\\dfrac12', 0.5],
  ['2½ cups', 2.5],
  ['1 1/2', 1.5],
  ['\\boxed{12{,}500} after 3 steps', 12500],
  ['48\\,000', 48000],
  ['1\u202f200 €', 1200],
  ['3 × 10⁻⁴', 0.0003],
  ['2.5 \\times 10^{3}', 2500],
  ['10^6', 1e6],
  ['–7 °C', -7],
  ['minus 4', -4],
  ['-$5', -5],
  ['pages 3–5', 5],
  ['12 m²', 12],
  ['9.8 \\text{ m/s}^2', 9.8],
  ['44 g of CO2', 44],
  ['$1.5 million', 1.5e6],
  ['$2M', 2e6],
  ['5 km', 5],
  ['1.234,56 €', 1234.56],
  ['**42** [1]', 42],
  ['on 3/4/2026', 2026],
])('%j reads as %f', (text, value) => expect(finalNumberOf(text).value).toBe(value));

test('a fraction passes for its own value alone', () =>
  fc.assert(
    fc.asyncProperty(fc.integer({ min: -50, max: 50 }), fc.integer({ min: 2, max: 50 }), async (over, under) => {
      for (const shown of [`${over}/${under}`, `$\\frac{${over}}{${under}}$`]) {
        expect(await scoreOf({ type: 'numeric', value: over / under }, `It is ${shown}.`)).toBe(1);
        expect(await scoreOf({ type: 'numeric', value: `${over + 1}/${under}` }, `It is ${shown}.`)).toBe(0);
      }
    }),
  ));

test.each([
  ['7.5', '7.50', 1],
  ['-12', '12', 0],
  ['2.75', '275', 0],
])('the token F1 of %s and %s is %i', async (reference, response, expected) => {
  expect(await scoreOf({ type: 'token_f1' }, { reference, response })).toBe(expected);
});

test('any expected answer will do, and a negated check bans them all', async () => {
  const answer = { reference: 'Mumbai', references: ['Mumbai', 'Bombay'], response: 'Bombay' };
  expect((await score([{ type: 'exact' }, { type: 'contains', negate: true }], answer)).scores).toEqual({
    exact: 1,
    contains: 0,
  });
});

test.each([
  ['According to the context, 90 days.', 'failed'],
  ['Per the document 90 days.', 'failed'],
  ['Based on the context, refunds take 90 days:\nRefunds take days.', 'failed'],
  ['According to passage 2, refunds take 30 days.', 'passed'],
])('%j is %s', async (response, status) => {
  expect((await score({ type: 'groundedness' }, { response, contexts: ['Refunds take 30 days.'] })).status).toBe(
    status,
  );
});
