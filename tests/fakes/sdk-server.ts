// Answers the vendors' own SDKs. The first part of the path says how the call goes.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

const PIECES = ['Thirty', ' days', '.'];
export const ANSWER = PIECES.join('');
/** These send the start of a stream. It then goes silent, closes, loses its socket or reports an error. */
const BROKEN = ['stall', 'cut', 'reset', 'error'];

function chat(mode, { model, messages, stream }) {
  const isCall = mode === 'tools' && messages.at(-1).role !== 'tool';
  const head = { id: 'chatcmpl-1', created: 1, model, service_tier: mode === 'priority' ? mode : 'default' };
  const usage = { prompt_tokens: 1000, completion_tokens: 100, total_tokens: 1100 };
  const tool_calls = [{ index: 0, id: 'c1', type: 'function', function: { name: 'clock', arguments: '{}' } }];
  const finish_reason = isCall ? 'tool_calls' : mode === 'filter' ? 'content_filter' : 'stop';
  if (!stream) {
    const message = { role: 'assistant', ...(isCall ? { content: null, tool_calls } : { content: ANSWER }) };
    return { ...head, object: 'chat.completion', choices: [{ index: 0, message, finish_reason }], usage };
  }
  const chunk = (choices, more) => ({ ...head, object: 'chat.completion.chunk', choices, ...more });
  const deltas = isCall ? [{ tool_calls }] : PIECES.map((content) => ({ content }));
  return {
    start: deltas.map((delta) => chunk([{ index: 0, delta: { role: 'assistant', ...delta } }])),
    end: [chunk([{ index: 0, delta: {}, finish_reason }]), chunk([], { usage }), '[DONE]'],
    error: { error: { message: 'Overloaded', type: 'server_error' } },
  };
}

function responses(mode, { model, stream }) {
  const text = { type: 'output_text', text: ANSWER, annotations: [] };
  const content = [mode === 'refuse' ? { type: 'refusal', refusal: 'No.' } : text];
  const item = { id: 'm1', type: 'message', role: 'assistant', status: 'completed', content };
  const search = { id: 's1', type: 'web_search_call', status: 'completed', action: { type: 'search', query: 'q' } };
  const head = { id: 'resp_1', object: 'response', created_at: 1, model };
  const whole = {
    ...head,
    status: 'completed',
    output: mode === 'search' ? [search, item] : [item],
    usage: { input_tokens: 1000, output_tokens: 100 },
    ...(mode === 'filter' && { status: 'incomplete', incomplete_details: { reason: 'content_filter' } }),
  };
  const place = { item_id: 'm1', output_index: 0, content_index: 0 };
  const start = [
    { type: 'response.created', response: { ...head, status: 'in_progress', output: [] } },
    { type: 'response.output_item.added', output_index: 0, item: { ...item, content: [] } },
    { type: 'response.content_part.added', ...place, part: { ...text, text: '' } },
    ...PIECES.map((delta) => ({ type: 'response.output_text.delta', ...place, delta })),
  ];
  const end = [
    { type: 'response.output_item.done', output_index: 0, item },
    { type: 'response.completed', response: whole },
  ];
  return stream ? { start, end, error: { type: 'error', code: 'server_error', message: 'Overloaded' } } : whole;
}

function messages(mode, { model, messages: turns, stream }) {
  const isCall = mode === 'tools' && !JSON.stringify(turns).includes('tool_result');
  const head = { id: 'msg_1', type: 'message', role: 'assistant', model };
  const use = { type: 'tool_use', id: 't1', name: 'clock', input: {} };
  const stop_reason = isCall ? 'tool_use' : ({ refuse: 'refusal', pause: 'pause_turn' }[mode] ?? 'end_turn');
  const usage = { input_tokens: 1000, output_tokens: 100 };
  if (!stream) return { ...head, content: [isCall ? use : { type: 'text', text: ANSWER }], stop_reason, usage };
  const deltas = isCall ? [] : PIECES.map((text) => ({ type: 'text_delta', text }));
  return {
    start: [
      { type: 'message_start', message: { ...head, content: [], usage: { ...usage, output_tokens: 1 } } },
      { type: 'content_block_start', index: 0, content_block: isCall ? use : { type: 'text', text: '' } },
      ...deltas.map((delta) => ({ type: 'content_block_delta', index: 0, delta })),
    ],
    end: [
      { type: 'content_block_stop', index: 0 },
      { type: 'message_delta', delta: { stop_reason }, usage: { output_tokens: 100 } },
      { type: 'message_stop' },
    ],
    error: { type: 'error', error: { type: 'overloaded_error', message: 'Overloaded' } },
  };
}

const embeddings = (_, { model }) => ({
  object: 'list',
  model,
  data: [{ index: 0, embedding: [1, 0] }],
  usage: { prompt_tokens: 1000 },
});

export async function startSdkServer() {
  const server = createServer(async (request, response) => {
    const body = JSON.parse(Buffer.concat(await request.toArray()).toString());
    const path = request.url.split('?')[0].split('/');
    const mode = path[1];
    const api = { completions: chat, responses, messages, embeddings }[path.at(-1)];
    const reply = mode === 'down' ? { error: { message: 'Down', type: 'server_error' } } : api(mode, body);
    const type = reply.start ? 'text/event-stream' : 'application/json';
    response.writeHead(mode === 'down' ? 500 : 200, { 'content-type': type });
    if (!reply.start) {
      const text = JSON.stringify(reply);
      return response.end(mode === 'json' ? text.replace(ANSWER, '{\\"days\\":30}') : text);
    }
    const rest = mode === 'error' ? [reply.error] : BROKEN.includes(mode) ? [] : reply.end;
    for (const event of [...reply.start, ...rest]) {
      const data = JSON.stringify(event).replace(/^"(.*)"$/, '$1');
      const json = data.replace('"Thirty"', '"{\\"days\\""').replace('" days"', '":30"').replace('"."', '"}"');
      response.write(`${event.type ? `event: ${event.type}\n` : ''}data: ${mode === 'json' ? json : data}\n\n`);
      await sleep(1);
    }
    if (mode === 'reset') response.destroy();
    else if (mode !== 'stall') response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { origin: `http://127.0.0.1:${server.address().port}`, close: () => server.close().closeAllConnections() };
}
