import { existsSync } from 'node:fs';
import { ANY_ANSWER, field, project, RUN } from './project.ts';

// The real package is over 200 MB. This one answers in its messages, with the options that it was given.
const SDK = {
  'node_modules/@anthropic-ai/claude-agent-sdk/package.json': '{ "exports": { ".": { "default": "./sdk.mjs" } } }',
  'node_modules/@anthropic-ai/claude-agent-sdk/sdk.mjs': `export async function* query({ prompt, options: { env, ...options } }) {
  yield { type: 'assistant', message: { content: [{ type: 'tool_use', id: '1', name: 'Read', input: { file_path: 'a' } }] } };
  yield { type: 'user', message: { content: [{ type: 'tool_result', tool_use_id: '1', content: 'text' }] } };
  const result = { type: 'result', subtype: 'success', total_cost_usd: 0.5, modelUsage: { m: { inputTokens: 3, cacheReadInputTokens: 4, outputTokens: 2 } } };
  if (prompt !== 'rejected') return yield { ...result, result: JSON.stringify({ ...options, key: env.ANTHROPIC_API_KEY }) };
  yield { ...result, is_error: true, result: 'Invalid API key' };
  throw new Error('exited with code 1');
}`,
};
const KEY = { env: { ANTHROPIC_API_KEY: 'key-of-the-fake-agent' } };
const agent = (config = {}) => ({ id: 'anthropic:claude-agent-sdk', config });
const asking = (text) => [{ vars: { text }, ...ANY_ANSWER }];

test('the agent has no tools in a folder of its own, and reads in a working_dir', async () => {
  const config = {
    working_dir: 'repo',
    append_allowed_tools: ['Bash'],
    max_turns: 3,
    custom_system_prompt: 'Be brief.',
  };
  const assert = [{ type: 'javascript', value: 'context.providerResponse.metadata.toolCalls[0].output === "text"' }];
  const folder = project(
    { providers: [agent(), agent(config)], tests: [{ vars: { text: 'a' }, assert }] },
    { ...SDK, 'repo/a': '' },
  );
  const cases = await folder.cases(KEY);
  const [bare, working] = cases.map(({ response }) => JSON.parse(response));
  expect([bare, existsSync(bare.cwd)]).toMatchObject([{ tools: [], settingSources: [], key: '[redacted]' }, false]);
  expect(working).toMatchObject({
    cwd: folder.path('repo'),
    allowedTools: ['Glob', 'Grep', 'LS', 'Read', 'Bash'],
    maxTurns: 3,
    systemPrompt: 'Be brief.',
  });
  expect([field(cases, 'status'), cases[0].observations[0]]).toMatchObject([
    ['passed', 'passed'],
    { cost_usd: 0.5, input_tokens: 7, output_tokens: 2 },
  ]);
});

test("an error's text is not graded as an answer", async () => {
  expect(await project({ providers: [agent()], tests: asking('rejected') }, SDK).cases(KEY)).toMatchObject([
    { status: 'errored', error: 'the agent failed: Invalid API key' },
  ]);
});

test.each([
  ['the package', {}, {}, 'Install it'],
  ['a key', {}, SDK, 'ANTHROPIC_API_KEY'],
  ['its folder', { working_dir: 'gone' }, SDK, 'no folder gone'],
  ['leave to bypass permissions', { permission_mode: 'bypassPermissions' }, SDK, 'allow_dangerously_skip_permissions'],
])('without %s it is exit code 2', async (_, config, files, message) => {
  const { code, stderr } = await project({ providers: [agent(config)], tests: asking('a') }, files).cli(RUN);
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
});
