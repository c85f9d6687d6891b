// How often the gate blocks, with and without a real regression. Usage: npm run bench bench/noise.ts [trials]
import { blockedShare, SCENARIOS } from './noise-model.ts';

const trials = Number(process.argv[2] ?? 1000);
const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

const rows = SCENARIOS.map((scenario, index) => {
  const { name, target } = scenario;
  const blocked = blockedShare(scenario, trials, index + 1);
  const met = 'atMost' in target ? blocked <= target.atMost : blocked >= target.atLeast;
  const wanted = 'atMost' in target ? `at most ${percent(target.atMost)}` : `at least ${percent(target.atLeast)}`;
  return { case: name, blocked: percent(blocked), target: wanted, met };
});
const unseenDrift = blockedShare({ name: '', traffic: { drift: 0.1 } }, trials, SCENARIOS.length + 1);

console.log(`${trials} seeded trials a case`);
console.table(rows);
console.log(`With 10% drift and no history, ${percent(unseenDrift)} of unchanged runs are blocked.`);
process.exitCode = rows.every(({ met }) => met) ? 0 : 1;
