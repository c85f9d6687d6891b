// One loopback server for each vendor's API, which answers 400 to a conversation that the vendor would refuse. It also refuses
// what a vendor would take at a loss, such as its own call sent back without the reasoning that led to it.
import { type FakeReply, type FakeRequest, startFakeProvider } from '../provider.ts';
import { anthropic, anthropicOnVertex } from './anthropic.ts';
import { bedrock, eventStream } from './bedrock.ts';
import { gemini } from './gemini.ts';
import { openai } from './openai.ts';
import { responses } from './responses.ts';
import { asText, type Call, Refusal, type Said } from './rules.ts';

/** The model's next turn. With `status`, `body` or `fault`, it is a failure as in the lenient fake. */
export type NextTurn = string | (Omit<FakeReply, 'toolCalls' | 'finish'> & Extras);

interface Extras {
  toolCalls?: Call[];
  /** The Responses API sends it before the text. */
  commentary?: string;
  /** Anthropic pauses the turn at a search. */
  pause?: boolean;
}

export type Model = (conversation: Said[], request: FakeRequest) => NextTurn | Promise<NextTurn>;

export interface StrictOptions {
  /** Whose habits Chat Completions has, if not OpenAI's. */
  dialect?: 'deepseek' | 'openrouter' | 'gemini' | 'ollama';
  /** `false` leaves the ids out of calls, as Gemini and some servers for Chat Completions do. */
  ids?: boolean;
}

/** The settings of a model that pick each API. */
export const STRICT_APIS = {
  openai: { provider: 'openai' },
  responses: { provider: 'openai', api: 'responses' },
  anthropic: { provider: 'anthropic' },
  gemini: { provider: 'gemini' },
};

/** The same for the clouds. */
export const CLOUD_APIS = {
  bedrock: { provider: 'bedrock', region: 'us-east-1', api_model: 'us.anthropic.claude-haiku-4-5-20251001-v1:0' },
  vertexGemini: { provider: 'vertex', project: 'shop', api_model: 'gemini-3.8-flash' },
  vertexClaude: { provider: 'vertex', project: 'shop', api_model: 'claude-sonnet-5-5' },
};

function wireOf({ path, api }: FakeRequest) {
  if (/\/responses(\?|$)/.test(path)) return responses;
  if (/\/model\/[^/:]+\/converse(-stream)?$/.test(path)) return bedrock;
  if (/\/publishers\/anthropic\/models\/[^/]+:(r|streamR)awPredict$/.test(path)) return anthropicOnVertex;
  return { openai, anthropic, gemini }[api];
}

/** `url` is the `base_url`, and `refusals` says why each 400 was sent. Call `close()` when done. */
export async function startStrictProvider(model: Model, options: StrictOptions = {}) {
  const refusals: string[] = [];
  const fake = await startFakeProvider(async (request) => {
    const wire = wireOf(request);
    let conversation: Said[];
    try {
      conversation = wire.read(request.body, options, request);
    } catch (error) {
      const message = error instanceof Refusal ? error.message : `malformed request: ${error.message}`;
      refusals.push(message);
      return { status: 400, body: { error: { type: 'invalid_request_error', message } } };
    }
    const next = await model(conversation, request);
    const turn = typeof next === 'string' ? { text: next } : next;
    if (turn.status || turn.body || turn.fault) return turn;

    // A reply's place in its conversation makes its ids unique there, and the same in every run.
    const id = `fake${conversation.length}`;
    const toolCalls = (turn.toolCalls ?? []).map((call, place) => ({ arguments: {}, ...call, id: `${id}x${place}` }));
    const answer = { id, model: request.body.model, text: '', usage: { input: 10, output: 5 }, ...turn, toolCalls };
    const whole = wire.whole(answer, options);
    if (request.path.endsWith('/converse-stream')) return eventStream(wire.events(whole));
    if (!request.body.stream && !request.path.includes('alt=sse')) return { delayMs: turn.delayMs, body: whole };
    const events = wire
      .events(whole, options)
      .map((event) => `${event.type ? `event: ${event.type}\n` : ''}data: ${asText(event)}\n\n`);
    return { delayMs: turn.delayMs, headers: { 'content-type': 'text/event-stream' }, body: events.join('') };
  });
  return Object.assign(fake, { refusals });
}
