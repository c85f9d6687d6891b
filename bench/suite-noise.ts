import type { SuiteFigures } from './suite-model.ts';
// How often a suite is blocked, with and without a real change. Usage: npm run bench bench/suite-noise.ts [trials]
import { SUITE_SCENARIOS, simulateSuites } from './suite-model.ts';

const trials = Number(process.argv[2] ?? 1000);
const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

console.log(`${trials} seeded trials a row`);
const figures = await simulateSuites(SUITE_SCENARIOS, trials, 1);
for (const [index, { name, target }] of SUITE_SCENARIOS.entries()) {
  const { blocked, warned, calls } = figures[index] as SuiteFigures;
  const met = 'atMost' in target ? blocked <= target.atMost : blocked >= target.atLeast;
  console.log(
    `${name}: ${percent(blocked)} blocked${met ? '' : ' (off target)'}, ${percent(warned)} warned, ${calls.toFixed(2)} × the calls`,
  );
  if (!met) process.exitCode = 1;
}
