// `bedrock:`, `vertex:` and the vendors with OpenAI's API, as models and as graders.
import { readdirSync } from 'node:fs';
import { startFakeProvider } from '../fakes/provider.ts';
import { startStrictProvider } from '../fakes/strict/server.ts';
import { BASE, committed } from '../laptop/repository.ts';
import { times } from '../support/workspace.ts';
import { contains, field, project } from './project.ts';

let fake;
let reply;
beforeEach(async () => {
  reply = 'Sunny.';
  fake = await startStrictProvider((_, request) => (typeof reply === 'function' ? reply(request) : reply));
});
afterEach(() => fake.close());

const SIGNED_IN = {
  AWS_ACCESS_KEY_ID: 'ASIAEXAMPLE012345678',
  AWS_SECRET_ACCESS_KEY: 'example/secret+0123456789abcdefghijklmnop',
  AWS_SESSION_TOKEN: 'example/session+token/0123456789==',
  GOOGLE_OAUTH_ACCESS_TOKEN: 'token-of-the-fake',
  VERTEX_PROJECT_ID: 'shop',
};
const env = (more = {}) => ({
  env: { ...SIGNED_IN, AWS_ENDPOINT_URL_BEDROCK_RUNTIME: fake.origin, VERTEX_API_HOST: fake.origin, ...more },
});
const asking = (id, config = {}, assert = [contains('Sunny')]) =>
  project({ providers: [{ id, config }], tests: [{ vars: { text: 'Weather?' }, assert }] });

