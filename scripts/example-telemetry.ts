// Writes the synthetic traffic of examples/telemetry. In the candidate, more of /chat goes to the dearer model.
import { writeFileSync } from 'node:fs';
import { randomLcg, randomLogNormal } from 'd3-random';

const MODELS = {
  'gpt-6-luna': { usdPerMillion: { input: 0.1, output: 0.5 }, slowness: 1 },
  'gpt-6-sol': { usdPerMillion: { input: 2, output: 10 }, slowness: 1.1 },
};

const ROUTES = [
  { route: '/chat', requests: 300, latency: 850, input: 900, output: 220 },
  { route: '/search', requests: 200, latency: 320, input: 350, output: 60 },
  { route: '/summarize', requests: 100, latency: 1700, input: 3200, output: 380 },
];

function write(file: string, seed: number, largeModelShare: Record<string, number>): void {
  const random = randomLcg(seed);
  const around = (median: number): number => Math.round(randomLogNormal.source(random)(Math.log(median), 0.3)());
  const lines = ROUTES.flatMap(({ route, requests, latency, input, output }) =>
    Array.from({ length: requests }, () => {
      const model = random() < (largeModelShare[route] ?? 0) ? 'gpt-6-sol' : 'gpt-6-luna';
      const { usdPerMillion, slowness } = MODELS[model];
      const call = { route, model, latency_ms: around(latency * slowness) };
      if (random() < 0.01) return { ...call, status: 'error', error_type: 'rate_limit' };
      const [input_tokens, output_tokens] = [around(input), around(output)];
      const cost = (input_tokens * usdPerMillion.input + output_tokens * usdPerMillion.output) / 1e6;
      return { ...call, status: 'success', input_tokens, output_tokens, cost_usd: Number(cost.toFixed(6)) };
    }),
  );
  writeFileSync(`examples/telemetry/${file}`, lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
}

write('baseline.jsonl', 1, { '/chat': 0.2, '/summarize': 1 });
write('unchanged.jsonl', 3, { '/chat': 0.2, '/summarize': 1 });
write('candidate.jsonl', 2, { '/chat': 0.55, '/summarize': 1 });
