import { closeSync, openSync, writeSync } from 'node:fs';
import { randomLcg, randomLogNormal } from 'd3-random';

const ROUTES = ['/answer-routed', '/conversation-turn', '/search', '/summarize', '/classify'];
const START = Date.UTC(2026, 2, 25);

/** Writes pieces until `piece` gives none. It is told how many bytes there are so far. */
function writePieces(path: string, piece: (index: number, bytes: number) => string | undefined): void {
  const file = openSync(path, 'w');
  let [pending, written] = ['', 0];
  for (let index = 0; ; index += 1) {
    const text = piece(index, written + pending.length);
    pending += text ?? '';
    if (text !== undefined && pending.length < 1 << 20) continue;
    written += writeSync(file, pending);
    pending = '';
    if (text === undefined) break;
  }
  closeSync(file);
}

/** llmscope's fields in its own order, spaced as Python writes them. */
export function writeLlmscope(path: string, records: number): void {
  const random = randomLcg(1);
  const latency = randomLogNormal.source(random)(6.5, 0.5);
  writePieces(path, (index) => {
    if (index === records) return undefined;
    const failed = random() < 0.02;
    const [model, tier] = random() < 0.7 ? ['gpt-4o-mini', 'cheap'] : ['gpt-4o', 'expensive'];
    const [input, output] = failed ? [0, 0] : [50 + Math.floor(random() * 900), 20 + Math.floor(random() * 400)];
    const record = {
      schema_version: '0.1.0',
      request_id: `${index.toString(16).padStart(8, '0')}-e5f6-4a7b-8c9d-0e1f2a3b4c5d`,
      tenant_id: `tenant-${index % 20}`,
      route: ROUTES[Math.floor(random() * ROUTES.length)],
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
    return `${JSON.stringify(record, null, 1).replace(/,\n/g, ',').replace(/\n ?/g, '')}\n`;
  });
}

/** Traces of a request and the model call inside it, as a collector's lines or as one document. Gives the calls. */
export function writeOtlp(path: string, bytes: number, layout: 'lines' | 'document'): number {
  const random = randomLcg(2);
  const text = (key: string, stringValue: string): object => ({ key, value: { stringValue } });
  const count = (key: string, value: number): object => ({ key, value: { intValue: String(Math.floor(value)) } });
  const spansOf = (trace: number): string => {
    const start = BigInt(START + trace * 50) * 1_000_000n;
    const idOf = (n: number): string => (trace * 2 + n).toString(16).padStart(16, '0');
    const shared = {
      traceId: (trace + 1).toString(16).padStart(32, '0'),
      startTimeUnixNano: String(start),
      endTimeUnixNano: String(start + BigInt(Math.floor(2e8 + random() * 1e9))),
      status: {},
    };
    const route = [text('http.route', ROUTES[trace % ROUTES.length] ?? ''), text('http.request.method', 'POST')];
    const call = [
      text('gen_ai.operation.name', 'chat'),
      text('gen_ai.provider.name', 'openai'),
      text('gen_ai.request.model', 'gpt-4o-mini'),
      count('gen_ai.usage.input_tokens', 50 + random() * 900),
      count('gen_ai.usage.output_tokens', 20 + random() * 400),
    ];
    return JSON.stringify([
      { ...shared, spanId: idOf(2), parentSpanId: idOf(1), name: 'chat gpt-4o-mini', kind: 3, attributes: call },
      { ...shared, spanId: idOf(1), name: 'POST', kind: 2, attributes: route },
    ]).slice(1, -1);
  };

  const resource = JSON.stringify({ attributes: [text('service.name', 'shop')] });
  const [opening, closing] = [`{"resourceSpans":[{"resource":${resource},"scopeSpans":[{"spans":[`, ']}]}]}\n'];
  let [traces, isClosed] = [0, false];
  writePieces(path, (index, written) => {
    if (isClosed) return undefined;
    isClosed = written >= bytes;
    if (isClosed) return closing;
    traces += 1;
    const before = layout === 'lines' && index % 100 === 0 ? closing + opening : ',';
    return (index === 0 ? opening : before) + spansOf(index);
  });
  return traces;
}
