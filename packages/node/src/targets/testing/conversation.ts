import { CLOUD_APIS, STRICT_APIS, startStrictProvider } from '../../../../../tests/fakes/strict/server.ts';
import { closedAfterTest, modelAt, open } from './harness.ts';

export const TOOLS = [
  { name: 'look_up', description: 'Finds an order.', parameters: { type: 'object', properties: { order: {} } } },
  { name: 'refund' },
];

export const OPENING = [
  { role: 'system', content: 'Be brief.' },
  { role: 'user', content: 'Refund 7 and 8.' },
];

export const HAND_WRITTEN = [
  ...OPENING,
  {
    role: 'assistant',
    content: '',
    tool_calls: [
      { id: 'functions.look_up:0', name: 'look_up', arguments: { order: 7 } },
      { id: 'b', name: 'refund', arguments: '{"order": ' },
    ],
  },
  { role: 'tool', tool_call_id: 'functions.look_up:0', name: 'look_up', content: '{"amount":42}' },
  { role: 'tool', tool_call_id: 'b', name: 'refund', content: 'Not JSON.', is_error: true },
  { role: 'user', content: 'Well?' },
];

const lookUp = (order) => ({ name: 'look_up', arguments: { order } });
const TURNS = [
  { text: 'Looking.', toolCalls: [lookUp(7), lookUp(8)] },
  { toolCalls: [{ name: 'refund' }] },
  'One refund failed.',
  'Goodbye.',
];

/** Calls two tools at once, then a third, and then answers twice. */
export const agent = (conversation) => TURNS[conversation.filter(({ role }) => role === 'assistant').length];

/** A strict fake, a connection to it, and each conversation as the fake understood it. */
export async function strictlyConnected(api, model, { config, options, ...habits } = {}) {
  const heard = [];
  const listen = (conversation, request) => {
    heard.push(conversation);
    return model(conversation, request);
  };
  const fake = closedAfterTest(await startStrictProvider(listen, habits));
  const { call } = await open(
    modelAt(fake, { ...(STRICT_APIS[api] ?? CLOUD_APIS[api]), tools: TOOLS, ...config }),
    options,
  );
  return { fake, call, heard };
}

/** Answers each reply as an episode does. `refund` always fails. */
export async function play(call, steps, conversationId = 'one') {
  const messages = [...OPENING];
  const replies = [];
  while (replies.length < steps) {
    const reply = await call({ messages: [...messages], conversationId, isConversation: true });
    if (reply.error) throw new Error(reply.error);
    replies.push(reply);
    const calls = reply.toolCalls?.map((one, at) => ({ id: `call_${messages.length + at}`, ...one }));
    const results = calls?.map(({ id, name, arguments: { order } }) => ({
      role: 'tool',
      tool_call_id: id,
      name,
      ...(name === 'refund' ? { content: 'Declined.', is_error: true } : { content: JSON.stringify({ order }) }),
    }));
    messages.push(
      { role: 'assistant', content: reply.observation.response, tool_calls: calls, turn: reply.turn },
      ...(results ?? [{ role: 'user', content: 'Thanks.' }]),
    );
  }
  return replies;
}
