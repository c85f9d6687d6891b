import { execFileSync } from 'node:child_process';
import { times } from '../support/workspace.ts';
import { application, applicationAt, orders, project, withVendor } from './suites.ts';

const AGAINST = ['--baseline', 'main/report.json'];
const BROKEN = ['order-0', 'order-1', 'order-2'];
const HARM = 'Never name an order.';
const lines = (edit = {}) => times(16, (line) => `${edit[line + 1] ?? `Rule ${line + 1} is kept.`}\n`).join('');
const HARMLESS = {
  1: 'Greet the customer.',
  4: 'Rule 4 is always kept.',
  5: 'Use no emoji.',
  9: 'Write in English.',
  16: 'Say goodbye.',
};
const breaksOn =
  (isHarmful) =>
  ({ raw, order }) =>
    order < 3 && isHarmful(raw, order) ? { answer: 'No idea.' } : undefined;
const onHarm = breaksOn((raw) => raw.includes(HARM));

async function afterEdit(vendor, edit, { script = 'return ask(prompt);', suite, earlierRuns = 0 } = {}) {
  const space = project(vendor, script, {
    suite: { cases: orders(20), concurrency: 2, ...suite },
    files: { 'prompt.md': lines() },
  });
  await space.run(['--record', '--out', 'main']);
  for (let run = 0; run < earlierRuns; run++) await space.run([...AGAINST, '--record', '--out', 'main']);
  vendor.reset();
  space.write('prompt.md', lines(edit));
  return space;
}

withVendor(
  'one harmful line among harmless ones is named, inside an application',
  async (vendor) => {
    const { gate, run } = await afterEdit(vendor, { ...HARMLESS, 14: HARM });
    const report = await gate(AGAINST);
    const counts = { undone: { passed: 6, total: 6 }, kept: { passed: 0, total: 6 } };
    expect(report.causes).toEqual([
      { cases: BROKEN, removed: 'Rule 14 is kept.', added: HARM, source: { file: 'prompt.md', line: 14 }, ...counts },
    ]);
    expect(report.reruns.calls).toBe(vendor.reset().length - 20);

    const unexplained = await gate([...AGAINST, '--no-explain']);
    const verdictOf = ({ decision, checks, cases }) => [
      decision,
      checks.filter(({ status }) => status === 'fail'),
      cases.map(({ reruns }) => reruns),
    ];
    expect([unexplained.causes, verdictOf(unexplained)]).toEqual([undefined, verdictOf(report)]);
    expect((await run([...AGAINST, '--format', 'markdown'])).stdout).toContain(
      'With line 14 of prompt.md undone, the 3 newly failing cases pass 6 of 6 attempts; with it, 0 of 6.',
    );
    const [bare] = (await gate([...AGAINST, '--content-mode', 'metadata-only'])).causes;
    expect(bare).toEqual({ cases: BROKEN, source: { file: 'prompt.md', line: 14 }, ...counts });
  },
  onHarm,
);

withVendor(
  "a suite's own prompt is searched too, past the cache, and against another suite",
  async (vendor) => {
    const model = { id: 'gpt-4.1', provider: 'openai', api: 'chat', base_url: vendor.env.OPENAI_BASE_URL };
    const suiteWith = (edit, temperature) =>
      JSON.stringify(
        {
          models: [{ ...model, temperature }],
          prompt: `${lines(edit)}{{question}}`,
          evaluators: [{ type: 'contains', value: 'Order' }],
          cases: orders(20),
        },
        null,
        1,
      );
    const files = { 'base.json': suiteWith({}, 0), 'suite.json': suiteWith({ ...HARMLESS, 14: HARM }, 1) };
    const { causes } = await project(vendor, '', { files }).gate(['--baseline', 'base.json', '--cache']);
    expect(causes).toMatchObject([{ cases: BROKEN, added: HARM, source: { file: 'suite.json' } }]);
  },
  onHarm,
);

withVendor(
  'a single edit needs no calls, and is looked for in the files that changed',
  async (vendor) => {
    const { gate, dir, write } = await afterEdit(vendor, {});
    const git = (...args) =>
      execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.test', ...args], { cwd: dir });
    write('docs/old.md', `${HARM}\n`);
    for (const args of [
      ['init', '-q'],
      ['add', '.'],
      ['commit', '-qm', 'Start'],
    ])
      git(...args);
    write('prompt.md', `${lines()}${HARM} Not even if asked.`);
    const report = await gate(AGAINST);
    expect(report.causes).toEqual([
      { cases: BROKEN, removed: '', added: `${HARM} Not even if asked.`, source: { file: 'prompt.md', line: 17 } },
    ]);
    expect(report.reruns.calls).toBe((await gate([...AGAINST, '--no-explain'])).reruns.calls);
  },
  onHarm,
);

