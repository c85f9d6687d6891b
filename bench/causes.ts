// How often the search names the edit that broke a case, through the whole engine and a loopback model that is as noisy as a real one.
//   npm run -s bench bench/causes.ts [TRIALS=200] [FILE]
// FILE has recorded trials, as { base, size, threshold?, models: { [name]: scores[case][trial] } }. Without it, the noise is simulated.
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import type { Report } from '@llm-gate/core/report';
import { runSuite } from '@llm-gate/node/commands/run-suite';
import { randomLcg } from 'd3-random';

const [LINES, EDITS, BROKEN_CASES, BASE_RUNS, TRIALS_A_SUITE] = [24, 8, 3, 3, 10];
/** How often a broken case passes anyway. */
const LUCK = 0.05;
const TARGETS = { named: 0.9, harmless: 0.02, calls: 60 };

const [trials = '200', file] = process.argv.slice(2);
const random = randomLcg(0.28);
const shuffled = <T>(items: T[]): T[] =>
  items
    .map((item) => ({ item, place: random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

function passRates(): { rates: number[]; size: number } {
  if (!file) return { rates: upTo(200).map((one) => (one % 4 === 0 ? random() : 0.98)), size: 50 };
  const { base, size, threshold = 1, models } = JSON.parse(readFileSync(file, 'utf8'));
  return {
    size,
    rates: models[base].map((scores: number[]) => scores.filter((score) => score >= threshold).length / scores.length),
  };
}
const { rates, size } = passRates();

const editOf = (line: number): string => `Rule ${line} was rewritten.`;
let harm: { cases: number[]; edits: string[] } = { cases: [], edits: [] };
const model = createServer(async (request, response) => {
  const prompt = JSON.stringify(await json(request));
  const one = Number(/Case (\d+)/.exec(prompt)?.[1]);
  const isBroken = harm.cases.includes(one) && harm.edits.every((edit) => prompt.includes(edit));
  const content = random() < (isBroken ? LUCK : (rates[one] ?? 0)) ? 'right' : 'wrong';
  const reply = {
    choices: [{ message: { content }, finish_reason: 'stop' }],
    usage: { prompt_tokens: 9, completion_tokens: 1 },
  };
  response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(reply));
}).listen(0, '127.0.0.1');
await once(model, 'listening');

const folder = mkdtempSync(join(tmpdir(), 'llm-gate-bench-'));
function run(cases: number[], edited: number[], baseline?: Report): Promise<Report> {
  const config = join(folder, 'suite.json');
  const suite = {
    models: [
      {
        id: 'm',
        provider: 'openai_compatible',
        base_url: `http://127.0.0.1:${(model.address() as AddressInfo).port}/v1`,
      },
    ],
    prompt: `${upTo(LINES)
      .map((line) => (edited.includes(line) ? editOf(line) : `Rule ${line} holds.`))
      .join('\n')}\n{{question}}`,
    evaluators: [{ type: 'contains', value: 'right' }],
    cases: cases.map((one) => ({ id: `${one}`, question: `Case ${one}` })),
  };
  writeFileSync(config, JSON.stringify(suite));
  return runSuite({ config, baseline, record: edited.length === 0, concurrency: 1, env: {} });
}

const SITUATIONS = { 'one harmful edit': 1, 'two that harm only together': 2 };
const outcomes = new Map(
  Object.keys(SITUATIONS).map((name) => [name, [] as { right: number; isWrong: boolean; calls: number }[]]),
);
for (let suite = 0; suite < Number(trials) / TRIALS_A_SUITE; suite++) {
  const cases = shuffled(upTo(rates.length)).slice(0, size);
  let baseline: Report | undefined;
  for (const _ of upTo(BASE_RUNS)) baseline = await run(cases, [], baseline);
  for (const _ of upTo(TRIALS_A_SUITE)) {
    for (const [name, count] of Object.entries(SITUATIONS)) {
      const edited = shuffled(upTo(LINES)).slice(0, EDITS);
      // Any case that usually passes may break, and not only a steady one.
      const hurt = shuffled(cases.filter((one) => (rates[one] ?? 0) >= 0.8)).slice(0, BROKEN_CASES);
      harm = { cases: hurt, edits: edited.slice(0, count).map(editOf) };
      const { decision, causes = [], reruns, cases: results = [] } = await run(cases, edited, baseline);
      if (decision === 'go') continue;
      const named = new Set(causes.map(({ added = '' }) => added));
      const settling = results.reduce(
        (sum, result) => sum + (result.reruns?.alone?.length ?? 0) + (result.reruns?.rounds?.length ?? 0),
        0,
      );
      const right = harm.edits.filter((edit) => named.has(edit)).length;
      outcomes.get(name)?.push({ right, isWrong: named.size > right, calls: (reruns?.calls ?? 0) - settling });
    }
  }
}

for (const [name, count] of Object.entries(SITUATIONS)) {
  const blocked = outcomes.get(name) ?? [];
  const share = (isOne: (outcome: (typeof blocked)[number]) => boolean): number =>
    blocked.filter(isOne).length / blocked.length;
  const [named, some, harmless] = [
    share(({ right }) => right === count),
    share(({ right }) => right > 0),
    share(({ isWrong }) => isWrong),
  ];
  const calls = blocked.map((one) => one.calls).sort((a, b) => a - b)[blocked.length >> 1] ?? 0;
  const isMissed = count === 1 && !(named >= TARGETS.named && harmless <= TARGETS.harmless && calls <= TARGETS.calls);
  const percent = (value: number): string => `${(100 * value).toFixed(1)}%`;
  console.log(
    `${name}: ${blocked.length} of ${trials} blocked; named in ${percent(named)}${count > 1 ? `, one or both in ${percent(some)}` : ''}; ` +
      `a harmless one in ${percent(harmless)}; median ${calls} calls${isMissed ? ' MISSED' : ''}`,
  );
  if (isMissed) process.exitCode = 1;
}
model.close().closeAllConnections();
rmSync(folder, { recursive: true });
