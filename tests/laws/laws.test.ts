// The four laws of a verdict, for every kind of input and through every front end. docs/architecture.md states them.
import * as fc from 'fast-check';
import { startGitHub } from '../fakes/github/server.ts';
import { times } from '../support/workspace.ts';
import { FRONT_ENDS, projectOf, SOURCES, VERDICTS } from './sources.ts';

const SIZE = 20;
/** The other front ends start a process for each example. */
const EXAMPLES = { library: 6, CLI: 1, Action: 1 };
const LATENCY = { global: { max_p95_latency_ms: 5000 } };

let github;
beforeAll(async () => {
  github = await startGitHub();
});
afterAll(() => github.close());

/** The places of at least `fewest` answers, and never of all. */
const some = (fewest) =>
  fc.shuffledSubarray(
    times(SIZE, (index) => index),
    { minLength: fewest, maxLength: SIZE - 1 },
  );
const answersWith = (places, fault) => times(SIZE, (index) => (places.includes(index) ? fault : {}));

/** Each is a no-go, and so must be each way of losing the measurement that made it one. */
const FAULTS = [
  { subject: 'answers', fault: { isWrong: true }, gap: { isWrong: true, breaksCheck: true } },
  // More than half, which is what an agent's tasks may lose.
  { subject: 'answers', fault: { isWrong: true }, fewest: 11, gap: { isError: true } },
  { subject: 'answers', fault: { isWrong: true }, gap: { isWrong: true }, checksAfter: ['length', 'judge'] },
  {
    subject: 'answers',
    needs: 'tools',
    checks: ['main', 'ban'],
    fault: { refunds: true },
    gap: { hidesTools: true },
  },
  {
    subject: 'latency',
    needs: 'latency',
    policy: LATENCY,
    fault: { isSlow: true },
    fewest: 3,
    gap: { lacksLatency: true },
  },
  { subject: 'errors', fault: { isError: true }, fewest: 11 },
];

/** Terms that nothing in these runs breaks. */
const LAX_TERMS = [
  { subject: 'latency', global: { max_avg_latency_ms: 60_000 } },
  { subject: 'errors', global: { max_error_rate: 1 } },
  { subject: 'answers', global: { min_pass_rate: 0 } },
  { subject: 'other', global: { min_sample_size: 1 } },
  { subject: 'cost', global: { regression: { avg_cost_usd: { tolerance: '10%', severity: 'warn' } } } },
  { subject: 'evaluator', global: {}, check: 'length' },
];

const faultIn = (source, isWanted = () => true) =>
  fc
    .constantFrom(...FAULTS.filter((one) => isWanted(one) && (!one.needs || SOURCES[source].can.includes(one.needs))))
    .chain((one) => some(one.fewest ?? 1).map((places) => ({ policy: {}, checks: ['main'], ...one, places })));

describe.each(Object.keys(FRONT_ENDS))('through the %s', (frontEnd) => {
  const gate = (source, facts) => FRONT_ENDS[frontEnd](source, projectOf(source, facts), github);
  const verdictOf = async (source, facts) => (await gate(source, facts)).verdict;
  const holds = (source, ...parts) =>
    fc.assert(fc.asyncProperty(...parts), {
      numRuns: EXAMPLES[frontEnd],
      // Each pair draws its own examples.
      seed: 10 * Object.keys(FRONT_ENDS).indexOf(frontEnd) + Object.keys(SOURCES).indexOf(source),
      endOnFailure: true,
    });

  describe.each(Object.keys(SOURCES))('for %s', (source) => {
    test('less evidence never helps', () =>
      holds(
        source,
        faultIn(source, ({ gap }) => gap),
        async ({ places, gap, policy, checks, checksAfter = checks }) => {
          const facts = { policy, checks: checksAfter, answers: answersWith(places, gap) };
          expect(await verdictOf(source, facts)).toBe('no-go');
        },
      ));

    test('more terms never help', () =>
      holds(
        source,
        faultIn(source),
        fc.subarray(LAX_TERMS, { minLength: 1 }),
        async ({ subject, places, fault, policy, checks }, terms) => {
          const added = terms.filter((term) => term.subject !== subject);
          const facts = {
            policy: { global: Object.assign({}, policy.global, ...added.map((term) => term.global)) },
            checks: [...checks, ...added.flatMap(({ check }) => check ?? [])],
            answers: answersWith(places, fault),
          };
          expect(await verdictOf(source, facts)).toBe('no-go');
        },
      ));

    test('the same facts give the same verdict', () =>
      holds(source, some(0), fc.option(fc.integer({ min: 1, max: SIZE })), async (places, fewest) => {
        const policy = fewest === null ? {} : { global: { min_pass_rate: fewest / SIZE } };
        const isGo = SIZE - places.length >= (fewest ?? SIZE);
        const answers = answersWith(places, { isWrong: true });
        expect(await verdictOf(source, { policy, answers })).toBe(isGo ? 'go' : 'no-go');
      }));

    test('a certain failure wins over an unknown', () =>
      holds(source, some(1), fc.constantFrom('other', 'judge'), async (places, second) => {
        const facts = {
          policy: { on_partial_data: 'warn', global: { min_scored_rate: 0 } },
          checks: ['main', second],
          answers: answersWith(places, { isWrong: true, breaksOther: true }),
        };
        expect(await gate(source, facts)).toEqual({
          verdict: 'no-go',
          said: expect.stringMatching(`\\b${places.length} (cases? failed|of ${SIZE} answers did not pass)`),
        });
      }));
  });
});

test.each(Object.keys(SOURCES))('with no fault, %s is a go under all the lax terms', async (source) => {
  const policy = { global: Object.assign({}, ...LAX_TERMS.map((term) => term.global)) };
  const checks = ['main', 'other', 'length', ...(SOURCES[source].can.includes('tools') ? ['ban'] : [])];
  const { verdict } = await FRONT_ENDS.library(source, projectOf(source, { policy, checks, answers: answersWith([]) }));
  expect(verdict).toBe('go');
});

test.each(['telemetry', 'suite', 'promptfoo'])('shards of %s, and a cache, change no verdict', (source) =>
  fc.assert(
    fc.asyncProperty(fc.option(faultIn(source)), async (drawn) => {
      const { places = [], fault, policy = {}, checks = ['main'] } = drawn ?? {};
      const project = projectOf(source, { policy, checks, answers: answersWith(places, fault) });
      const run = [
        ...SOURCES[source].command,
        '--policy=gate.json',
        ...(source === 'telemetry' ? [] : ['--cache=cache']),
      ];
      for (const shard of [1, 2]) await project.cli([...run, `--shard=${shard}/2`, `--out=shards/${shard}`]);
      const verdicts = [await project.cli(['merge', 'shards']), await project.cli(run)].map(
        ({ code }) => VERDICTS[code],
      );
      expect(verdicts).toEqual(times(2, () => (drawn ? 'no-go' : 'go')));
    }),
    { numRuns: 2, endOnFailure: true },
  ),
);
