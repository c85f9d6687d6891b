// These stand in for a search index and for OpenAI's SDK, so that the example needs no key. Their data is made up.
import { setTimeout as sleep } from 'node:timers/promises';

const ARTICLES = {
  refunds: 'Refunds arrive within five working days.',
  shipping: 'Shipping costs $4, and is free above $50.',
  address: 'You can change your address until the order is packed.',
};

export async function searchHelpCentre(question) {
  await sleep(5);
  return Object.entries(ARTICLES).flatMap(([topic, text]) => (question.includes(topic) ? [text] : []));
}

export async function createChatCompletion({ model, messages }) {
  await sleep(30);
  return {
    model,
    choices: [{ message: { role: 'assistant', content: messages[0].content }, finish_reason: 'stop' }],
    usage: { prompt_tokens: 400, completion_tokens: 50 },
  };
}