test.each([
  ['bedrock:us.anthropic.claude-haiku-4-5-20251001-v1:0', {}, { maxTokens: 1024, temperature: 0 }],
  [
    'bedrock:amazon.nova-lite-v1:0',
    { interfaceConfig: { max_new_tokens: 9, top_p: 0.5 } },
    { maxTokens: 9, topP: 0.5, temperature: 0 },
  ],
  [
    'bedrock:completion:meta.llama3-8b-instruct-v1:0',
    { max_gen_len: 7, temperature: 1 },
    { maxTokens: 7, temperature: 1 },
  ],
  [
    'bedrock:converse:amazon.nova-pro-v1:0',
    { maxTokens: 5, stopSequences: ['x'] },
    { maxTokens: 5, stopSequences: ['x'] },
  ],
])('%s is called through Converse', async (id, config, inferenceConfig) => {
  const cases = await asking(id, config).cases(env());
  const [{ path, body, headers }] = fake.requests;
  const model = id.replace(/^bedrock:(converse:|completion:)?/, '');
  expect([field(cases, 'status'), path]).toEqual([['passed'], `/model/${encodeURIComponent(model)}/converse`]);
  expect(body).toEqual({ messages: [{ role: 'user', content: [{ text: 'Weather?' }] }], inferenceConfig });
  expect(headers.authorization).toMatch(/Credential=ASIAEXAMPLE012345678\/\d+\/us-east-1\//);
});

test('on Bedrock, git:main confirms one broken test, names its line, and keeps no credential', async () => {
  reply = ({ body }) => (/Be vague.*city 7/s.test(JSON.stringify(body)) ? 'No idea.' : 'Sunny.');
  const config = {
    prompts: ['file://prompt.txt'],
    providers: ['bedrock:us.anthropic.claude-haiku-4-5-20251001-v1:0'],
    defaultTest: { assert: [contains('Sunny')] },
    tests: times(20, (city) => ({ description: `city-${city}`, vars: { city } })),
  };
  const { run, write, read, path } = committed(project(config, { 'prompt.txt': 'Help.\nWeather in city {{city}}?' }));
  write('prompt.txt', 'Help.\nBe kind.\nBe vague.\nWeather in city {{city}}?');
  const report = await run(BASE, env());
  const broken = report.cases.filter(({ standing }) => standing === 'broken');
  expect([report.decision, field(broken, 'id')]).toEqual(['no-go', ['city-7']]);
  expect(JSON.stringify(report.causes)).toMatch(/"file":"prompt.txt","line":3/);

  write('prompt.txt', 'Help.\nWeather in city {{city}}?');
  fake.requests.length = 0;
  expect([(await run([...BASE, '--replay'], env())).decision, fake.requests.length]).toEqual(['go', 0]);
  const kept = readdirSync(path('.git/llm-gate')).map((name) => read(`.git/llm-gate/${name}`));
  expect(JSON.stringify([report, kept])).not.toMatch(/ASIAEXAMPLE|example\/(secret|session)/);
});

test("Bedrock takes the config's own credentials, region, tools and guardrail", async () => {
  reply = { toolCalls: [{ name: 'weather', arguments: { city: 'Oslo' } }] };
  const config = {
    region: 'eu-west-1',
    accessKeyId: 'AKIAOWN0123456789012',
    secretAccessKey: 'own/secret+0123456789abcdefghijklmnopqrs',
    tools: [{ name: 'weather', input_schema: { type: 'object' } }],
    tool_choice: { type: 'tool', name: 'weather' },
    guardrailIdentifier: 'rail',
  };
  const assert = [contains('"type":"tool_use"'), { type: 'tool-call-f1', value: 'weather' }];
  const cases = await asking('bedrock:converse:amazon.nova-pro-v1:0', config, assert).cases(env());
  const [{ body, headers }] = fake.requests;
  expect([field(cases, 'status'), headers['x-amz-security-token']]).toEqual([['passed'], undefined]);
  expect(headers.authorization).toMatch(/Credential=AKIAOWN0123456789012\/\d+\/eu-west-1\//);
  expect(body).toMatchObject({
    toolConfig: {
      tools: [{ toolSpec: { name: 'weather', inputSchema: { json: { type: 'object' } } } }],
      toolChoice: { tool: { name: 'weather' } },
    },
    guardrailConfig: { guardrailIdentifier: 'rail', guardrailVersion: 'DRAFT' },
  });
});

test.each([
  [
    'vertex:gemini-3.8-flash',
    { generationConfig: { maxOutputTokens: 9 } },
    'shop/locations/global/publishers/google/models/gemini-3.8-flash:generateContent',
    { generationConfig: { maxOutputTokens: 9 } },
  ],
  [
    'vertex:chat:claude-sonnet-5-5',
    { projectId: 'own', region: 'us-east5', max_tokens: 9 },
    'own/locations/us-east5/publishers/anthropic/models/claude-sonnet-5-5:rawPredict',
    { max_tokens: 9 },
  ],
])("%s is called in its maker's format", async (id, config, path, body) => {
  expect(field(await asking(id, config).cases(env()), 'status')).toEqual(['passed']);
  expect(fake.requests).toMatchObject([{ path: `/v1/projects/${path}`, body }]);
});

test.each(['bedrock:amazon.nova-pro-v1:0', 'vertex:gemini-3.8-flash'])('%s grades', async (provider) => {
  reply = JSON.stringify({ reason: 'No.', pass: false, score: 0 });
  const cases = await asking('echo', {}, [{ type: 'llm-rubric', value: 'Is kind.', provider }]).cases(env());
  expect([field(cases, 'status'), fake.requests.length]).toEqual([['failed'], 1]);
});

test.each([
  ['bedrock:embeddings:amazon.titan-embed-text-v2:0', { embedding: [1, 0] }],
  ['vertex:embedding:text-embedding-005', { predictions: [{ embeddings: { values: [1, 0] } }] }],
])('%s embeds', async (provider, body) => {
  await fake.close();
  fake = await startFakeProvider({ body });
  const cases = await asking('echo', {}, [{ type: 'similar', value: 'Rain?', provider }]).cases(env());
  expect([field(cases, 'status'), fake.requests.length]).toEqual([['passed'], 2]);
});

test.each([
  ['mistral:mistral-small-latest', 'MISTRAL_API_KEY'],
  ['togetherai:chat:meta-llama/Llama-3', 'TOGETHER_API_KEY'],
  ['huggingface:chat:org/model', 'HF_TOKEN'],
  ['litellm:own', 'LITELLM_API_KEY'],
])('%s gets the key in %s', async (id, variable) => {
  const cases = await asking(id, { apiBaseUrl: fake.url }).cases(env({ [variable]: 'key-of-the-fake' }));
  expect([field(cases, 'status'), fake.requests[0].headers.authorization]).toEqual([
    ['passed'],
    'Bearer key-of-the-fake',
  ]);
});

test('validate needs no sign-in, and refuses what only another API serves', async () => {
  const validate = (providers) =>
    project({ providers, tests: [{ vars: { text: 'a' }, assert: [contains('a')] }] }).cli([
      'validate',
      '--config',
      'promptfooconfig.yaml',
    ]);
  const unset = { id: 'vertex:gemini-3.8-flash', config: { projectId: '{{ env.NO_SUCH_PROJECT }}' } };
  expect((await validate(['bedrock:amazon.nova-pro-v1:0', 'vertex:claude-sonnet-5-5', unset])).code).toBe(0);
  const refused = ['bedrock:kb:amazon.nova-pro-v1:0', 'bedrock:amazon.nova-sonic-v1:0', 'vertex:llama-4-scout'];
  const { code, stderr } = await validate([...refused, { id: 'bedrock:m', config: { profile: 'dev' } }]);
  expect([code, stderr.match(/is not supported/g).length]).toEqual([2, 4]);
});
