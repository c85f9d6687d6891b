import { diagnoseRetrieval } from './diagnostics.ts';

const words = (text) => text.match(/\S+/g)?.length ?? 0;
const documents = [
  { id: 'doc-1', text: 'Refunds take 30 days. Keep the receipt.' },
  { id: 'doc-2', text: 'KEEP  the receipt. We close at six.' },
];
const diagnose = (observation, retrieval = {}) =>
  diagnoseRetrieval(
    { documents, keywords: ['30 days', 'receipt', 'manager', 'voucher'], maxTokens: 16, ...retrieval },
    { labels: {}, ...observation },
    words,
  );

test('each figure follows its definition', () => {
  expect(diagnose({ response: 'In 30 Days, ask the manager [doc-1].', quality: 0.5, cost_usd: 0.01 })).toEqual({
    context_tokens: 16,
    oversized_context: 0,
    answer_coverage: 0.5,
    context_efficiency: 31.25,
    cost_per_covered_answer_usd: 0.02,
    keyword_faithfulness: 0.5,
    missing_citation: 0,
    repeated_context: 0.25,
    unused_context: 0,
  });
});

test('a useless answer from an oversized, half-unused context', () => {
  const figures = diagnose(
    { response: 'No idea.', quality: 0, cost_usd: 0.01 },
    { keywords: ['30 days'], maxTokens: 15 },
  );
  expect(figures).toMatchObject({
    keyword_faithfulness: 0,
    unused_context: 0.5,
    oversized_context: 1,
    missing_citation: 1,
  });
  expect(figures).not.toHaveProperty('cost_per_covered_answer_usd');
});

test.each([
  ['See doc-1.', 0],
  ['見てください[DOC-2]。', 0],
  ['See [doc-12] and mydoc-1.', 1],
])('%s has %d missing citations', (response, missing) => {
  expect(diagnose({ response }).missing_citation).toBe(missing);
});

test('what cannot be worked out is left out, and is not zero', () => {
  expect(diagnose({ response: 'Yes.' }, { documents: [], keywords: [], maxTokens: undefined })).toEqual({
    context_tokens: 0,
  });
});
