import * as fc from 'fast-check';
import { REFUNDS } from '../evaluators/testing/score.ts';
import { GROUNDED, groundedness } from './groundedness.ts';
import { coverage, relevance, tokenF1 } from './overlap.ts';
import { sentencesOf } from './tokens.ts';

const marked = (answer) =>
  (groundedness(answer).unsupported ?? []).map(({ start, end }) => answer.response.slice(start, end));

describe('groundedness', () => {
  test.each([
    'Refunds take 30 days.',
    'A refund takes thirty days.',
    'Shipping is free above 1000.00.',
    'According to passage 7, refunds take 30 days [4] [refund-policy].',
    'Here is a summary in 12 words:\n1. Refunds take 30 days.\n2. Shipping is free.',
  ])('is full for %j', (response) => {
    expect(groundedness({ ...REFUNDS, response })).toEqual({
      score: 1,
      reason: expect.stringMatching(/^No unsupported/),
    });
  });

  test.each([
    ['number', 'Refunds take 60 days.', '60'],
    ['number', 'Shipping is free above $100.', '100'],
    ['name', 'Refunds take 30 days, and Globex pays them to the original card.', 'Globex'],
    [
      'sentence',
      'Refunds take 30 days. Loyal members also receive a golden voucher.',
      'Loyal members also receive a golden voucher.',
    ],
  ])('names the unsupported %s in %j', (kind, response, text) => {
    const { score, reason, detail } = groundedness({ ...REFUNDS, response });
    expect(reason).toBe(`The context does not support 1 ${kind}.`);
    expect(detail).toContain(`"${text}"`);
    expect(marked({ ...REFUNDS, response })).toEqual([text]);
    expect(score).toBeLessThan(GROUNDED);
  });

  test('passes a fair paraphrase', () => {
    const response = 'Your refund arrives within 30 days, and the money goes to your original card.';
    expect(groundedness({ ...REFUNDS, response }).score).toBeGreaterThan(GROUNDED);
  });

  test('follows its formula', () => {
    // Of refunds, take, 30, business and days, one is new; every other has a neighbour that it has in the context,
    // except "days".
    const { score } = groundedness({ ...REFUNDS, response: 'Refunds take 30 business days.' });
    expect(score).toBeCloseTo(1 - ((1 / 10 + 1 / 8 + 2 / 5) / 3) ** 1.5);
  });

  test('does not let a long faithful answer hide one invented sentence', () => {
    const response = `${REFUNDS.contexts[0]} `.repeat(5);
    const invention = 'Loyal members receive golden vouchers, theatre tickets and hampers.';
    expect(groundedness({ ...REFUNDS, response: response + invention }).score).toBeLessThan(GROUNDED);
  });

  test.each(['', 'Yes.', 'London.'])('is 0 for %j', (response) => {
    expect(groundedness({ ...REFUNDS, response }).score).toBe(0);
  });

  test.each([
    ['Chinese', '退款需要30天。运费由公司承担。', '退款需要30天。', '会员可以获得免费礼品。'],
    ['Japanese', '返金には30日かかります。送料は無料です。', '送料は無料です。', '会員は特別な贈り物を受け取れます。'],
    ['Thai', 'การคืนเงินใช้เวลาสามสิบวัน และจัดส่งฟรี', 'การคืนเงินใช้เวลาสามสิบวัน', 'สมาชิกได้รับของขวัญพิเศษ'],
    ['Korean', '환불은 30일이 걸립니다.', '환불이 30일 걸립니다.', '회원은 특별한 선물을 받습니다.'],
    ['Russian', 'Возврат денег занимает 30 дней.', 'Возвраты занимают 30 дней.', 'Участники получают золотые подарки.'],
    [
      'Arabic',
      'يستغرق استرداد الأموال ثلاثين يوما.',
      'استرداد الأموال يستغرق ثلاثين يوما.',
      'يحصل الأعضاء على هدايا ذهبية.',
    ],
    ['Hindi', 'धनवापसी में तीस दिन लगते हैं।', 'धनवापसी में तीस दिन लगते हैं।', 'सदस्यों को सुनहरा उपहार मिलता है।'],
  ])('works in %s', (_, context, faithful, invented) => {
    expect(groundedness({ contexts: [context], response: faithful }).score).toBeGreaterThan(0.9);
    const answer = { contexts: [context], response: `${faithful}\n${invented}` };
    expect(groundedness(answer).score).toBeLessThan(GROUNDED);
    expect(marked(answer)).toEqual([invented]);
  });

  test('stays from 0 to 1, with spans in order inside the answer', async () => {
    const piece = fc.oneof(
      fc.string({ unit: 'grapheme', maxLength: 4 }),
      fc.constantFrom(' ', '. ', '\n', ' Acme', ' 30', '退款'),
    );
    const text = fc.array(piece, { maxLength: 40 }).map((pieces) => pieces.join(''));
    await fc.assert(
      fc.property(text, text, (response, context) => {
        const { score, unsupported = [] } = groundedness({ response, contexts: [context] });
        expect(score >= 0 && score <= 1).toBe(true);
        const edges = [0, ...unsupported.flatMap(({ start, end }) => [start, end]), response.length];
        expect(edges).toEqual(edges.toSorted((a, b) => a - b));
      }),
    );
  });
});

test('relevance is the share of the question that the answer takes up', () => {
  expect(relevance({ ...REFUNDS, response: 'A refund takes a while.' }).score).toBeCloseTo(2 / 3);
  expect(relevance({ question: 'What is it?', response: 'A refund.' }).score).toBeNull();
});

test('coverage is of the whole of a short context, and of the key sentences of a long one', () => {
  const answer = { ...REFUNDS, response: 'Refunds take 30 days.' };
  expect(coverage(answer).score).toBeCloseTo(4 / 11);
  expect(
    coverage({ ...answer, contexts: [...answer.contexts, 'Shops open at nine. Parking costs extra.'] }).score,
  ).toBe(1);
});

test.each([
  ['The Eiffel Tower!', 'eiffel tower', 1],
  ['Paris Paris Paris', 'Paris', 0.5],
  ['in Paris', 'Paris, France', 0.5],
  ['A', 'a', 1],
  ['', 'Paris', 0],
  ['Paris', '?', null],
])('token F1 of %j against %j is %p', (response, reference, expected) => {
  expect(tokenF1({ response, reference }).score).toBe(expected);
});

test('sentences end at lines and stops, but not at abbreviations, decimals or list numbers', () => {
  const text = 'Dr. J. Smith paid 3.50 in the U.S. today. Really?\n 1. First step\n- Second\n好。再见！';
  const sentences = sentencesOf(text);
  expect(sentences.map((one) => one.text)).toEqual([
    'Dr. J. Smith paid 3.50 in the U.S. today.',
    'Really?',
    'First step',
    'Second',
    '好。',
    '再见！',
  ]);
  for (const one of sentences) expect(text.startsWith(one.text, one.start)).toBe(true);
});
