// One loopback server for four APIs, which answers 400 to a conversation that the vendor would refuse. It also refuses
// what a vendor would take at a loss, such as its own call sent back without the reasoning that led to it.
import { type FakeReply, type FakeRequest, startFakeProvider } from '../provider.ts';
import { anthropic } from './anthropic.ts';
import { gemini } from './gemini.ts';
import { openai } from './openai.ts';
import { responses } from './responses.ts';
import { asText, type Call, Refusal, type Said } from './rules.ts';

/** The model's next turn. With `status`, `body` or `fault`, it is a failure as in the lenient fake. */
export type NextTurn = string | (Omit<FakeReply, 'toolCalls' | 'finish'> & { toolCalls?: Call[] });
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

const WIRES = { openai, responses, anthropic, gemini };

/** `url` is the `base_url`, and `refusals` says why each 400 was sent. Call `close()` when done. */
export async function startStrictProvider(model: Model, options: StrictOptions = {}) {
  const refusals: string[] = [];
  const fake = await startFakeProvider(async (request) => {
    const wire = WIRES[/\/responses(\?|$)/.test(request.path) ? 'responses' : request.api];
    let conversation: Said[];
    try {
      conversation = wire.read(request.body, options);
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
    if (!request.body.stream && !request.path.includes('alt=sse')) return { delayMs: turn.delayMs, body: whole };
    const events = wire
      .events(whole, options)
      .map((event) => `${event.type ? `event: ${event.type}\n` : ''}data: ${asText(event)}\n\n`);
    return { delayMs: turn.delayMs, headers: { 'content-type': 'text/event-stream' }, body: events.join('') };
  });
  return Object.assign(fake, { refusals });
}
