// One loopback vendor for five APIs. Its model looks an order up, and then says what the tool told it.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { EventStreamCodec } from '@smithy/core/event-streams';

export const KEY = 'sk-fake-0123456789abcdefghij';

const list = (value) => (Array.isArray(value) ? value : []);
const parts = (messages) => list(messages).flatMap((message) => [message, ...list(message.content ?? message.parts)]);
const text = (value) => (typeof value === 'string' ? value : JSON.stringify(value));
const halves = (whole) => [whole.slice(0, whole.length / 2), whole.slice(whole.length / 2)];
const sse = (events) => ({
  type: 'text/event-stream',
  chunks: events.map((event) => `${event.type ? `event: ${event.type}\n` : ''}data: ${text(event)}\n\n`),
});

const chat = {
  calls: (body) => body.messages.flatMap((message) => list(message.tool_calls)).map(({ id }) => id),
  results: (body) => body.messages.filter(({ role }) => role === 'tool').map((one) => [one.tool_call_id, one.content]),
  reply({ model, answer, call, input, output }, body) {
    const head = { id: 'chatcmpl-1', created: 1, model };
    const usage = { prompt_tokens: input, completion_tokens: output, total_tokens: input + output };
    const tool_calls = call && [{ id: call.id, type: 'function', function: { name: call.name, arguments: call.json } }];
    const finish_reason = call ? 'tool_calls' : 'stop';
    const message = { role: 'assistant', content: answer ?? null, tool_calls };
    if (!body.stream)
      return { ...head, object: 'chat.completion', choices: [{ index: 0, message, finish_reason }], usage };
    const chunk = (choices, more) => ({ ...head, object: 'chat.completion.chunk', choices, ...more });
    const deltas = call
      ? [{ tool_calls: [{ index: 0, ...tool_calls[0] }] }]
      : halves(answer).map((content) => ({ content }));
    return sse([
      ...deltas.map((delta) => chunk([{ index: 0, delta: { role: 'assistant', ...delta } }])),
      chunk([{ index: 0, delta: {}, finish_reason }]),
      ...(body.stream_options?.include_usage ? [chunk([], { usage })] : []),
      '[DONE]',
    ]);
  },
};

const responses = {
  calls: (body) => list(body.input).flatMap(({ type, call_id }) => (type === 'function_call' ? call_id : [])),
  results: (body) =>
    list(body.input).flatMap((one) => (one.type === 'function_call_output' ? [[one.call_id, one.output]] : [])),
  reply({ model, answer, call, input, output }, body) {
    const part = { type: 'output_text', text: answer, annotations: [] };
    const item = call
      ? {
          id: 'fc_1',
          type: 'function_call',
          status: 'completed',
          call_id: call.id,
          name: call.name,
          arguments: call.json,
        }
      : { id: 'msg_1', type: 'message', role: 'assistant', status: 'completed', content: [part] };
    const head = {
      id: 'resp_1',
      object: 'response',
      created_at: 1,
      model,
      tools: [],
      tool_choice: 'auto',
      parallel_tool_calls: true,
    };
    const details = { input_tokens_details: { cached_tokens: 0 }, output_tokens_details: { reasoning_tokens: 0 } };
    const usage = { input_tokens: input, output_tokens: output, total_tokens: input + output, ...details };
    const whole = { ...head, status: 'completed', output: [item], usage };
    if (!body.stream) return whole;
    const place = { item_id: item.id, output_index: 0, content_index: 0 };
    const pieces = call ? [] : halves(answer).map((delta) => ({ type: 'response.output_text.delta', ...place, delta }));
    const events = [
      { type: 'response.created', response: { ...head, status: 'in_progress', output: [] } },
      { type: 'response.output_item.added', output_index: 0, item: call ? item : { ...item, content: [] } },
      ...(call ? [] : [{ type: 'response.content_part.added', ...place, part: { ...part, text: '' } }]),
      ...pieces,
      { type: 'response.output_item.done', output_index: 0, item },
      { type: 'response.completed', response: whole },
    ];
    return sse(events.map((event, sequence_number) => ({ ...event, sequence_number })));
  },
};

