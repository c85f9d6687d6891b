// Runs the commands that the README and the docs show, in a project that has the files which they name. The tutorial, the server's
// page, and the commands of npm, pip and pytest have tests of their own.
import { execFile } from 'node:child_process';
import { chmodSync, cpSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chat, request, span } from '../packages/core/src/telemetry/otel/testing/spans.ts';
import { freePort } from './support/ports.ts';
import { jsonl, ROOT, times, workspace } from './support/workspace.ts';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const commandsOf = (page) =>
  [...read(page).matchAll(/^```sh\n(.*?)^```/gms)].flatMap(([, block]) => {
    const folder = /^cd (.+)/m.exec(block)?.[1] ?? '.';
    return (block.match(/^(\w+=\S+ )?(llm-gate|node|printf) .*/gm) ?? []).map((line) => ({ folder, line }));
  });
const PAGES = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)].filter(
  (page) => page.endsWith('.md') && !/tutorial|server/.test(page) && commandsOf(page).length > 0,
);

const SUITE = 'llm-gate run --config suite.yaml';
/** What a page takes for granted. Default: a report of the suite in `main/` and in `out/`. */
const EARLIER = {
  'docs/agents.md': 'llm-gate trace --input traces.json --out main',
  'docs/telemetry.md': 'llm-gate evaluate --telemetry calls.jsonl --out main',
  'docs/blocked.md': `${SUITE} --out main; MODEL=gpt-5.4 ${SUITE} --baseline main/report.json --policy cost.yaml --out out; true`,
  'docs/laptop.md': 'git init -qb main && git add . && git -c user.name=t -c user.email=t@example.com commit -qm base',
};
/** The commands that are shown because they give a no-go. */
const NO_GO = /MODEL=gpt-5.4 |--replay/;

const calls = jsonl(
  times(400, (n) => ({
    timestamp: new Date(Date.now() - n * 1_800_000).toISOString(),
    route: '/chat',
    version: `v${1 + (n % 2)}`,
    status: 'ok',
    latency_ms: 500 + (n % 7),
    cost_usd: 0.001,
    prompt: `How long does refund ${n} take?`,
    response: 'A refund takes 30 days.',
    contexts: ['A refund takes 30 days.'],
  })),
);

async function openProject() {
  const project = workspace({
    'bin/llm-gate': `#!/bin/sh\nexec node "${ROOT}dist/cli.js" "$@"\n`,
    'suite.yaml': `models: [{ id: agent, provider: module, module: examples/own-agent/agent.mjs }]
route: /chat
cases:
  - { id: where, question: Where is order 12?, expected_keywords: [on its way] }
  - { id: missing, question: Where is order 13?, expected_keywords: [lost] }
  - { id: refund, question: Please refund order 17., expected_keywords: [refunded] }`,
    'gate.yaml': 'global: { max_error_rate: 50% }',
    'tasks.yaml': 'global: { min_success_rate: 90% }',
    'cost.yaml': 'significance: false\nglobal: { regression: { avg_cost_usd: 10% } }',
    'promptfooconfig.yaml':
      'prompts: [Hello]\nproviders: [echo]\ntests: [{ assert: [{ type: contains, value: Hello }] }]',
    '.env': 'SHOP=test\n',
    'calls.jsonl': calls,
    'last-week.jsonl': calls,
    'logs/calls.jsonl': calls,
    'exports/calls.json.gz': gzipSync(calls),
    'spans.jsonl': jsonl([request([span(1, chat())])]),
    'traces.json': read('examples/agent-trace/before.json'),
  });
  chmodSync(project.path('bin/llm-gate'), 0o755);
  cpSync(join(ROOT, 'examples'), project.path('examples'), { recursive: true });
  symlinkSync(join(ROOT, 'dist'), project.path('dist'));
  const env = { PATH: `${project.path('bin')}:${process.env.PATH}`, STAND_IN_PORT: String(await freePort()) };
  const shell = (line, folder = '.') =>
    new Promise((resolve) =>
      execFile('sh', ['-c', line], { cwd: project.path(folder), env }, (error, stdout, stderr) =>
        resolve({ code: error?.code ?? 0, stdout, stderr }),
      ),
    );
  return { ...project, shell };
}

test.each(PAGES)('the commands of %s work', async (page) => {
  const { shell, write, read: readBack } = await openProject();
  const commands = commandsOf(page);
  if (EARLIER[page] || commands.some(({ line }) => / (main|out)\/report/.test(line)))
    expect(await shell(EARLIER[page] ?? `${SUITE} --out main && cp -r main out`)).toMatchObject({ code: 0 });
  let last = {};
  for (const { folder, line } of commands) {
    if (line.includes('calibrate')) write('answers.csv', labelled(readBack('answers.csv')));
    // `--watch` never ends, and has tests of its own.
    const ran = await shell(line.replace(' --watch', ''), folder);
    expect({ line, ...ran }).toMatchObject({ line, code: NO_GO.test(line) ? 1 : 0 });
    if (line.includes('--replay')) last = ran;
  }
  if (page !== 'docs/replay.md') return;
  const shown = read('README.md').match(/(?<=^> )\S.*/gm);
  expect(shown.length).toBeGreaterThan(3);
  for (const line of shown) expect(last.stdout).toContain(line);
});

/** As a user would fill in the column. */
function labelled(csv) {
  const [header, ...rows] = csv.trim().split(/\r?\n/);
  const column = header.split(',').indexOf('label');
  return [
    header,
    ...rows.map((row, n) =>
      row
        .split(',')
        .with(column, n ? 'yes' : 'no')
        .join(','),
    ),
  ].join('\n');
}
