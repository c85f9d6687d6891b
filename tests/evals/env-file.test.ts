import { startFakeProvider } from '../fakes/provider.ts';
import { jsonl, workspace } from '../support/workspace.ts';

const SECRETS = { DB_PASSWORD: 'hunter2!', SIGNING: 'f3a9c1d07be44a6f90c2e1aa', SHOP_API_KEY: 'key-of-the-shop-12345' };
const lines = (variables) =>
  Object.entries(variables)
    .map(([name, value]) => `export ${name}="${value}" # A comment.\r\n`)
    .join('');

test("its variables override the environment for the user's code, and its secrets reach no output", async () => {
  const folder = workspace({
    'ci.env': `\ufeff${lines({ TONE: 'friendly', ...SECRETS })}`,
    'app.mjs': `export default () => ['TONE', ...${JSON.stringify(Object.keys(SECRETS))}].map((name) => process.env[name]).join(' ');`,
    'broken.mjs': 'throw new Error(process.env.DB_PASSWORD);',
    'suite.yaml':
      'models: [{ id: app, provider: module, module: app.mjs }]\ncases: [{ question: q, expected: friendly }]',
  });
  const args = ['run', '--config', 'suite.yaml', '--env-file', 'ci.env'];
  const { cases } = await folder.report(args, { env: { TONE: 'curt' } });
  expect(cases).toMatchObject([{ status: 'passed', response: 'friendly [redacted] [redacted] [redacted]' }]);

  folder.write('suite.yaml', folder.read('suite.yaml').replace('app.mjs', 'broken.mjs'));
  expect(await folder.cli(args)).toMatchObject({ code: 2, stderr: expect.stringContaining('load: [redacted]') });
});

test("it gives a saved answer's judge its key", async () => {
  const replies = {
    Factual: { category: 'D', reason: 'r' },
    Needed: { verdicts: [{ verdict: true }, { verdict: false }] },
  };
  const fake = await startFakeProvider(({ prompt }) =>
    JSON.stringify(prompt.includes('"category"') ? replies.Factual : replies.Needed),
  );
  const { cases } = await workspace({
    'ci.env': 'OPENAI_API_KEY=key-of-the-fake',
    'gate.yaml': `scoring:
  judge: { provider: openai, api_model: judge, base_url: '${fake.url}' }
  evaluators: [{ type: factuality }, { type: context_relevance }]`,
    'rows.jsonl': jsonl([{ question: 'When?', answer: 'Friday', expected: 'Monday', context: 'On Monday. It rains.' }]),
  })
    .report(['run', '--dataset', 'rows.jsonl', '--policy', 'gate.yaml', '--env-file', 'ci.env'])
    .finally(fake.close);
  expect([cases[0].scores, fake.requests[0].headers.authorization]).toMatchObject([
    { factuality: 0, context_relevance: 0.5 },
    'Bearer key-of-the-fake',
  ]);
});
