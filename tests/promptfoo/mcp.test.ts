// The provider `mcp`, and a vendor's model with the tools of an MCP server.
import { resolve } from 'node:path';
import { startStrictProvider } from '../fakes/strict/server.ts';
import { contains, field, project, RUN } from './project.ts';

const server = { path: resolve('tests/fakes/mcp-server.mjs') };
const LOOK_UP = { toolCalls: [{ name: 'lookup_order', arguments: { order: '7' } }] };
const call = (tool, args) => JSON.stringify({ tool, args });

let fake;
afterEach(() => fake?.close());

async function offering(id, model, assert, config = {}) {
  fake = await startStrictProvider(model);
  const mcp = { enabled: true, server, tools: ['lookup_order', 'die'] };
  const providers = [{ id, config: { apiKey: 'key-of-the-fake', apiBaseUrl: fake.url, mcp, ...config } }];
  const [one] = await project({ providers, tests: [{ vars: { text: 'Order 7?' }, assert }] }).cases();
  return one;
}

test('a prompt is a call, and a tool that fails or is not offered is an error', async () => {
  const config = { enabled: true, server, defaultArgs: { order: '1' }, exclude_tools: ['issue_refund'] };
  const text = [call('lookup_order', { order: '7' }), call('lookup_order'), call('fail'), call('issue_refund'), 'Hi'];
  const cases = await project({
    providers: [{ id: 'mcp', config }],
    tests: [{ vars: { text }, assert: [{ type: 'equals', value: '[{"type":"text","text":"Order 7 cost 42."}]' }] }],
  }).cases();
  expect(field(cases, 'status')).toEqual(['passed', 'failed', 'errored', 'errored', 'errored']);
  expect(cases[1].response).toContain('Order 1 cost');
});

test('transformResponse reads the result', async () => {
  const transformResponse = "context.toolName + ': ' + result.content[0].text";
  const cases = await project({
    providers: [{ id: 'mcp', config: { server, transformResponse } }],
    tests: [{ vars: { text: call('lookup_order', { order: '7' }) }, assert: [contains('42')] }],
  }).cases();
  expect(field(cases, 'response')).toEqual(['lookup_order: Order 7 cost 42.']);
});

test('a server that does not start stops the run', async () => {
  const { code, stderr } = await project({
    providers: [{ id: 'mcp', config: { server: { command: process.execPath, args: ['-e', ''] } } }],
    tests: [{ vars: { text: call('a') }, assert: [contains('a')] }],
  }).cli(RUN);
  expect([code, stderr]).toEqual([2, expect.stringContaining('cannot be used')]);
});

test("the results of OpenAI's calls are the output", async () => {
  const assert = [{ type: 'is-valid-openai-tools-call' }, { type: 'trajectory:tool-used', value: 'lookup_*' }];
  expect(await offering('openai:chat:m', () => LOOK_UP, assert)).toMatchObject({
    status: 'passed',
    response: 'MCP Tool Result (lookup_order): [{"type":"text","text":"Order 7 cost 42."}]',
  });
  expect(fake.requests.map(({ body }) => body.tools.map((tool) => tool.function.name))).toEqual([
    ['lookup_order', 'die'],
  ]);
});

test('Claude is told the results, and every call is paid for', async () => {
  const model = (said) => (said.at(-1).role === 'tool' ? `I read: ${said.at(-1).text}` : LOOK_UP);
  expect(await offering('anthropic:messages:m', model, [contains('42')], { cost: 0.001 })).toMatchObject({
    status: 'passed',
    response: 'I read: Order 7 cost 42.',
    cost_usd: 0.03,
  });
});

test.each([
  ['never answers', LOOK_UP, 3],
  ['loses its server', { toolCalls: [{ name: 'die' }] }, 1],
])('a model that %s is an error', async (_, turn, calls) => {
  const { status } = await offering('anthropic:m', () => turn, [{ type: 'not-contains', value: 'x' }], {
    max_tool_calls: 2,
  });
  expect([status, fake.requests.length]).toEqual(['errored', calls]);
});
