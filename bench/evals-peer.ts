// The least that any Node program can do for the same calls: send each, and parse its reply. It is run as plain JavaScript.
export const PEER = `
const http = require('node:http');
const [url, calls, concurrency] = process.argv.slice(1);
const agent = new http.Agent({ keepAlive: true });
const body = JSON.stringify({ model: 'fake', messages: [{ role: 'user', content: 'When is order 1 refunded?' }] });
let sent = 0;
function next() {
  if (sent++ >= Number(calls)) return;
  http.request(url, { method: 'POST', agent }, (reply) => {
    let text = '';
    reply.on('data', (chunk) => (text += chunk)).on('end', () => JSON.parse(text) && next());
  }).end(body);
}
for (let slot = 0; slot < Number(concurrency); slot += 1) next();
`;