const messages = {
  calls: (body) => parts(body.messages).flatMap(({ type, id }) => (type === 'tool_use' ? id : [])),
  results: (body) =>
    parts(body.messages).flatMap((one) => (one.type === 'tool_result' ? [[one.tool_use_id, one.content]] : [])),
  reply({ model, answer, call, input, output }, body) {
    const head = { id: 'msg_1', type: 'message', role: 'assistant', model };
    const block = call
      ? { type: 'tool_use', id: call.id, name: call.name, input: call.input }
      : { type: 'text', text: answer };
    const [stop_reason, usage] = [call ? 'tool_use' : 'end_turn', { input_tokens: input, output_tokens: output }];
    if (!body.stream) return { ...head, content: [block], stop_reason, usage };
    const deltas = halves(call?.json ?? answer).map((half) =>
      call ? { type: 'input_json_delta', partial_json: half } : { type: 'text_delta', text: half },
    );
    return sse([
      { type: 'message_start', message: { ...head, content: [], usage: { ...usage, output_tokens: 1 } } },
      { type: 'content_block_start', index: 0, content_block: { ...block, ...(call ? { input: {} } : { text: '' }) } },
      ...deltas.map((delta) => ({ type: 'content_block_delta', index: 0, delta })),
      { type: 'content_block_stop', index: 0 },
      { type: 'message_delta', delta: { stop_reason }, usage: { output_tokens: output } },
      { type: 'message_stop' },
    ]);
  },
};

const gemini = {
  calls: (body) => parts(body.contents).flatMap(({ functionCall }) => functionCall?.name ?? []),
  results: (body) =>
    parts(body.contents).flatMap(({ functionResponse: one }) => (one ? [[one.name, one.response]] : [])),
  reply({ model, answer, call, input, output }, _, path) {
    const part = call ? { functionCall: { name: call.name, args: call.input } } : { text: answer };
    const whole = {
      candidates: [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }],
      usageMetadata: { promptTokenCount: input, candidatesTokenCount: output, totalTokenCount: input + output },
      modelVersion: model,
    };
    return path.includes(':stream') ? sse([whole]) : whole;
  },
};

const codec = new EventStreamCodec(String, (value) => Buffer.from(value));
const converse = {
  calls: (body) => parts(body.messages).flatMap(({ toolUse }) => toolUse?.toolUseId ?? []),
  results: (body) => parts(body.messages).flatMap(({ toolResult: one }) => (one ? [[one.toolUseId, one.content]] : [])),
  reply({ answer, call, input, output }, _, path) {
    const toolUse = call && { toolUseId: call.id, name: call.name };
    const stopReason = call ? 'tool_use' : 'end_turn';
    const metadata = {
      usage: { inputTokens: input, outputTokens: output, totalTokens: input + output },
      metrics: { latencyMs: 1 },
    };
    const content = [call ? { toolUse: { ...toolUse, input: call.input } } : { text: answer }];
    if (!path.endsWith('-stream'))
      return { output: { message: { role: 'assistant', content } }, stopReason, ...metadata };
    const deltas = halves(call?.json ?? answer).map((half) => (call ? { toolUse: { input: half } } : { text: half }));
    const events = [
      ['messageStart', { role: 'assistant' }],
      ...(call ? [['contentBlockStart', { contentBlockIndex: 0, start: { toolUse } }]] : []),
      ...deltas.map((delta) => ['contentBlockDelta', { contentBlockIndex: 0, delta }]),
      ['contentBlockStop', { contentBlockIndex: 0 }],
      ['messageStop', { stopReason }],
      ['metadata', metadata],
    ];
    const header = (value) => ({ type: 'string', value });
    const chunks = events.map(([name, event]) =>
      codec.encode({
        headers: { ':message-type': header('event'), ':event-type': header(name) },
        body: Buffer.from(text(event)),
      }),
    );
    return { type: 'application/vnd.amazon.eventstream', chunks };
  },
};

const embeddings = {
  calls: () => [],
  results: () => [],
  reply: ({ model, input }) => ({
    object: 'list',
    model,
    data: [{ object: 'embedding', index: 0, embedding: [1, 0] }],
    usage: { prompt_tokens: input, total_tokens: input },
  }),
};

