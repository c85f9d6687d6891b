import { closeSync, openSync, writeSync } from 'node:fs';
import { randomLcg, randomLogNormal } from 'd3-random';

const ROUTES = ['/answer-routed', '/conversation-turn', '/search', '/summarize', '/classify'];
const BATCH = 2000;
const START = Date.UTC(2026, 2, 25);

type Call = Record<string, unknown>;

/** Spaced as Python writes them. */
const jsonLineOf = (call: Call): string =>
  `${JSON.stringify(call, null, 1).replace(/,\n/g, ',').replace(/\n ?/g, '')}\n`;

const csvLineOf = (cells: unknown[]): string => `${cells.join(',')}\r\n`;

/** llmscope's fields in its own order, as CSV if the path ends so. The same arguments give the same calls. */
export function writeLlmscope(path: string, records: number, { routes = 5, tenants = 20 } = {}): void {
  const random = randomLcg(1);
  const latency = randomLogNormal.source(random)(6.5, 0.5);
  const lineOf = (index: number): string => {
    const failed = random() < 0.02;
    const [model, tier] = random() < 0.7 ? ['gpt-4o-mini', 'cheap'] : ['gpt-4o', 'expensive'];
    const [input, output] = failed ? [0, 0] : [50 + Math.floor(random() * 900), 20 + Math.floor(random() * 400)];
    const route = Math.floor(random() * routes);
    const record = {
      schema_version: '0.1.0',
      request_id: `${index.toString(16).padStart(8, '0')}-e5f6-4a7b-8c9d-0e1f2a3b4c5d`,
      tenant_id: `tenant-${index % tenants}`,
      route: ROUTES[route] ?? `/route-${route}`,
      provider_selected: 'openai',
      model_selected: model,
      model_tier: tier,
      routing_decision: tier,
      tokens_in: input,
      tokens_out: output,
      tokens_total: input + output,
      estimated_cost_usd: Number(((input * 0.15 + output * 0.6) / 1e6).toFixed(8)),
      cost_source: failed ? 'degraded_unknown' : 'estimated_local_snapshot',
      latency_ms: Number(latency().toFixed(2)),
      status: failed ? 'error' : 'success',
      cache_hit: false,
      error_type: failed ? 'timeout' : null,
      timestamp: new Date(START + index * 50).toISOString(),
      provider: 'openai',
      model,
      schema_valid: true,
    };
    if (!path.endsWith('.csv')) return jsonLineOf(record);
    return (index === 0 ? csvLineOf(Object.keys(record)) : '') + csvLineOf(Object.values(record));
  };
  const file = openSync(path, 'w');
  for (let first = 0; first < records; first += BATCH) {
    writeSync(file, Array.from({ length: Math.min(BATCH, records - first) }, (_, at) => lineOf(first + at)).join(''));
  }
  closeSync(file);
}
