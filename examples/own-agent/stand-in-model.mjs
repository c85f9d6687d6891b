// Plays the model by a few rules, so that the example needs no key. It speaks OpenAI's chat API.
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
server.listen(Number(process.env.PORT ?? 8090), '127.0.0.1', () =>
  console.log(`Listening on ${server.address().port}`),
);
