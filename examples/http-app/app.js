// Stands in for your application: it finds a passage that fits the question, and answers from it.
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

const PASSAGES = [
  { topic: /open|close|hours/i, text: 'The library is open from 9 to 18 on weekdays.' },
  { topic: /borrow|keep|loan/i, text: 'A reader can keep a book for 21 days, and renew the loan twice.' },
];

const server = createServer(async (request, response) => {
  const { message = '' } = await json(request).catch(() => ({}));
  const sources = PASSAGES.filter(({ topic }) => topic.test(message)).map(({ text }) => text);
  const text = sources[0] ?? 'I do not know. Please ask at the desk.';
  response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify({ reply: { text, sources } }));
});

server.listen(Number(process.env.PORT ?? 8080), '127.0.0.1', () => {
  console.log(`Listening on port ${server.address().port}`);
});
