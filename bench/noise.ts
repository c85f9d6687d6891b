// How often the gate blocks, with and without a real regression.
// Usage: npm run bench bench/noise.ts [trials] [a pattern for the names of the cases]
import { blockedShare, SCENARIOS } from './noise-model.ts';

const trials = Number(process.argv[2] ?? 1000);
const wanted = new RegExp(process.argv[3] ?? '');
const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

console.log(`${trials} seeded trials a case`);
for (const [index, scenario] of SCENARIOS.entries()) {
  const { name, target } = scenario;
  if (!wanted.test(name)) continue;
  const blocked = blockedShare(scenario, trials, index + 1);
  const met = 'atMost' in target ? blocked <= target.atMost : blocked >= target.atLeast;
  const goal = 'atMost' in target ? `at most ${percent(target.atMost)}` : `at least ${percent(target.atLeast)}`;
  console.log(`${percent(blocked).padStart(6)}  ${name} (${goal}${met ? '' : ', MISSED'})`);
  if (!met) process.exitCode = 1;
}

const unseen = { name: 'nothing changed, 10% drift, no history, latency blocks', traffic: { drift: 0.1 } };
if (wanted.test(unseen.name)) {
  console.log(`${percent(blockedShare(unseen, trials, SCENARIOS.length + 1)).padStart(6)}  ${unseen.name}`);
}
