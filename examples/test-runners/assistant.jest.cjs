// An eval as a jest test, in a CommonJS project with no configuration.
const { assertPasses, runEval, scoreAnswer } = require('llm-gate');

// Stands in for your application.
const assistant = async (prompt) => (/refund/i.test(prompt) ? 'Refunds take 30 days.' : 'Shipping is free.');

test('the assistant knows the terms of the shop', async () => {
  const report = await runEval({
    task: ({ prompt }) => assistant(prompt),
    cases: [
      { id: 'refunds', question: 'How long do refunds take?', expected_keywords: ['30 days'] },
      { id: 'shipping', question: 'What does shipping cost?', expected_keywords: ['free'] },
    ],
  });
  assertPasses(report);
});

test('an answer keeps to its sources', async () => {
  const question = 'How long do refunds take?';
  const answer = { question, response: await assistant(question), contexts: ['Refunds take 30 days.'] };
  assertPasses(await scoreAnswer(answer, [{ type: 'groundedness' }]));
});
