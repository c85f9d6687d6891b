// An ordinary agent: it calls its model itself, runs its own tools and returns text.
import { readFileSync } from 'node:fs';
import { startStandIn } from './stand-in-model.mjs';

const { OPENAI_BASE_URL = await startStandIn(), OPENAI_API_KEY = '', MODEL = 'gpt-5.4-mini' } = process.env;
const [prompt, refunds] = ['prompt.md', 'refunds.md'].map((name) =>
  readFileSync(new URL(name, import.meta.url), 'utf8'),
);

const TOOLS = {
  lookup_order: ({ order }) => `Order ${order} ${order % 2 === 0 ? 'is on its way' : 'is lost'}.`,
  refund: ({ order }) => `Order ${order} is refunded.`,
};
const parameters = { type: 'object', properties: { order: { type: 'integer' } }, required: ['order'] };
const tools = Object.keys(TOOLS).map((name) => ({ type: 'function', function: { name, parameters } }));

export default async function answer({ prompt: question }) {
  const messages = [
    { role: 'system', content: /refund|money/i.test(question) ? prompt + refunds : prompt },
    { role: 'user', content: question },
  ];
  for (;;) {
    const response = await fetch(`${OPENAI_BASE_URL}/chat/completions`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', authorization: `Bearer ${OPENAI_API_KEY}` },
      body: JSON.stringify({ model: MODEL, messages, tools }),
    });
    if (!response.ok) throw new Error(`The model answered with ${response.status}.`);
    const [{ message }] = (await response.json()).choices;
    if (!message.tool_calls) return message.content;
    messages.push(message);
    for (const { id, function: call } of message.tool_calls)
      messages.push({ role: 'tool', tool_call_id: id, content: TOOLS[call.name](JSON.parse(call.arguments)) });
  }
}
