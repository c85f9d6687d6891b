// How often the gate blocks, with and without a real regression.
// Usage: npm run bench bench/noise.ts [trials] [a pattern for the names of the cases]
import { blockedShares, SCENARIOS } from './noise-model.ts';

const trials = Number(process.argv[2] ?? 1000);
const wanted = new RegExp(process.argv[3] ?? '');
const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

console.log(`${trials} seeded trials a case`);
const scenarios = SCENARIOS.filter(({ name }) => wanted.test(name));
const shares = blockedShares(scenarios, trials);
for (const [index, { name, target }] of scenarios.entries()) {
  const blocked = shares[index] as number;
  const met = !target || ('atMost' in target ? blocked <= target.atMost : blocked >= target.atLeast);
  console.log(`${percent(blocked).padStart(6)}  ${name}${met ? '' : ' (MISSED)'}`);
  if (!met) process.exitCode = 1;
}
