// An OpenAI-compatible server that answers after a fixed delay, for bench/evals.ts to run in a process of its own.
import { createServer } from 'node:http';

const delayMs = Number(process.argv[2]);
const usage = { prompt_tokens: 20, completion_tokens: 6 };
const replyWith = (message: object, finish_reason: string): string =>
  JSON.stringify({ choices: [{ message: { role: 'assistant', ...message }, finish_reason }], usage });
const answer = replyWith({ content: 'Refunds take 30 days.' }, 'stop');

/** A model that is offered a tool calls it three times, which makes an episode of four steps. */
function replyTo(body: string): string {
  const results = body.split('"role":"tool"').length - 1;
  if (!body.includes('"tools"') || results === 3) return answer;
  const call = { id: `call_${results}`, type: 'function', function: { name: 'look_up', arguments: '{}' } };
  return replyWith({ content: null, tool_calls: [call] }, 'tool_calls');
}

const latencies: number[] = [];

const server = createServer((request, response) => {
  const start = performance.now();
  response.on('finish', () => latencies.push(performance.now() - start));
  let body = '';
  request.on('data', (chunk) => {
    body += chunk;
  });
  request.on('end', () => {
    setTimeout(() => response.writeHead(200, { 'content-type': 'application/json' }).end(replyTo(body)), delayMs);
  });
});

server.listen(0, '127.0.0.1', () => process.send?.(server.address()));
// Asked for the p95 of the calls since it was last asked.
process.on('message', () => {
  const sorted = latencies.splice(0).sort((a, b) => a - b);
  process.send?.(sorted[Math.ceil(sorted.length * 0.95) - 1] ?? 0);
});
process.on('disconnect', () => process.exit());
