// How often `preference` blocks a suite of 50 cases, with and without a real change.
// Usage: npm run bench bench/preference.ts [trials] [a pattern for the names of the rows]

import { PREFERENCE_SCENARIOS, simulatePreference } from './preference-model.ts';

const trials = Number(process.argv[2] ?? 1000);
const wanted = new RegExp(process.argv[3] ?? '');
const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

console.log(`${trials} seeded trials a row`);
for (const [index, scenario] of PREFERENCE_SCENARIOS.entries()) {
  const { name, target: [least, most] = [0, 1] } = scenario;
  if (!wanted.test(name)) continue;
  const { blocked, swayed, wins, losses } = await simulatePreference(scenario, trials, index + 1);
  const met = blocked >= least && blocked <= most;
  const figures = `${percent(blocked)} blocked, ${wins.toFixed(1)} wins, ${losses.toFixed(1)} losses, ${percent(swayed)} swayed by the order`;
  console.log(`${name}: ${figures}${met ? '' : ' (MISSED)'}`);
  if (!met) process.exitCode = 1;
}
