// What applications do with the real SDKs, each with the one record that the tracer must make of it.

import { createOpenAI } from '@ai-sdk/openai';
import Anthropic from '@anthropic-ai/sdk';
import { embed, generateObject, generateText, stepCountIs, streamObject, streamText, tool } from 'ai';
import OpenAI from 'openai';
import { z } from 'zod';
import { ANSWER } from '../fakes/sdk-server.ts';

const messages = [{ role: 'user', content: 'How long?' }];
const STREAM = { stream: true };

const answered = { status: 'success', prompt: 'How long?', response: ANSWER, input_tokens: 1000, output_tokens: 100 };
const streamed = { ...answered, hasTtft: true };
const twice = { ...answered, input_tokens: 2000, output_tokens: 200 };
const left = { status: 'success', output_tokens: undefined, cost_usd: undefined };
const failed = (error_type) => ({ status: 'error', error_type });
/** gpt-4o costs $2.50 and $10 a million tokens, $4.25 and $17 with priority, and a cent for a search. */
const costing = (cost_usd) => ({ ...answered, cost_usd });

async function drain(stream, onEach = () => {}) {
  let count = 0;
  for await (const _ of await stream) if (onEach(++count) === 'leave') break;
  return count;
}
const leave = (stream, after) => drain(stream, (count) => count === after && 'leave');

/** Aborts once `count` events have come, as a deadline or a user would. */
function abortAt(count, call, then = undefined) {
  const controller = new AbortController();
  return drain(call(controller.signal), (seen) => seen === count && (controller.abort() ?? then));
}

