import { readdirSync } from 'node:fs';
import { AGENT, chat, request, span, tool } from '../packages/core/src/telemetry/otel/testing/spans.ts';
import { suiteFile } from './evals/suites.ts';
import { startFakeProvider } from './fakes/provider.ts';
import { jsonl, times, workspace } from './support/workspace.ts';

const PRIVATE = 'lovelace';
const route = `/search?q=${PRIVATE}`;
const page = `https://example.com/a?user=${PRIVATE}`;
const message = `Failed to charge Ada ${PRIVATE}`;

const calls = times(30, (at) => ({
  route: route + at,
  page,
  model: page,
  latency_ms: 5,
  status: message,
  error_type: message,
}));
const events = [
  { event_type: 'tool_call', name: `GET ${page}`, status: message, error: message },
  { event_type: 'llm_call', name: 'plan', model: page },
];
const spans = request([
  span(1, { ...AGENT, 'http.route': route, page, 'llm_gate.task.outcome': message }),
  span(2, chat(1, 1, { 'error.type': message }), { parent: 1, failed: true }),
  span(3, tool(page), { parent: 1 }),
]);
const suite = {
  models: [{ id: 'app', provider: 'module', module: 'app.mjs' }],
  cases: [{ id: 'a', question: 'Hello', route, labels: { page }, expected: 'Hi' }],
};
const FILES = {
  'calls.jsonl': jsonl(calls),
  'tasks.jsonl': jsonl([{ task_id: 't', outcome: message, route, page, events }]),
  'spans.jsonl': jsonl([spans]),
  'suite.json': JSON.stringify(suite),
  'app.mjs': `export default () => { throw new Error('${message}'); };`,
  'rows.jsonl': jsonl([{ question: 'Hello', route, page, expected: 'Hi', answer: message }]),
  'gate.yaml': 'global: { max_error_rate: 1% }\ncohorts: [page]\n',
};

test.each([
  'evaluate --telemetry calls.jsonl',
  'evaluate --telemetry spans.jsonl',
  'trace --input tasks.jsonl',
  'trace --input spans.jsonl',
  'run --config suite.json --content-mode metadata-only',
  'run --dataset rows.jsonl --content-mode metadata-only',
])('%s shows no query string or message in any output', async (command) => {
  const project = workspace(FILES);
  const { code, stdout, stderr } = await project.cli([
    ...command.split(' '),
    '--policy',
    'gate.yaml',
    '--out',
    'out',
    '--html',
  ]);
  const junit = await project.cli(['report', 'out/report.json', '--format', 'junit']);
  const written = readdirSync(project.path('out')).map((name) => project.read(`out/${name}`));

  expect([code, stderr.includes(PRIVATE), written.length]).toEqual([1, false, 3]);
  expect(JSON.parse(project.read('out/report.json')).scopes.map(({ labels }) => labels)).toContainEqual({
    route: '/search',
  });
  expect(junit.stdout).toContain('<testsuite');
  for (const output of [stdout, junit.stdout, ...written]) expect(output).not.toContain(PRIVATE);
});

test('an export of traces has neither', async () => {
  const project = workspace(FILES);
  await project.cli(['export-otel', '--input', 'tasks.jsonl', '--out', 'export.json']);

  expect(project.read('export.json')).toContain('GET https://example.com/a');
  expect(project.read('export.json')).not.toContain(PRIVATE);
});

test("a judge's reasons, and the baseline's prompt, stay out of a metadata-only report.html", async () => {
  const reasoning = 'It quotes the customer Zanzibar';
  const judge = await startFakeProvider(
    JSON.stringify({ reasoning, reason: reasoning, score: 1, verdict: 'fail', grade: 'fail', pass: false }),
  );
  const { cli, read } = workspace();
  const htmlOf = async (prompt, mode, ...flags) => {
    const config = suiteFile({
      prompt: `${prompt} {{ question }}`,
      judge: { provider: 'openai_compatible', api_model: 'j', base_url: judge.url },
      cases: [{ id: 'a', question: 'Is it so?', evaluators: [{ type: 'rubric', value: 'It is kind.' }] }],
    });
    await cli(['run', '--config', config, '--content-mode', mode, '--html', '--out', mode, ...flags]);
    return read(`${mode}/report.html`);
  };
  const full = await htmlOf('Timbuktu', 'full');
  const bare = await htmlOf('Samarkand', 'metadata-only', '--baseline', 'full/report.json');
  await judge.close();
  expect([full.includes(reasoning), full.includes('Timbuktu')]).toEqual([true, true]);
  expect(bare.match(/Zanzibar|Timbuktu|Samarkand/)).toBeNull();
  expect(JSON.parse(read('metadata-only/report.json')).cases[0].scores.rubric).toEqual(expect.any(Number));
});
