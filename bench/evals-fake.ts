// An OpenAI-compatible server that answers after a fixed delay, for bench/evals.ts to run in a process of its own.
import { createServer } from 'node:http';

const delayMs = Number(process.argv[2]);
const reply = JSON.stringify({
  choices: [{ message: { role: 'assistant', content: 'Refunds take 30 days.' }, finish_reason: 'stop' }],
  usage: { prompt_tokens: 20, completion_tokens: 6 },
});

const server = createServer((request, response) => {
  request.resume().on('end', () => {
    setTimeout(() => response.writeHead(200, { 'content-type': 'application/json' }).end(reply), delayMs);
  });
});
server.listen(0, '127.0.0.1', () => process.send?.(server.address()));
process.on('disconnect', () => process.exit());
