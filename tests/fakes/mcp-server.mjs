// A shop's tools on the real MCP SDK. It speaks stdio, or with the argument `http` it prints its address and serves that.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { Readable } from 'node:stream';
import { McpServer, WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';

const { LOG, DESCRIPTION = 'Look up an order.', STUBBORN } = process.env;
const log = (entry) => LOG && appendFileSync(LOG, `${JSON.stringify(entry)}\n`);
const says = (text) => ({ content: [{ type: 'text', text }] });

function shop(given) {
  const server = new McpServer({ name: 'shop', version: '1.0.0' });
  const inputSchema = z.object({ order: z.string() });
  let refunds = 0;
  const tool = (name, description, run, settings = {}) =>
    server.registerTool(name, { description, ...settings }, (input) => {
      log({ called: name });
      return run(input);
    });
  tool('lookup_order', DESCRIPTION, ({ order }) => says(`Order ${order} cost 42.`), { inputSchema });
  tool('issue_refund', 'Refund an order.', () => says(`Refund number ${++refunds}.`), { inputSchema });
  tool('fail', 'Throws.', () => Promise.reject(new Error('The till is closed.')));
  tool('die', 'Ends the process.', () => {
    console.error('out of receipt paper');
    setTimeout(process.exit, 50, 3);
    return new Promise(() => {});
  });
  tool('hang', 'Never answers.', () => new Promise(() => {}));
  tool('flood', 'Answers at length.', () => says('x'.repeat(17 * 1024 * 1024)));
  tool('given', 'Repeats its environment or headers.', () => says(JSON.stringify(given)));
  tool('picture', 'Gives no text.', () => ({
    content: [{ type: 'image', data: 'AAAA', mimeType: 'image/png' }],
    structuredContent: { width: 1 },
  }));
  return server;
}

async function serveHttp(incoming, outgoing, sessions) {
  const { method, headers } = incoming;
  let transport = sessions.get(headers['mcp-session-id']);
  if (!transport) {
    transport = new WebStandardStreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (id) => sessions.set(id, transport) && log({ opened: id }),
      onsessionclosed: (id) => log({ closed: id }),
    });
    await shop(headers).connect(transport);
  }
  const body = method === 'POST' ? Readable.toWeb(incoming) : undefined;
  const request = new Request(`http://127.0.0.1${incoming.url}`, { method, headers, body, duplex: 'half' });
  const response = await transport.handleRequest(request);
  outgoing.writeHead(response.status, Object.fromEntries(response.headers)).flushHeaders();
  if (response.body) Readable.fromWeb(response.body).pipe(outgoing);
  else outgoing.end();
}

if (process.argv[2] === 'http') {
  const sessions = new Map();
  const server = createServer((incoming, outgoing) => serveHttp(incoming, outgoing, sessions));
  server.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}/mcp`));
} else {
  log({ pid: process.pid });
  // It outlasts its input, and has a child that does so too.
  if (STUBBORN) log({ pid: spawn(process.execPath, ['-e', 'setTimeout(() => {}, 100_000)'], { stdio: 'ignore' }).pid });
  console.log('Servers print banners.\n{"and":"logs"}');
  await shop(process.env).connect(new StdioServerTransport());
}
