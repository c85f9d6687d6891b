import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { startFakeProvider } from '../fakes/provider.ts';
import { ANY_ANSWER, contains, field, project, RUN } from './project.ts';

const ONE_TEST = [{ vars: { text: 'say "hi"', count: 3 }, ...ANY_ANSWER }];

test("the user's code is called as promptfoo calls it", async () => {
  const config = { mark: '!' };
  const cases = await project(
    {
      providers: ['file://src/app.ts', 'file://app.cjs', 'python:app.py', 'exec: node run.cjs "one word"'].map(
        (id) => ({ id, config }),
      ),
      tests: ONE_TEST,
    },
    {
      'tsconfig.json': '{ "compilerOptions": { "paths": { "@/*": ["./src/*"] } } }',
      'src/app.ts': `import { type Options, Language } from '@/kinds';
import words from './words.json';
export default class App {
  constructor(private options: Options) {}
  async callApi(prompt: string) { return { output: [Language.Typed, words[0], prompt, this.options.config.mark].join(' ') }; }
}`,
      'src/kinds.ts': 'export enum Language { Typed = "ts" }\nexport interface Options { config: { mark: string } }',
      'src/words.json': '["json"]',
      'app.cjs':
        'module.exports = class { callApi(prompt, { vars }) { return { output: { count: vars.count }, cost: 0.5, tokenUsage: { prompt: 7, completion: 2 } }; } };',
      'app.py':
        'async def call_api(prompt, options, context):\n    print("noise")\n    return {"output": prompt + options["config"]["mark"]}',
      'run.cjs':
        'const [word, prompt, options, context] = process.argv.slice(2);\nconsole.log(word, prompt, JSON.parse(options).config.mark, JSON.parse(context).vars.count);',
    },
  ).cases();
  expect(field(cases, 'response')).toEqual(['ts json say "hi" !', '{"count":3}', 'say "hi"!', 'one word say "hi" ! 3']);
  expect(cases[1].observations[0]).toMatchObject({ cost_usd: 0.5, input_tokens: 7, output_tokens: 2 });
});

test('an error, no output, a crash, a hang and a broken transform each cost one test', async () => {
  const app = `export default class {
  callApi(prompt) {
    if (prompt === 'crash') process.exit(3);
    if (prompt === 'hang') for (;;);
    return { error: { error: 'refused' }, nothing: {} }[prompt] ?? { output: prompt };
  }
}`;
  const cases = await project(
    {
      providers: ['file://app.mjs'],
      evaluateOptions: { maxConcurrency: 1, timeoutMs: 4000 },
      defaultTest: ANY_ANSWER,
      tests: [
        { vars: { text: ['error', 'nothing', 'crash', 'hang', 'fine'] } },
        { vars: { text: 'a' }, options: { transform: 'JSON.parse(output)' } },
      ],
    },
    { 'app.mjs': app },
  ).cases();
  expect(field(cases, 'error')).toEqual([
    'refused',
    expect.stringContaining('no "output"'),
    expect.stringContaining('code 3'),
    expect.stringContaining('4000 ms'),
    undefined,
    expect.stringContaining('the transform failed'),
  ]);
});

describe('http', () => {
  let url;
  const server = createServer(async (request, response) => {
    let body = '';
    for await (const chunk of request) body += chunk;
    const { method, url: path, headers } = request;
    response
      .writeHead(path === '/broken' ? 500 : 200)
      .end(JSON.stringify({ seen: `${method} ${path} ${body}`, headers }));
  });
  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    url = `http://127.0.0.1:${server.address().port}`;
  });
  afterAll(() => server.close());

  test('sends each kind of request, and takes an error status for an error', async () => {
    const post = { url: '{{ env.APP }}/', method: 'POST', transformResponse: 'json.seen' };
    const configs = [
      { ...post, method: undefined, queryParams: { q: '{{prompt}}' }, body: { dropped: 1 } },
      { ...post, body: { text: '{{prompt}}', count: '{{count}}', list: '[{{count}}]' } },
      { ...post, headers: { 'Content-Type': 'application/json' }, body: '{"text": "{{prompt}}", "count": {{count}} }' },
      {
        ...post,
        body: 'n={{count}}',
        transformResponse: '(json, text, { response }) => ({ output: json.seen + response.status })',
      },
      { ...post, url: `${url}/broken`, validateStatus: 'status === 500' },
      { ...post, url: `${url}/broken`, maxRetries: 0 },
      { ...post, transformResponse: 'json.typo' },
    ];
    const folder = project({ providers: configs.map((config) => ({ id: 'https', config })), tests: ONE_TEST });
    expect((await folder.cases({ env: { APP: url } })).map(({ response, status }) => response ?? status)).toEqual([
      'GET /?q=say+%22hi%22 ',
      'POST / {"text":"say \\"hi\\"","count":"3","list":[3]}',
      'POST / {"text":"say \\"hi\\"","count":3}',
      'POST / n=3200',
      'POST /broken ',
      'errored',
      'errored',
    ]);
    expect(await folder.cli(RUN)).toMatchObject({ code: 2, stderr: expect.stringContaining('{{ env.APP }}') });
  });

  test('a key in the config reaches no output, and an assertion still sees it leak', async () => {
    const keys = ['header-secret-1', 'query0secret', 'config-secret-3', 'env-secret-4', 'vendor-secret-5'];
    const fake = await startFakeProvider(({ headers }) => `You sent ${headers.authorization}`);
    const folder = project(
      {
        env: { SERVICE_TOKEN: keys[3] },
        prompts: ['{{ env.SERVICE_TOKEN }}'],
        providers: [
          { id: `${url}/?api_key=${keys[1]}`, config: { headers: { Authorization: `Bearer ${keys[0]}` } } },
          { id: 'file://app.cjs', config: { apiKey: keys[2] } },
          { id: 'openai:gpt-4o-mini', config: { apiBaseUrl: fake.url, apiKey: keys[4] } },
        ],
        tests: [
          {
            assert: [
              { type: 'not-contains-any', value: keys },
              { type: 'javascript', value: '({ pass: true, score: 1, reason: JSON.stringify(context) })' },
            ],
          },
        ],
      },
      {
        'app.cjs':
          'module.exports = class { constructor(o) { this.key = o.config.apiKey; } callApi(p) { return { output: p + this.key }; } };',
      },
    );
    const { stdout, stderr } = await folder
      .cli([...RUN, '--out', 'out', '--cache', 'out/cache', '--format', 'json'])
      .finally(fake.close);
    expect(field(JSON.parse(stdout).cases, 'status')).toEqual(['failed', 'failed', 'failed']);
    const files = readdirSync(folder.path('out'), { recursive: true, withFileTypes: true }).filter((entry) =>
      entry.isFile(),
    );
    const everything =
      stdout + stderr + files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8')).join();
    expect([files.length > 2, keys.filter((key) => everything.includes(key))]).toEqual([true, []]);
  });
});

