// A quick form of bench/noise.ts, which runs 1,000 trials a case and holds each to its target exactly.
import { SCENARIOS } from '../bench/noise-model.ts';
import { runNode } from './support/workspace.ts';

const TRIALS = 40;
/** A trial of 200 routes takes as long as forty others, so those rows are the benchmark's alone. */
const QUICK = SCENARIOS.filter(({ traffic, target }) => target && traffic?.routes !== 200);

let shares;
beforeAll(async () => {
  // Arithmetic is seven times slower inside jest's sandbox.
  const script = `
    import { blockedShares } from './bench/noise-model.ts';
    console.log(JSON.stringify(blockedShares(${JSON.stringify(QUICK)}, ${TRIALS})));`;
  const { stdout } = await runNode(['--conditions=llm-gate-source', '--import=tsx', '--input-type=module'], {
    input: script,
  });
  shares = JSON.parse(stdout);
}, 240_000);

test.each(QUICK)('$name', (scenario) => {
  const blocked = shares[QUICK.indexOf(scenario)];
  const { atMost, atLeast } = scenario.target;
  const target = atMost ?? atLeast;
  // So few trials measure a share only to within about two standard errors.
  const margin = 2 * Math.sqrt((target * (1 - target)) / TRIALS);
  if (atMost) expect(blocked).toBeLessThanOrEqual(atMost + margin);
  else expect(blocked).toBeGreaterThanOrEqual(atLeast - margin);
});
