// A fake that took anything would prove nothing. Each row spoils a request that the fake has just accepted.
import { agent, play, strictlyConnected } from './testing/conversation.ts';

const set = (target, field, value) => Reflect.set(target, field, value);

test.each([
  ['openai', {}, 'unknown field body.input', (body) => set(body, 'input', [])],
  ['openai', {}, 'unknown field message.is_error', ({ messages }) => set(messages[3], 'is_error', true)],
  ['openai', {}, 'unknown field message.reasoning', ({ messages }) => set(messages[2], 'reasoning_content', 'x')],
  ['openai', {}, 'answers no call', ({ messages }) => messages.splice(2, 1)],
  ['openai', {}, 'answers no call', ({ messages }) => set(messages[3], 'tool_call_id', 'other')],
  ['openai', {}, 'has no result', ({ messages }) => messages.pop()],
  ['openai', {}, 'has no result', ({ messages }) => messages.splice(4, 0, messages[1])],
  ['openai', {}, 'must be text', ({ messages }) => set(messages[2].tool_calls[0].function, 'arguments', {})],
  [
    'openai',
    { dialect: 'ollama' },
    'must be JSON',
    ({ messages }) => set(messages[2].tool_calls[0].function, 'arguments', '{'),
  ],
  ['openai', { dialect: 'deepseek' }, 'missing or altered', ({ messages }) => set(messages[2], 'reasoning_content')],
  [
    'openai',
    { dialect: 'openrouter' },
    'missing or altered',
    ({ messages }) => set(messages[2].reasoning_details[0], 'text', 'x'),
  ],
  [
    'openai',
    { dialect: 'gemini' },
    'missing or altered',
    ({ messages }) => set(messages[2].tool_calls[0], 'extra_content'),
  ],

  ['responses', {}, 'unknown field body.max_tokens', (body) => set(body, 'max_tokens', 1)],
  ['responses', {}, 'cannot store', (body) => set(body, 'store')],
  ['responses', {}, 'missing field tool.strict', ({ tools }) => set(tools[0], 'strict')],
  ['responses', {}, 'without its reasoning', ({ input }) => input.splice(2, 1)],
  ['responses', {}, 'missing or altered', ({ input }) => set(input[2], 'encrypted_content', 'incomplete')],
  ['responses', {}, 'lost its phase', ({ input }) => set(input[3], 'phase')],
  ['responses', {}, 'answers no call', ({ input }) => set(input[6], 'call_id', input[4].id)],
  ['responses', {}, 'answers no call', ({ input }) => input.splice(4, 1)],
  ['responses', {}, 'has no result', ({ input }) => input.pop()],

  ['anthropic', {}, 'unknown field body.seed', (body) => set(body, 'seed', 1)],
  ['anthropic', {}, 'missing or altered', ({ messages }) => messages[1].content.shift()],
  ['anthropic', {}, 'missing or altered', ({ messages }) => messages[1].content.splice(1, 1)],
  ['anthropic', {}, 'missing or altered', ({ messages }) => messages[1].content.splice(2, 1)],
  ['anthropic', {}, 'signature is altered', ({ messages }) => set(messages[1].content[0], 'thinking', 'x')],
  ['anthropic', {}, 'must not be empty', ({ messages }) => set(messages[1].content[3], 'text', '')],
  ['anthropic', {}, 'must be an object', ({ messages }) => set(messages[1].content[4], 'input', '{')],
  ['anthropic', {}, 'an id must be', ({ messages }) => set(messages[1].content[4], 'id', 'a.b')],
  ['anthropic', {}, 'before any text', ({ messages }) => messages[2].content.unshift({ type: 'text', text: 'x' })],
  ['anthropic', {}, 'answers no call', ({ messages }) => messages.splice(1, 1)],
  ['anthropic', {}, 'answers no call', ({ messages }) => set(messages[2].content[0], 'tool_use_id', 'other')],
  [
    'anthropic',
    {},
    'has no result',
    ({ messages }) => messages.push({ role: 'user', content: [messages[2].content.pop()] }),
  ],

  ['gemini', {}, 'unknown field body.model', (body) => set(body, 'model', 'm')],
  ['gemini', {}, 'missing or altered', ({ contents }) => set(contents[1].parts[2], 'thoughtSignature')],
  [
    'gemini',
    {},
    'missing or altered',
    ({ contents }) => set(contents[1].parts[2], 'thoughtSignature', 'skip_thought_signature_validator'),
  ],
  ['gemini', {}, 'missing or altered', ({ contents }) => set(contents[1].parts[2].functionCall, 'args', {})],
  ['gemini', {}, 'answers no call', ({ contents }) => contents.splice(1, 1)],
  ['gemini', {}, 'answers no call', ({ contents }) => contents[2].parts.reverse()],
  [
    'gemini',
    { ids: false },
    'answers no call',
    ({ contents }) => set(contents[2].parts[0].functionResponse, 'id', 'call_2'),
  ],
  ['gemini', {}, 'has no result', ({ contents }) => contents[2].parts.pop()],
  ['gemini', {}, 'must be an object', ({ contents }) => set(contents[2].parts[0].functionResponse, 'response', 'x')],

  ['openai', {}, 'use /v1/responses', (body) => set(body, 'model', 'gpt-6-sol')],
  ['responses', {}, 'unknown field body.reasoning_effort', (body) => set(body, 'reasoning_effort', 'low')],
  ['anthropic', {}, 'must be unique', ({ tools }) => tools.push(tools[0])],
  ['anthropic', {}, 'must end with the user', ({ messages }) => messages.push({ role: 'assistant', content: 'So' })],
  ['vertexClaude', {}, 'unknown field body.model', (body) => set(body, 'model', 'm')],
  ['vertexClaude', {}, 'anthropic_version', (body) => set(body, 'anthropic_version')],

  ['bedrock', {}, 'unknown field body.model', (body) => set(body, 'model', 'm')],
  ['bedrock', {}, 'need toolConfig', (body) => set(body, 'toolConfig')],
  ['bedrock', {}, 'missing or altered', ({ messages }) => messages[1].content.shift()],
  ['bedrock', {}, 'must not be blank', ({ messages }) => set(messages[1].content[2], 'text', '')],
  ['bedrock', {}, 'has no result', ({ messages }) => messages[2].content.pop()],
  ['bedrock', {}, 'must alternate', ({ messages }) => messages.push(messages[0])],
])('%s %j refuses a request with "%s"', async (api, habits, reason, spoil) => {
  const { call, fake } = await strictlyConnected(api, agent, habits);
  await play(call, 2);
  const { path, body } = fake.requests[1];
  spoil(body);
  const response = await fetch(fake.origin + path, { method: 'POST', body: JSON.stringify(body) });
  expect([response.status, (await response.json()).error?.message]).toEqual([400, expect.stringContaining(reason)]);
  expect(fake.refusals).toHaveLength(1);
});