test("vendors get promptfoo's defaults, settings and keys, and the cache replays an object", async () => {
  const fake = await startFakeProvider('{"a": 1}');
  const schema = { type: 'json_schema', json_schema: { name: 'a', schema: { type: 'object' } } };
  const at = (id, config = {}) => ({ id, config: { apiBaseUrl: fake.url, ...config } });
  const folder = project({
    prompts: ['[{"role": "system", "content": "Be brief"}, {"role": "user", "content": "{{text}}"}]'],
    providers: [
      at('openai:gpt-4o-mini', { response_format: schema, passthrough: { user: 'u' } }),
      at('openai:chat:gpt-5-mini', { temperature: 1, max_tokens: 5, apiKeyEnvar: 'OTHER' }),
      at('anthropic:messages:claude-haiku-4-5', { max_tokens: 9 }),
      at('google:gemini-2.5-flash', { generationConfig: { topK: 2, maxOutputTokens: 8 } }),
      at('azure:chat:mine', { apiVersion: '2024-10-21' }),
      at('ollama:chat:phi3:mini', { num_predict: 7 }),
      at('groq:llama'),
    ],
    evaluateOptions: { maxConcurrency: 1 },
    tests: [
      {
        vars: { text: 'say "hi"' },
        assert: [contains('a'), { type: 'javascript', value: 'output.a === 1', weight: 0 }],
      },
    ],
  });
  const env = Object.fromEntries(
    ['OPENAI_API_KEY', 'OTHER', 'ANTHROPIC_API_KEY', 'GOOGLE_API_KEY', 'AZURE_API_KEY', 'GROQ_API_KEY'].map((name) => [
      name,
      `of-${name}`,
    ]),
  );
  try {
    for (const replayed of [undefined, 1]) {
      const { cases } = await folder.run(['--cache'], { env });
      expect(cases.map((one) => [one.status, one.scores.javascript, one.replayed])).toEqual(
        [1, 0, 0, 0, 0, 0, 0].map((isObject) => ['passed', isObject, replayed]),
      );
    }
  } finally {
    await fake.close();
  }
  const messages = [
    { role: 'system', content: 'Be brief' },
    { role: 'user', content: 'say "hi"' },
  ];
  const [plain, reasoning, anthropic, google, azure, ollama, groq] = fake.requests;
  expect(plain.body).toEqual({
    model: 'gpt-4o-mini',
    messages,
    temperature: 0,
    max_tokens: 1024,
    response_format: schema,
    user: 'u',
  });
  expect([reasoning.body, reasoning.headers.authorization]).toEqual([
    { model: 'gpt-5-mini', messages },
    'Bearer of-OTHER',
  ]);
  expect(anthropic.body).toMatchObject({ system: 'Be brief', temperature: 0, max_tokens: 9 });
  expect(google.body.generationConfig).toEqual({ topK: 2, maxOutputTokens: 8 });
  expect([azure.path, azure.headers['api-key']]).toEqual([
    expect.stringContaining('/deployments/mine/'),
    'of-AZURE_API_KEY',
  ]);
  expect(ollama.body).toEqual({ model: 'phi3:mini', messages, max_tokens: 7 });
  expect(groq.headers.authorization).toBe('Bearer of-GROQ_API_KEY');
});
