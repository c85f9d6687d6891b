// One table of faults, run through every entry point. None of them may give a go that was not measured.
import { runStep } from '../fakes/github/runner.ts';
import { startGitHub } from '../fakes/github/server.ts';
import { workspace } from '../support/workspace.ts';
import { ANSWERED, ORIGINS, outcomeOf, projectOf } from './situations.ts';

const [GO, NO_GO, REFUSED] = [0, 1, 2];

const SILENT_JUDGE = {
  judge: { provider: 'mock', mock_response: 'I would rather not say.' },
  evaluators: [{ type: 'rubric', value: 'Is polite.' }],
};

/** Each has the exit code and a part of the message, for `all` origins or for one. */
const FAULTS = {
  'no fault': { all: [GO, /Go/] },
  'no data': { answers: [], all: [REFUSED, /empty|no cases|there are none/] },
  'an outage': {
    answers: ANSWERED.map(({ id }) => ({ id })),
    all: [NO_GO, /None of the 12 \w+ succeeded/],
    suite: [NO_GO, /4 cases got no usable answer/],
    saved: [NO_GO, /12 cases with no saved answer/],
  },
  'a silent judge': {
    scoring: SILENT_JUDGE,
    all: [NO_GO, /0 of \d+ answers got a verdict/],
    memory: [REFUSED, /calls a model/],
  },
  'a failed required evaluator': {
    scoring: { evaluators: [{ type: 'forbidden_terms', value: ['refunds'], required: true }] },
    all: [NO_GO, /required evaluator/],
  },
  'a baseline with warnings': { isBaselineFlawed: true, all: [GO, /Baseline: /] },
  'a bad option': { hasBadOption: true, all: [REFUSED, /must be|is invalid|Write one of/] },
};

const flagOf = (option) => `--${option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
const printed = ({ code, stdout, stderr }) => ({ code, said: stdout + stderr });
const inside = (project, paths) =>
  Object.fromEntries(Object.entries(paths).map(([name, path]) => [name, project.path(path)]));

let github;
beforeAll(async () => {
  github = await startGitHub();
});
afterAll(() => github.close());

async function step(project, inputs) {
  const quiet = { baseline: 'none', comment: 'never', 'upload-artifact': false };
  const done = await runStep(github, github.push(), { ...quiet, ...inputs }, { checkout: project });
  const code = { go: GO, 'no-go': NO_GO, error: REFUSED }[done.outputs.decision];
  expect(done.code).toBe(Number(code !== GO));
  return { code, said: done.log + done.summary };
}

describe.each(Object.entries(FAULTS))('%s', (_, fault) => {
  const expectOf = (...entries) => {
    const [code, message] = entries.map((entry) => fault[entry]).find(Boolean) ?? fault.all;
    return { code, said: expect.stringMatching(message) };
  };

  describe.each(Object.entries(ORIGINS))('in %s', (origin, { call, options, commands, baseline, badOption }) => {
    const shared = { policy: 'gate.json', ...(fault.isBaselineFlawed && { baseline }) };
    const bad = fault.hasBadOption ? Object.fromEntries([badOption]) : {};
    const flags = Object.entries({ ...shared, ...bad }).map(([name, value]) => `${flagOf(name)}=${value}`);

    test.each(commands)('through llm-gate %s', async (...command) => {
      const project = projectOf(origin, fault);
      const words = command.filter((word) => typeof word === 'string');
      const gated = await project.cli([...words, ...flags, '--out', 'out']);
      expect(printed(gated)).toEqual(expectOf(origin));
      expect((await project.cli(['report', 'out/report.json'])).code).toBe(gated.code);
    });

    test(`through ${call}`, async () => {
      const paths = inside(projectOf(origin, fault), { ...options, ...shared });
      expect(await outcomeOf((library) => library[call]({ ...paths, ...bad, env: {} }))).toEqual(expectOf(origin));
    });

    test('through the Action', async () => {
      const inputs = { ...options, ...shared, ...(fault.hasBadOption && { 'fail-on': 'sometimes' }) };
      expect(await step(projectOf(origin, fault), inputs)).toEqual(expectOf(origin));
    });
  });

  test('through evaluateObservations', async () => {
    const { read } = projectOf('telemetry', fault);
    const recordsIn = (file) => JSON.parse(`[${read(file).trim().replaceAll('\n', ',')}]`);
    const options = {
      policy: JSON.parse(read('gate.json')),
      baseline: fault.isBaselineFlawed && recordsIn('earlier.jsonl'),
      route: fault.hasBadOption ? 7 : undefined,
    };
    const gating = ({ evaluateObservations }) =>
      evaluateObservations(recordsIn('input.jsonl'), { ...options, baseline: options.baseline || undefined });
    expect(await outcomeOf(gating)).toEqual(expectOf('memory'));
  });

  test('through merge, from shards of telemetry', async () => {
    const project = projectOf('telemetry', fault);
    const flags = ['--policy=gate.json', ...(fault.isBaselineFlawed ? ['--baseline=earlier.jsonl'] : [])];
    for (const shard of [1, 2]) {
      await project.cli([
        'evaluate',
        '--telemetry=input.jsonl',
        ...flags,
        `--shard=${shard}/2`,
        `--out=shards/${shard}`,
      ]);
    }
    const merged = await project.cli(['merge', 'shards', '--content-mode', fault.hasBadOption ? 'none' : 'full']);
    expect(printed(merged)).toEqual(expectOf('telemetry'));
  });

  // Shards of a suite are compared with a report, which has no warnings of its own to pass on.
  if (fault.isBaselineFlawed) return;

  test('through merge, mergeReports and the Action, from shards', async () => {
    const project = projectOf('suite', fault);
    for (const shard of [1, 2]) {
      await project.cli([
        'run',
        '--config=suite.json',
        '--policy=gate.json',
        `--shard=${shard}/2`,
        `--out=shards/${shard}`,
      ]);
    }
    const contentMode = fault.hasBadOption ? 'none' : 'full';
    const outcomes = [
      printed(await project.cli(['merge', 'shards', '--content-mode', contentMode])),
      await outcomeOf(({ mergeReports }) => mergeReports({ reports: [project.path('shards')], contentMode })),
      await step(project, { report: 'shards', 'content-mode': contentMode }),
    ];
    const expected = fault.answers?.length === 0 ? { code: REFUSED, said: expect.any(String) } : expectOf('suite');
    expect(outcomes).toEqual([expected, expected, expected]);
  });
});

test.each([
  ['init --telemetry empty.jsonl'],
  ['validate --dataset empty.jsonl'],
  ['harvest --telemetry empty.jsonl --dataset cases.jsonl'],
  ['export-otel --input empty.jsonl --out spans.json'],
])('with no data, llm-gate %s is refused', async (command) => {
  const done = await workspace({ 'empty.jsonl': '' }).cli(command.split(' '));
  expect(printed(done)).toEqual({ code: REFUSED, said: expect.stringContaining('empty.jsonl: the file is empty') });
});