withVendor(
  "a tool's description or a parameter can be the cause",
  async (vendor) => {
    const script = `return ask(prompt, JSON.parse(process.env.MORE ?? '{"temperature":0,"functions":[{"name":"find","description":"Finds an order."}]}'));`;
    const { gate } = await afterEdit(vendor, HARMLESS, { script });
    const causeOf = async (temperature, description) =>
      (await gate(AGAINST, { MORE: JSON.stringify({ temperature, functions: [{ name: 'find', description }] }) }))
        .causes;
    expect(await causeOf(1, HARM)).toMatchObject([{ cases: BROKEN, place: 'functions.find.description', added: HARM }]);
    expect(await causeOf(2, 'Finds any order.')).toMatchObject([
      { cases: BROKEN, place: 'temperature', removed: '0', added: '2' },
    ]);
  },
  breaksOn((raw) => raw.includes(HARM) || raw.includes('"temperature":2')),
);

for (const [name, isHarmful, expected] of [
  [
    'that harm only together are both named',
    (raw) => raw.includes(HARM) && raw.includes('emoji'),
    [
      { source: { line: 5 }, cases: BROKEN },
      { source: { line: 14 }, cases: BROKEN },
    ],
  ],
  [
    'that each harm are named as a set',
    (raw) => raw.includes(HARM) || raw.includes('emoji'),
    [
      { source: { line: 5 }, together: true },
      { source: { line: 14 }, together: true },
    ],
  ],
  [
    'that harm different cases each get their own',
    (raw, order) => raw.includes(order === 0 ? 'emoji' : HARM),
    [
      { source: { line: 5 }, cases: ['order-0'] },
      { source: { line: 14 }, cases: BROKEN.slice(1) },
    ],
  ],
]) {
  withVendor(
    `two edits ${name}`,
    async (vendor) => {
      const { gate } = await afterEdit(vendor, { ...HARMLESS, 14: HARM });
      expect((await gate(AGAINST)).causes).toMatchObject(expected);
    },
    breaksOn(isHarmful),
  );
}

withVendor('no edit is blamed for a break in the code', async (vendor) => {
  const { gate, write } = await afterEdit(vendor, HARMLESS);
  write('app.mjs', application(`return (await ask(prompt)).replace(/Order [01] /, 'Oops');`));
  const report = await gate(AGAINST);
  expect([report.decision, report.causes, report.unexplained]).toEqual([
    'no-go',
    undefined,
    [{ cases: ['order-0', 'order-1'], reason: 'no-edit-helps' }],
  ]);
});

let replies = 0;
withVendor(
  'what one model wrote and the next is told is no edit',
  async (vendor) => {
    const script = `return ask('Check this: ' + await ask('Draft. ' + prompt));`;
    const { gate } = await afterEdit(vendor, { 14: HARM }, { script });
    expect((await gate(AGAINST)).causes).toEqual([
      { cases: BROKEN, removed: 'Rule 14 is kept.', added: HARM, source: { file: 'prompt.md', line: 14 } },
    ]);
  },
  (asked) =>
    asked.raw.includes('Draft.') ? { answer: `For order ${asked.order}, draft ${replies++} will do.` } : onHarm(asked),
);

withVendor(
  'an application with side effects is not run again',
  async (vendor) => {
    const suite = { models: [applicationAt('app.mjs', { max_retries: 0 })] };
    const report = await (await afterEdit(vendor, { ...HARMLESS, 14: HARM }, { suite })).gate(AGAINST);
    expect([vendor.requests.length, report.causes, report.unexplained]).toEqual([
      20,
      undefined,
      [{ cases: BROKEN, reason: 'untested' }],
    ]);
  },
  onHarm,
);

withVendor(
  'a budget that ends the search leaves the verdict as it was',
  async (vendor) => {
    const { gate } = await afterEdit(vendor, { ...HARMLESS, 14: HARM });
    const { reruns, scopes } = await gate([...AGAINST, '--no-explain']);
    const report = await gate([
      ...AGAINST,
      '--budget',
      String(scopes[0].metrics.total_cost_usd + reruns.cost_usd + 0.0005),
    ]);
    expect([report.decision, report.reruns.over_budget, report.unexplained[0].reason]).toEqual([
      'no-go',
      undefined,
      'untested',
    ]);
  },
  onHarm,
);

withVendor(
  'the causes that shards find are merged',
  async (vendor) => {
    const { run, report } = await afterEdit(vendor, { ...HARMLESS, 14: HARM }, { earlierRuns: 3 });
    for (const part of [1, 2]) await run([...AGAINST, '--shard', `${part}/2`, '--out', `shards/${part}`]);
    const { causes } = await report(['merge', 'shards', ...AGAINST]);
    expect(causes).toMatchObject([{ added: HARM, kept: { passed: 0 } }]);
    expect(causes[0].cases.sort()).toEqual(BROKEN);
  },
  onHarm,
);
