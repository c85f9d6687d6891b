// A loopback stand-in for the OpenAI, Anthropic and Gemini APIs. It needs no jest, so a benchmark can run it too.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

/** What the fake saw of one call. */
export interface FakeRequest {
  api: 'openai' | 'anthropic' | 'gemini';
  method: string;
  path: string;
  headers: Record<string, string>;
  body: { model?: string; [field: string]: unknown };
  /** The body as it came, for checking a signature. */
  raw: string;
  /** The text of all messages, system prompt first. */
  prompt: string;
  /** The texts of an embeddings call. */
  texts?: string[];
  /** Counts the calls from 0. */
  index: number;
  /** When it arrived, by `performance.now()`. */
  at: number;
}

/** An answer, which the fake puts in the API's own form, or else a fault. */
export interface FakeReply {
  text?: string;
  toolCalls?: { name: string; arguments: unknown }[];
  finish?: 'truncated' | 'refused';
  /** `input` includes `cached`. `null` leaves the usage out. Defaults to 10 and 5. */
  usage?: { input: number; output: number; cached?: number } | null;
  vectors?: number[][];
  /** Before the reply starts. */
  delayMs?: number;
  /** Between the events of a stream. */
  gapMs?: number;
  status?: number;
  headers?: Record<string, string>;
  /** Sent as it is: text and bytes unchanged, and anything else as JSON. */
  body?: unknown;
  fault?: 'hang' | 'stall' | 'reset' | 'cut-off' | 'no-choices';
}

type Step = FakeReply | string;
/** One reply for every call, a list whose last reply repeats, or a function. */
export type Script = Step | Step[] | ((request: FakeRequest) => Step | Promise<Step>);

