// How often a suite is blocked, with and without a real change.
// Usage: npm run bench bench/suite-noise.ts [trials] [a pattern for the names of the rows]

import { SUITE_SCENARIOS, simulateSuite } from './suite-model.ts';

const trials = Number(process.argv[2] ?? 1000);
const wanted = new RegExp(process.argv[3] ?? '');
const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

console.log(`${trials} seeded trials a row`);
for (const [index, scenario] of SUITE_SCENARIOS.entries()) {
  const { name, target } = scenario;
  if (!wanted.test(name)) continue;
  const { blocked, warned, named, calls } = await simulateSuite(scenario, trials, index + 1);
  const [least, most] = target.blocked;
  const met =
    blocked >= least &&
    blocked <= most &&
    named >= (target.named ?? 0) &&
    warned <= (target.warned ?? 1) &&
    calls <= (target.calls ?? calls);
  const figures = `${percent(blocked)} blocked, ${percent(warned)} warned, ${percent(named)} named a spell, ${calls.toFixed(2)} × the calls`;
  console.log(`${name}: ${figures}${met ? '' : ' (MISSED)'}`);
  if (!met) process.exitCode = 1;
}
