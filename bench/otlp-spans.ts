// Generated OTLP traces, each a request that made one model call.
import { randomBytes } from 'node:crypto';
import type { Pair, Request, Span } from '../packages/node/src/records/testing/encode-otlp.ts';

const text = (key: string, stringValue: string): Pair => ({ key, value: { stringValue } });
const count = (key: string, value: number): Pair => ({ key, value: { intValue: String(value) } });

/** Only what the gate reads. It is the hard case, since it has the most spans for each byte. */
export function bareTrace(index: number): [call: Span, root: Span] {
  // Real ids are random, and so do not compress.
  const ids = randomBytes(32).toString('hex');
  const [traceId, root, spanId] = [ids.slice(0, 32), ids.slice(32, 48), ids.slice(48)];
  const start = 1_772_323_200_000_000_000n + BigInt(index) * 10_000_019n;
  const times = { startTimeUnixNano: `${start}`, endTimeUnixNano: `${start + BigInt(3e8 + ((index * 7919) % 9e8))}` };
  const attributes = [
    text('gen_ai.operation.name', 'chat'),
    text('gen_ai.request.model', 'gpt-4o-mini'),
    count('gen_ai.usage.input_tokens', 200 + (index % 977)),
    count('gen_ai.usage.output_tokens', 20 + (index % 131)),
  ];
  return [
    { traceId, spanId, parentSpanId: root, name: 'chat gpt-4o-mini', ...times, attributes },
    { traceId, spanId: root, name: 'POST', ...times, attributes: [text('http.route', `/route-${index % 5}`)] },
  ];
}

/** With the attributes that OpenAI and HTTP instrumentations write by default, which include no text. */
export function usualTrace(index: number): Span[] {
  const [call, root] = bareTrace(index);
  call.attributes.push(
    text('gen_ai.system', 'openai'),
    text('server.address', 'api.openai.com'),
    { key: 'gen_ai.request.temperature', value: { doubleValue: 0.2 } },
    text('gen_ai.response.model', 'gpt-4o-mini-2024-07-18'),
    { key: 'gen_ai.response.finish_reasons', value: { arrayValue: { values: [{ stringValue: 'stop' }] } } },
    text('gen_ai.response.id', `chatcmpl-${call.traceId.slice(3)}`),
  );
  root.attributes.push(
    text('http.request.method', 'POST'),
    text('url.scheme', 'https'),
    text('url.path', `/route-${index % 5}`),
    count('server.port', 443),
    text('client.address', `10.0.${index % 251}.${index % 241}`),
    text('user_agent.original', 'python-httpx/0.28.1'),
    count('http.response.status_code', 200),
  );
  return [
    { ...call, kind: 3, status: {} },
    { ...root, kind: 2, status: {} },
  ];
}

export function requestOf(spans: Span[]): Request {
  return { resourceSpans: [{ resource: { attributes: [text('service.name', 'shop')] }, scopeSpans: [{ spans }] }] };
}
