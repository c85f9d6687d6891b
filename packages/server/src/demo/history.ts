import { createHash } from 'node:crypto';
import { decide } from '@llm-gate/core/decision';
import { summarizeObservations } from '@llm-gate/core/measure';
import { parsePolicy } from '@llm-gate/core/policy';
import { asBaseline, type Evidence, type Report } from '@llm-gate/core/report';
import { randomLcg } from 'd3-random';
import { type Condition, HEALTHY, inventCall } from './calls.ts';
import { DEMO_ROUTES, SHOP } from './projects.ts';

const POLICY = `
global:
  max_p95_latency_ms: 2500
  max_error_rate: 0.05
  regression: { p95_latency_ms: 15%, error_rate: 0.02 }
`;

const CHANGES: [branch: string, change?: Partial<Condition>][] = [
  ['main'],
  ['shorter-prompt', { slowdown: 0.9 }],
  ['main', { slowdown: 0.9 }],
  ['rerank-everything', { slowdown: 1.8 }],
  ['rerank-everything', { slowdown: 1.25 }],
  ['rerank-everything', { slowdown: 0.92 }],
  ['main', { slowdown: 0.92 }],
  ['drop-retries', { slowdown: 0.9, errorRate: 0.09 }],
  ['cache-lookups', { slowdown: 0.8 }],
  ['main', { slowdown: 0.8 }],
  ['longer-context', { slowdown: 1.15 }],
  ['longer-context', { slowdown: 0.85 }],
  ['main', { slowdown: 0.85 }],
  ['tidy-prompts', { slowdown: 0.84 }],
  ['main', { slowdown: 0.84 }],
];

/** Made-up traffic, put through the real gate. Oldest first. */
export function inventHistory(): { branch: string; report: Report }[] {
  const random = randomLcg(0.7);
  const policy = parsePolicy(POLICY, 'gate.yaml');
  const routes = DEMO_ROUTES.filter(({ project }) => project === SHOP);
  let main: Report | undefined;
  return CHANGES.map(([branch, change], index) => {
    const calls = routes.flatMap((demo) =>
      Array.from({ length: 400 }, () => inventCall(demo, { ...HEALTHY, ...change }, random)),
    );
    const evidence: Evidence = {
      origin: 'telemetry',
      name: 'Synthetic traffic',
      contentMode: 'metadata-only',
      measured: summarizeObservations(calls),
      provenance: { commit: createHash('sha1').update(`synthetic ${index}`).digest('hex') },
    };
    const report = decide(evidence, { policy }, { baseline: main && asBaseline(main, 'main') });
    if (branch === 'main') main = report;
    return { branch, report };
  });
}