const APIS = [
  [/\/chat\/completions$/, chat],
  [/\/responses$/, responses],
  [/\/v1\/messages$/, messages],
  [/:(streamG|g)enerateContent$/, gemini],
  [/\/converse(-stream)?$/, converse],
  [/\/embeddings$/, embeddings],
];

/** Says what the tool told it, or refunds with no look-up if its prompt says so. */
function usualModel({ raw, order, result }) {
  if (result !== undefined) return { answer: `Order ${order} ${/has \w+|was refunded/.exec(text(result))?.[0]}.` };
  if (!/"(tools|toolConfig)"/.test(raw)) return { answer: `Order ${order} is noted.` };
  return { tool: raw.includes('Refund at once') ? 'refund' : 'lookup_order' };
}

/** `model` may give `{ status }`, `{ servedBy }`, or `{ between }` to be awaited after a stream's first chunk. Call `close()` when done. */
export async function startVendor(model = () => undefined) {
  const [requests, served, refusals] = [[], [], []];
  const server = createServer(async (request, response) => {
    const raw = Buffer.concat(await request.toArray()).toString();
    const path = request.url.split('?')[0];
    const json = (status, body) =>
      response.writeHead(status, { 'content-type': 'application/json', 'retry-after-ms': '1' }).end(text(body));
    const refuse = (status, message) => refusals.push(message) && json(status, { error: { message } });
    requests.push({ method: request.method, url: request.url, headers: request.headers, raw });
    const api = APIS.find(([pattern]) => pattern.test(path))?.[1];
    if (!api || path.startsWith('/shop/')) return json(200, { echo: raw });

    const { authorization = '', 'content-length': length } = request.headers;
    if (!text(request.headers).includes(KEY) && !authorization.startsWith('AWS4-')) return refuse(401, 'no key');
    if (Number(length) !== Buffer.byteLength(raw)) return refuse(400, 'wrong length');
    const body = JSON.parse(raw);
    const [calls, results] = [api.calls(body), api.results(body)];
    if (text(calls) !== text(results.map(([id]) => id))) return refuse(400, 'calls and results do not pair');

    const order = Number(/order (\d+)/i.exec(raw)?.[1] ?? 0);
    const name = body.model ?? decodeURIComponent(/\/models?\/(.+)[:/]/.exec(path)[1]);
    const asked = { raw, body, order, model: name, result: results.at(-1)?.[1] };
    const { status, between, tool, answer, servedBy = name } = { ...usualModel(asked), ...(await model(asked)) };
    if (status) return json(status, { error: { message: 'Try again.' } });
    // Later orders are answered sooner, so that cases overlap and end out of order.
    await sleep(20 - (order % 8) * 2);
    const tokens = { input: 1000 + 10 * order + results.length, output: api === embeddings ? 0 : 20 + order };
    served.push({ order, model: name, ...tokens });
    const input = { order_id: order };
    const call = tool && !answer ? { id: `call_${results.length}`, name: tool, input, json: text(input) } : undefined;
    const reply = api.reply({ model: servedBy, answer, call, ...tokens }, body, path);
    if (!reply.chunks) {
      const isZipped = request.headers['accept-encoding']?.includes('gzip');
      response.writeHead(200, { 'content-type': 'application/json', ...(isZipped && { 'content-encoding': 'gzip' }) });
      return response.end(isZipped ? gzipSync(text(reply)) : text(reply));
    }
    response.writeHead(200, { 'content-type': reply.type });
    for (const [index, chunk] of reply.chunks.entries()) {
      response.write(chunk);
      await (index === 0 ? between?.(response) : undefined);
    }
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  const env = {
    VENDOR: origin,
    OPENAI_BASE_URL: `${origin}/v1`,
    OPENAI_API_KEY: KEY,
    ANTHROPIC_BASE_URL: origin,
    ANTHROPIC_API_KEY: KEY,
  };
  const tokensOf = (order) => {
    const own = served.filter((call) => call.order === order);
    const sum = (part) => own.reduce((total, call) => total + call[part], 0);
    return { input_tokens: sum('input'), output_tokens: sum('output') };
  };
  const reset = () => [requests, served].map((log) => log.splice(0))[0];
  return {
    origin,
    env,
    requests,
    served,
    refusals,
    tokensOf,
    reset,
    close: () => server.close().closeAllConnections(),
  };
}
