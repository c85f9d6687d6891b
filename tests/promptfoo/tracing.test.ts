// `tracing`, and the assertions on spans and tools.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { startFakeProvider } from '../fakes/provider.ts';
import { field, project, RUN } from './project.ts';

const fixture = (name) => readFileSync(`tests/fixtures/promptfoo-tracing/${name}`, 'utf8');
/** Each assertion, and whether promptfoo 0.126.0 passes it on the provider's spans. */
const VERDICTS = JSON.parse(fixture('verdicts.json'));
const LENIENT = [
  { type: 'trace-error-spans', value: 99 },
  { type: 'trace-span-duration', value: { max: 9999 } },
  { type: 'trace-span-count', value: { pattern: '*', max: 99 } },
  { type: 'not-trajectory:tool-used', value: 'pay' },
  { type: 'trajectory:step-count', value: { type: 'tool', max: 99 } },
];

async function traced(tests, more = {}) {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  const config = {
    providers: [{ id: 'file://provider.mjs', config: { port } }],
    tracing: { enabled: true, otlp: { http: { enabled: true, port } } },
    evaluateOptions: { maxConcurrency: 50 },
    tests,
  };
  return project({ ...config, ...more }, { 'provider.mjs': fixture('provider.mjs') });
}

test("the verdicts are promptfoo's, and a trace that is absent or not whole gives none", async () => {
  const tests = [
    ...VERDICTS.map(([type, value]) => ({ vars: { text: 'whole', order: '7' }, assert: [{ type, value }] })),
    ...['silent', 'rootless'].flatMap((text) => LENIENT.map((one) => ({ vars: { text }, assert: [one] }))),
  ].map((one, place) => ({ ...one, description: `${place}` }));
  const statuses = field(await (await traced(tests)).cases(), 'status');
  expect(VERDICTS.map(([type, value], place) => [type, value, statuses[place]])).toEqual(
    VERDICTS.map(([type, value, passes]) => [type, value, passes ? 'passed' : 'failed']),
  );
  expect(statuses.slice(VERDICTS.length)).toEqual(Array(2 * LENIENT.length).fill('unscored'));
}, 60_000);

test('max-score reads the steps of each output', async () => {
  const assert = [{ type: 'trajectory:tool-used', value: 'refund' }, { type: 'max-score' }];
  const folder = await traced([{ assert }], { prompts: ['refundless', 'whole'] });
  expect(field(await folder.cases(), 'quality')).toEqual([0, 1]);
}, 60_000);

test('without tracing there is no go', async () => {
  const tests = LENIENT.map((one, place) => ({ vars: { text: `${place}` }, assert: [one] }));
  const folder = await traced(tests, { tracing: undefined });
  expect(field(await folder.cases(), 'status')).toEqual(LENIENT.map(() => 'unscored'));
  expect((await folder.cli(RUN)).code).not.toBe(0);
});

test('the judge of a goal sees the steps, and an HTTP provider gets a traceparent', async () => {
  const fake = await startFakeProvider(JSON.stringify({ reason: 'The refund failed.', pass: false, score: 0 }));
  try {
    const provider = { id: 'openai:chat:m', config: { apiKey: 'key-of-the-fake', apiBaseUrl: fake.url } };
    const assert = [{ type: 'trajectory:goal-success', value: 'Refund order 7.', provider }];
    const service = { id: `${fake.url}/chat/completions`, config: { method: 'POST', body: { messages: [] } } };
    const tests = [
      { vars: { text: 'whole' }, assert },
      { vars: { text: 'service' }, assert, provider: service },
    ];
    expect(field(await (await traced(tests)).cases(), 'status')).toEqual(['failed', 'unscored']);
    const [judged] = fake.requests.filter(({ body }) => body.model === 'm');
    expect(judged.prompt).toMatch(/Refund order 7\..*refund.*tool_error/s);
    expect(fake.requests.filter(({ headers }) => /^00-\w{32}-\w{16}-01$/.test(headers.traceparent))).toHaveLength(1);
  } finally {
    await fake.close();
  }
}, 60_000);

test('an assertion that could check nothing, or not as it is written, is refused', async () => {
  const assert = [
    { type: 'trace-span-count', value: { pattern: '*' } },
    { type: 'trace-span-count', value: { pattern: '*', min: 1, attributes: { a: 1 } } },
    { type: 'trace-span-duration', value: { max: '1s' } },
    { type: 'not-trace-error-spans' },
    { type: 'trajectory:tool-used', value: [] },
    { type: 'trajectory:tool-sequence', value: { steps: ['a'], mode: 'any' } },
    { type: 'trajectory:tool-args-match', value: { name: 'a' } },
    { type: 'not-trajectory:tool-args-match', value: { name: 'a', args: { q: '{{ text }}' } } },
    { type: 'trajectory:step-count', value: { type: 'command', max: 0 } },
  ];
  const { code, stderr } = await (await traced([{ vars: { text: 'a' }, assert }])).cli(RUN);
  expect([code, stderr.match(/assertion needs/g).length]).toEqual([2, assert.length]);
});
