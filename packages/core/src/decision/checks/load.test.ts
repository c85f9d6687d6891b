import { parsePolicy } from '../../policy/parse.ts';
import { checkOf } from '../../testing/gating.ts';
import { decide } from '../decide.ts';

const STEADY = { global: { regression: { p95_latency_ms: '20%' } } };
const LIMITED = { global: { max_p95_latency_ms: 500 } };

const at = (load) => () => load;
/** A run that starts at 4 and doubles. */
const growing = (index) => Math.min(32, 2 ** Math.floor(Math.log2(index + 4)));
/** One that goes back to 4 once it has found that 16 is too many. */
const retreating = (index) => (index < 20 ? growing(index) : 4);
const flat = (ms) => () => ms;
const queueing = (ms) => (load) => ms * Math.max(1, load / 4);

function reportOf(policy, [loadOf, latencyOf], baseline?) {
  const measured = Array.from({ length: 80 }, (_, index) => {
    const [id, load] = [`c${index}`, loadOf(index)];
    const latency_ms = latencyOf(load ?? 4, index) + (index % 5);
    const observation = {
      labels: { model: 'm' },
      case_id: id,
      status: 'success',
      latency_ms,
      measures: { passed: 1, scored: 1 },
    };
    return { id, model: 'm', status: 'passed', scores: {}, load, latency_ms, observations: [observation] };
  });
  const context = { baseline: baseline && { name: 'main', data: reportOf(policy, baseline) } };
  return decide(
    { origin: 'suite', contentMode: 'full', measured },
    { policy: parsePolicy(policy, 'gate.yaml') },
    context,
  );
}

const verdictOf = (...input) => {
  const { status, improved } = checkOf(reportOf(...input), 'p95_latency_ms');
  return improved ? 'improved' : status;
};

test.each([
  ['a rise that a higher concurrency explains', [at(16), queueing(100)], [at(4), queueing(100)], 'warn'],
  ['a rise that is more than it could explain', [at(16), flat(900)], [at(4), flat(100)], 'fail'],
  ['a rise at the same concurrency', [at(16), flat(200)], [at(16), flat(100)], 'fail'],
  ["the run's own trial of a higher load", [retreating, queueing(100)], [at(4), queueing(100)], 'warn'],
  ['the same against a baseline that names no load', [retreating, queueing(100)], [at(undefined), flat(100)], 'warn'],
  ['a rise at every load of a growing run', [growing, flat(200)], [at(4), flat(100)], 'fail'],
  ['the same where a rate limit held the baseline back', [growing, flat(200)], [at(2), flat(100)], 'fail'],
  [
    'a rise in the last cases of two runs that grew alike',
    [growing, (_, index) => (index > 40 ? 300 : 100)],
    [growing, flat(100)],
    'fail',
  ],
  ['a rise that a lower concurrency could hide', [at(4), flat(400)], [at(16), queueing(100)], 'warn'],
  ['a fall that a lower concurrency explains', [at(4), queueing(100)], [at(16), queueing(100)], 'pass'],
  ['no change from a baseline that grew and was no slower', [at(4), flat(100)], [growing, flat(100)], 'pass'],
  ['a fall from such a baseline', [at(4), flat(100)], [growing, flat(300)], 'improved'],
])('%s', (_, run, baseline, verdict) => expect(verdictOf(STEADY, run, baseline)).toBe(verdict));

test('a limit holds at any load', () => expect(verdictOf(LIMITED, [retreating, queueing(200)])).toBe('fail'));

test('the warning names the load and the remedy', () => {
  const { message } = checkOf(reportOf(STEADY, [at(16), queueing(100)], [at(4), queueing(100)]), 'p95_latency_ms');
  expect(message).toMatch(
    /this run made up to 16 calls at once and the baseline fewer. Give both the same concurrency/,
  );
});
