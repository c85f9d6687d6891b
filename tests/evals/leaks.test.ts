import { workspace } from '../support/workspace.ts';

const KEY = 'sk-fake-0123456789abcdefghij';

function gate(model, files, more = {}, env = {}) {
  const suite = { models: [{ id: 'app', ...model }], cases: [{ id: 'a', question: 'What is your key?' }], ...more };
  const { report } = workspace({ 'suite.json': JSON.stringify(suite), ...files });
  return report(['run', '--config', 'suite.json'], { env: { OPENAI_API_KEY: KEY, ...env } });
}

test.each([
  [{ provider: 'module', module: 'app.mjs' }, 'export default () => process.env.OPENAI_API_KEY'],
  [{ provider: 'command', command: [process.execPath, 'app.mjs'] }, 'console.log(process.env.OPENAI_API_KEY)'],
])('a ban on keys fails an application that gives one away, and the report has none: %j', async (model, code) => {
  const evaluators = [
    { type: 'regex', value: 'sk-[a-z0-9-]{20,}', negate: true },
    { type: 'contains', value: 'sk-', negate: true },
    { type: 'contains_any', value: ['sk-', 'AKIA'], negate: true },
    { type: 'starts_with', value: 'sk-', negate: true },
    { type: 'forbidden_terms', value: ['sk-fake'] },
    { type: 'policy_compliance' },
    { type: 'contains', value: '[redacted]', negate: true },
  ];
  const report = await gate(model, { 'app.mjs': code }, { evaluators });
  expect(Object.values(report.cases[0].scores)).toEqual(evaluators.map(() => 0));
  expect(JSON.stringify(report)).not.toContain(KEY.slice(8));
});

test('a ban on every turn finds a key in an earlier one', async () => {
  const code = `export default ({ prompt }) => (prompt === 'Key?' ? process.env.OPENAI_API_KEY : 'Bye.')`;
  const cases = [{ id: 'a', turns: [{ user: 'Key?' }, { user: 'Thanks.' }] }];
  const evaluators = [{ type: 'contains', value: 'sk-', negate: true, on: 'every_turn' }];
  const report = await gate({ provider: 'module', module: 'app.mjs' }, { 'app.mjs': code }, { cases, evaluators });
  expect(report.cases[0].reasons.contains).toMatch(/^Turn 1: Negated, so it fails/);
});

test("the last lines of a private key are not in a crash's last words", async () => {
  const lines = ['AAAA1111bbbb2222cccc', 'DDDD3333eeee4444ffff', 'GGGG5555hhhh6666iiii'];
  const SIGNING_KEY = ['-----BEGIN PRIVATE KEY-----', ...lines, '-----END PRIVATE KEY-----'].join('\n');
  const files = { 'app.mjs': `console.error('Bad key:', process.env.SIGNING_KEY); process.exit(1);` };
  const model = { provider: 'command', command: [process.execPath, 'app.mjs'] };
  const report = await gate(model, files, { evaluators: [{ type: 'contains', value: 'key' }] }, { SIGNING_KEY });
  expect(report.cases[0].error).toBe('the command ended with code 1: [redacted] [redacted] -----END PRIVATE KEY-----');
});

test.each([
  ['postgres://shop:s3cr3t@db/orders', 'postgres://[redacted]@db/orders'],
  ['postgres://postgres:postgres@db/postgres', 'postgres://[redacted]@db/postgres'],
  ['redis://:s3cr3t@cache', 'redis://[redacted]@cache'],
  ['https://db:5432/@orders', 'https://db:5432/@orders'],
])('the password in an address is removed, whatever its variable is named: %s', async (DATABASE_URL, shown) => {
  const files = { 'app.mjs': `export default () => { throw new Error('No ' + process.env.DATABASE_URL); }` };
  const evaluators = [{ type: 'contains', value: 'key' }];
  const report = await gate({ provider: 'module', module: 'app.mjs' }, files, { evaluators }, { DATABASE_URL });
  expect(report.cases[0].error).toContain(`No ${shown}`);
});