/** Each situation is a name, the record, and a function of `wrap` that gives what the application saw. */
export function situations(origin) {
  const client = (mode) => ({ baseURL: `${origin}/${mode}`, apiKey: 'none', maxRetries: 0 });
  const using = (resourceOf, request) => (wrap, mode, method, more, signal) =>
    wrap((body) => resourceOf(client(mode))[method](body, { signal }))({ ...request, ...more });
  const gpt = using((at) => new OpenAI(at).chat.completions, { model: 'gpt-4o', messages });
  const responses = using((at) => new OpenAI(at).responses, { model: 'gpt-4o', input: 'How long?' });
  const claude = using((at) => new Anthropic(at).beta.messages, {
    model: 'claude-haiku-4-5',
    max_tokens: 99,
    messages,
  });
  const vercel = (wrap, mode, call, more, api = 'chat') => {
    const model = createOpenAI(client(mode))[api]('gpt-4o');
    return wrap(call)({ model, prompt: 'How long?', maxRetries: 0, onError() {}, ...more });
  };
  const inside = (wrap) => (fn) => wrap((body) => fn(body).withResponse());

  const noon = () => 'noon';
  const schema = { type: 'object', properties: {} };
  const gptTools = { tools: [{ type: 'function', function: { name: 'clock', parameters: schema, function: noon } }] };
  const claudeTools = { tools: [{ name: 'clock', input_schema: schema, run: noon, parse: (input) => input }] };
  const aiTools = {
    tools: { clock: tool({ inputSchema: z.object({}), execute: noon }) },
    stopWhen: stepCountIs(3),
  };
  const object = { schema: z.object({ days: z.number() }) };
  const asJson = { ...answered, response: '{"days":30}' };

  const streams = Object.entries({ chat: gpt, responses, anthropic: claude }).flatMap(([api, call]) => [
    [`${api}: reply`, answered, async (w) => (await call(w, 'ok', 'create')).id],
    [`${api}: 500`, failed('InternalServerError'), (w) => call(w, 'down', 'create')],
    [`${api}: withResponse inside`, answered, async (w) => (await call(inside(w), 'ok', 'create')).data.id],
    [
      `${api}: withResponse inside, streamed`,
      streamed,
      async (w) => drain((await call(inside(w), 'ok', 'create', STREAM)).data),
    ],
    [`${api}: stream`, streamed, (w) => drain(call(w, 'ok', 'create', STREAM))],
    [`${api}: stream cut off`, failed('invalid_reply'), (w) => drain(call(w, 'cut', 'create', STREAM))],
    [`${api}: stream with an error`, { status: 'error' }, (w) => drain(call(w, 'error', 'create', STREAM))],
    [
      `${api}: stream aborted`,
      failed('cancelled'),
      (w) => abortAt(3, (signal) => call(w, 'stall', 'create', STREAM, signal)).then(noon),
    ],
    [
      `${api}: stream aborted and left`,
      failed('cancelled'),
      (w) => abortAt(3, (signal) => call(w, 'stall', 'create', STREAM, signal), 'leave'),
    ],
    [`${api}: stream left`, left, (w) => leave(call(w, 'stall', 'create', STREAM), 3)],
    [`${api}: helper`, streamed, (w) => call(w, 'ok', 'stream').done()],
    [`${api}: helper 500`, failed('InternalServerError'), (w) => call(w, 'down', 'stream').done()],
    [`${api}: helper cut off`, { status: 'error' }, (w) => call(w, 'cut', 'stream').done()],
    [
      `${api}: helper aborted`,
      failed('cancelled'),
      (w) => abortAt(3, (signal) => call(w, 'stall', 'stream', {}, signal)),
    ],
    [`${api}: helper left`, left, (w) => leave(call(w, 'stall', 'stream'), 3)],
  ]);
  return [
    ...streams,
    ['chat: filtered', failed('refused'), async (w) => (await gpt(w, 'filter', 'create')).id],
    ['chat: priority', costing(0.00595), (w) => drain(gpt(w, 'priority', 'create', STREAM))],
    ['chat: runTools', { ...twice, cost_usd: 0.007 }, (w) => gpt(w, 'tools', 'runTools', gptTools).finalContent()],
    ['chat: runTools, streamed', twice, (w) => gpt(w, 'tools', 'runTools', { ...gptTools, ...STREAM }).finalContent()],
    ['chat: runTools 500', failed('InternalServerError'), (w) => gpt(w, 'down', 'runTools', gptTools).finalContent()],
    ['responses: refusal', failed('refused'), async (w) => (await responses(w, 'refuse', 'create')).id],
    ['responses: filtered', failed('refused'), async (w) => (await responses(w, 'filter', 'create')).id],
    ['responses: search', costing(0.0135), async (w) => (await responses(w, 'search', 'create')).id],
    ['anthropic: refusal', failed('refused'), async (w) => (await claude(w, 'refuse', 'create')).id],
    ['anthropic: paused turn', answered, async (w) => (await claude(w, 'pause', 'create')).id],
    ['anthropic: toolRunner awaited', twice, async (w) => (await claude(w, 'tools', 'toolRunner', claudeTools)).id],
    [
      'anthropic: toolRunner, streamed',
      twice,
      async (w) => (await claude(w, 'tools', 'toolRunner', { ...claudeTools, ...STREAM }).runUntilDone()).id,
    ],
    [
      'anthropic: toolRunner 500',
      failed('InternalServerError'),
      (w) => claude(w, 'down', 'toolRunner', claudeTools).runUntilDone(),
    ],
    [
      'ai: generateText',
      { ...costing(0.0035), model: 'gpt-4o' },
      async (w) => (await vercel(w, 'ok', generateText)).text,
    ],
    ['ai: generateText with tools', twice, async (w) => (await vercel(w, 'tools', generateText, aiTools)).text],
    ['ai: generateText filtered', failed('refused'), async (w) => (await vercel(w, 'filter', generateText)).text],
    ['ai: generateText 500', failed('AI_APICallError'), (w) => vercel(w, 'down', generateText)],
    ['ai: priority', costing(0.00595), async (w) => (await vercel(w, 'priority', generateText)).text],
    ['ai: search', costing(0.0135), async (w) => (await vercel(w, 'search', generateText, {}, 'responses')).text],
    ['ai: generateObject', asJson, async (w) => (await vercel(w, 'json', generateObject, object)).object],
    ['ai: streamObject', asJson, (w) => drain(vercel(w, 'json', streamObject, object).partialObjectStream)],
    ['ai: streamText', streamed, (w) => drain(vercel(w, 'ok', streamText).textStream)],
    ['ai: streamText awaited', streamed, (w) => vercel(w, 'ok', streamText).text],
    ['ai: streamText as a response', streamed, (w) => vercel(w, 'ok', streamText).toUIMessageStreamResponse().text()],
    ['ai: streamText with tools', twice, (w) => vercel(w, 'tools', streamText, aiTools).text],
    ['ai: streamText 500', failed('AI_APICallError'), (w) => drain(vercel(w, 'down', streamText).textStream)],
    ...['cut', 'error', 'reset'].map((mode) => [
      `ai: streamText ${mode}`,
      { status: 'error' },
      (w) => drain(vercel(w, mode, streamText).textStream).then(noon),
    ]),
    [
      'ai: streamText aborted',
      failed('cancelled'),
      (w) => abortAt(3, (abortSignal) => vercel(w, 'stall', streamText, { abortSignal }).textStream),
    ],
    ['ai: streamText left', left, (w) => leave(vercel(w, 'stall', streamText).textStream, 2)],
    [
      'ai: embed',
      { status: 'success', input_tokens: 1000, cost_usd: 0.00002 },
      async (w) =>
        (await w(embed)({ model: createOpenAI(client('ok')).embedding('text-embedding-3-small'), value: 'a' }))
          .embedding,
    ],
  ];
}
