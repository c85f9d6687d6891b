// Plays the model by a few rules, so that the example needs no key. It speaks OpenAI's chat API.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

function nextMessage([{ content: prompt }, { content: question }, ...rest]) {
  const order = Number(/\d+/.exec(question)?.[0]);
  const call = (name) => ({
    content: null,
    tool_calls: [{ id: `call_${rest.length}`, type: 'function', function: { name, arguments: `{"order":${order}}` } }],
  });
  const told = rest.at(-1)?.content;
  const wantsRefund = /refund|money/i.test(question);
  if (told === undefined) return call(wantsRefund && /never keep .* waiting/i.test(prompt) ? 'refund' : 'lookup_order');
  return wantsRefund && told.includes('lost') ? call('refund') : { content: told };
}

const server = createServer(async (request, response) => {
  const { model, messages, tools } = await json(request);
  const message = { role: 'assistant', ...nextMessage(messages) };
  const tokensIn = (value) => Math.ceil(JSON.stringify(value).length / 4);
  const usage = { prompt_tokens: tokensIn([messages, tools]), completion_tokens: tokensIn(message) };
  const choices = [{ index: 0, message, finish_reason: message.tool_calls ? 'tool_calls' : 'stop' }];
  response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify({ model, choices, usage }));
});

/** Gives its address. The port is fixed, since a request is replayed only to the same address. */
export async function startStandIn(port = process.env.STAND_IN_PORT ?? 18090) {
  // A second process of the agent finds the port taken, and uses the stand-in of the first.
  await once(server.listen(port, '127.0.0.1').unref(), 'listening').catch(() => {});
  return `http://127.0.0.1:${port}/v1`;
}