/** `url` is the `base_url` for any provider. Call `close()` when done. */
export async function startFakeProvider(script: Script = 'Hello from the fake.') {
  const requests: FakeRequest[] = [];
  let active = 0;
  const server = createServer(async (incoming, response) => {
    const chunks = [];
    for await (const chunk of incoming) chunks.push(chunk);
    const request = describe(incoming, Buffer.concat(chunks).toString(), requests.length);
    requests.push(request);
    fake.mostAtOnce = Math.max(fake.mostAtOnce, ++active);
    response.on('close', () => active--);
    const steps = [typeof fake.script === 'function' ? await fake.script(request) : fake.script].flat();
    const step = steps[Math.min(request.index, steps.length - 1)];
    await respond(request, typeof step === 'string' ? { text: step } : step, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  const close = async () => {
    server.close().closeAllConnections();
    await once(server, 'close');
  };
  const fake = { origin, url: `${origin}/v1`, requests, script, mostAtOnce: 0, openCalls: () => active, close };
  return fake;
}

function describe({ url: path, method, headers }, raw, index): FakeRequest {
  const body = JSON.parse(raw || '{}');
  const api = path.includes('/models/') ? 'gemini' : path.endsWith('/messages') ? 'anthropic' : 'openai';
  const textOf = (turn) => turn?.content ?? turn?.parts?.[0]?.text ?? turn;
  const turns = [body.system ?? body.systemInstruction ?? [], body.messages ?? body.contents ?? []].flat();
  const texts = /embed/i.test(path) ? (body.input ?? body.requests?.map(({ content }) => textOf(content))) : undefined;
  return {
    api,
    method,
    path,
    headers,
    body,
    raw,
    prompt: turns.map(textOf).join('\n'),
    texts,
    index,
    at: performance.now(),
  };
}

async function respond(request, reply, response) {
  if (reply.delayMs) await sleep(reply.delayMs);
  if (reply.fault === 'hang') return;
  if (reply.fault === 'reset') return response.destroy();

  const { status = 200, fault } = reply;
  const answer = { text: '', toolCalls: [], usage: { input: 10, output: 5 }, ...reply, model: request.body.model };
  const format = FORMATS[request.api];
  const streamed = (request.body.stream || request.path.includes('alt=sse')) && status === 200 && !('body' in reply);
  const type = streamed ? 'text/event-stream' : 'application/json';
  response.writeHead(status, { 'content-type': type, ...reply.headers });

  if (reply.body instanceof Uint8Array) return writeInPieces(response, reply.body);
  let pieces;
  if (streamed) {
    pieces = format.events(answer).map((event) => `data: ${JSON.stringify(event)}\n\n`);
    if (request.api === 'openai') pieces.push('data: [DONE]\n\n');
  } else {
    const usual = status >= 300 ? { error: { message: `Fake error ${status}` } } : undefined;
    const body = reply.body ?? usual ?? (request.texts ? embeddings(request, answer) : format.whole(answer));
    const text =
      typeof body === 'string' ? body : JSON.stringify(fault === 'no-choices' ? { ...body, ...format.none } : body);
    pieces = fault ? [text.slice(0, text.length / 2), text.slice(text.length / 2)] : [text];
  }
  if (fault === 'cut-off' || fault === 'stall')
    pieces = pieces.slice(0, streamed && request.api === 'anthropic' ? 3 : 1);
  const last = fault === 'stall' ? undefined : pieces.pop();
  for (const piece of pieces) {
    response.write(piece);
    if (reply.gapMs) await sleep(reply.gapMs);
  }
  if (last !== undefined) response.end(last);
}

/** No piece ends where a frame does. */
async function writeInPieces(response, bytes) {
  for (let at = 0; at < bytes.length; at += 97)
    await new Promise((done) => response.write(bytes.subarray(at, at + 97), done));
  response.end();
}

/** Unless it is told otherwise, the fake embeds a text as its counts of the letters a to z. */
function embeddings({ api, texts }, { vectors, usage }) {
  const letters = (text) => [...'abcdefghijklmnopqrstuvwxyz'].map((one) => text.toLowerCase().split(one).length - 1);
  const all = vectors ?? texts.map(letters);
  if (api === 'gemini') return { embeddings: all.map((values) => ({ values })) };
  return {
    data: all.map((embedding, index) => ({ index, embedding })),
    usage: usage && { prompt_tokens: usage.input },
  };
}

const halves = (text) => [text.slice(0, text.length / 2), text.slice(text.length / 2)];

const openai = {
  none: { choices: [] },
  whole: ({ text, toolCalls, finish, usage, model }) => ({
    object: 'chat.completion',
    model,
    choices: [
      {
        index: 0,
        message: {
          role: 'assistant',
          content: finish === 'refused' ? null : text || null,
          refusal: finish === 'refused' ? text || 'I cannot help with that.' : null,
          tool_calls: toolCalls.map(({ name, arguments: input }) => ({
            type: 'function',
            function: { name, arguments: JSON.stringify(input) },
          })),
        },
        finish_reason: finish === 'truncated' ? 'length' : toolCalls.length ? 'tool_calls' : 'stop',
      },
    ],
    usage: usage && {
      prompt_tokens: usage.input,
      completion_tokens: usage.output,
      prompt_tokens_details: { cached_tokens: usage.cached },
    },
  }),
  events(answer) {
    const { choices, usage, model } = openai.whole(answer);
    const [{ message, finish_reason }] = choices;
    const chunk = (choices, rest) => ({ object: 'chat.completion.chunk', model, choices, ...rest });
    const deltas = [
      ...halves(message.content ?? '').map((content) => ({ content })),
      { refusal: message.refusal },
      ...message.tool_calls.flatMap(({ function: { name, arguments: json } }, index) =>
        halves(json).map((half, at) => ({
          tool_calls: [{ index, function: { name: at ? null : name, arguments: half } }],
        })),
      ),
    ];
    return [
      ...deltas.map((delta) => chunk([{ index: 0, delta, finish_reason: null }], { usage: null })),
      chunk([{ index: 0, delta: {}, finish_reason }]),
      chunk([], { usage }),
    ];
  },
};

const anthropic = {
  none: { content: [] },
  whole: ({ text, toolCalls, finish, usage, model }) => ({
    type: 'message',
    model,
    content: [
      { type: 'text', text },
      ...toolCalls.map(({ name, arguments: input }) => ({ type: 'tool_use', name, input })),
    ],
    stop_reason:
      { truncated: 'max_tokens', refused: 'refusal' }[finish] ?? (toolCalls.length ? 'tool_use' : 'end_turn'),
    usage: usage && {
      input_tokens: usage.input - (usage.cached ?? 0),
      cache_read_input_tokens: usage.cached,
      output_tokens: usage.output,
    },
  }),
  events(answer) {
    const { content, stop_reason, usage, ...message } = anthropic.whole(answer);
    const blocks = content.flatMap(({ type, text, name, input }, index) => [
      { type: 'content_block_start', index, content_block: name ? { type, name, input: {} } : { type, text: '' } },
      ...halves(text ?? JSON.stringify(input)).map((half) => ({
        type: 'content_block_delta',
        index,
        delta: name ? { type: 'input_json_delta', partial_json: half } : { type: 'text_delta', text: half },
      })),
      { type: 'content_block_stop', index },
    ]);
    return [
      { type: 'message_start', message: { ...message, content: [], usage: usage && { ...usage, output_tokens: 1 } } },
      ...blocks,
      {
        type: 'message_delta',
        delta: { stop_reason },
        usage: usage && { input_tokens: null, output_tokens: usage.output_tokens },
      },
      { type: 'message_stop' },
    ];
  },
};

const gemini = {
  none: { candidates: [] },
  whole: ({ text, toolCalls, finish, usage }) => ({
    candidates: [
      {
        content: {
          parts: [{ text }, ...toolCalls.map(({ name, arguments: args }) => ({ functionCall: { name, args } }))],
        },
        finishReason: { truncated: 'MAX_TOKENS', refused: 'SAFETY' }[finish] ?? 'STOP',
      },
    ],
    usageMetadata: usage && {
      promptTokenCount: usage.input,
      candidatesTokenCount: usage.output,
      cachedContentTokenCount: usage.cached,
    },
  }),
  events(answer) {
    const [first, rest] = halves(answer.text);
    return [{ candidates: [{ content: { parts: [{ text: first }] } }] }, gemini.whole({ ...answer, text: rest })];
  },
};

export const FORMATS = { openai, anthropic, gemini };
