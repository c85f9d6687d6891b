import { withoutReasoning } from '../../base/text/reasoning.ts';
import type { ProviderReply } from '../../models/provider.ts';
import type { Message, ToolCall } from '../../trace/message.ts';
import type { Step, ToolStep } from '../../trace/step.ts';
import { ANSWER, isUnknownCall } from '../../trace/step.ts';
import { awaitsAnswer, messageOfTurn, type Turn, withUserMessage } from './script.ts';
/** Everything around the model in one episode. */
export interface Scene {
  opening: Message[];
  /** What the user asked in the opening, without the prompt around it. */
  question?: string;
  /** The user's next message, or nothing once they are done. */
  user?(steps: Step[]): Promise<Turn | undefined>;
  /** Without tools, the episode ends at the first call. */
  tools?(call: ToolCall): Promise<ToolOutcome>;
  /** An application runs its own tools, and only reports them with its answer. */
  isApplication?: boolean;
  maxSteps: number;
}

export type ToolOutcome = Pick<ToolStep, 'result' | 'error' | 'latency_ms'>;

export interface Episode {
  steps: Step[];
  /** One for each call of the target. */
  replies: ProviderReply[];
  end: 'done' | 'limit' | 'error' | 'interrupted';
  interruption?: Interruption;
}

/** The user or the tools broke down, which says nothing of the model. */
export class Interruption extends Error {
  readonly party: 'simulator' | 'tool_module' | 'mcp';
  /** It may quote the conversation. */
  readonly detail: string | undefined;

  constructor(party: Interruption['party'], reason: string, detail?: string) {
    super(reason);
    this.party = party;
    this.detail = detail;
  }
}

/** Plays one case. A case of one question is an episode of one step, unless the vendor pauses its turn. */
export async function play(scene: Scene, ask: (messages: Message[]) => Promise<ProviderReply>): Promise<Episode> {
  const episode: Episode = { steps: [], replies: [], end: 'done' };
  try {
    return { ...episode, end: await converse(scene, ask, episode) };
  } catch (error) {
    if (error instanceof Interruption) return { ...episode, end: 'interrupted', interruption: error };
    throw error;
  }
}

async function converse(
  scene: Scene,
  ask: (messages: Message[]) => Promise<ProviderReply>,
  { steps, replies }: Episode,
): Promise<Episode['end']> {
  let messages = scene.opening;
  let isUsersTurn = scene.user !== undefined && !awaitsAnswer(messages);
  if (!isUsersTurn) steps.push({ kind: 'user', text: scene.question });
  let beforePause = '';
  for (;;) {
    if (isUsersTurn) {
      const turn = await scene.user?.(steps);
      if (!turn) return 'done';
      messages = replies.length === 0 ? withUserMessage(messages, turn) : [...messages, messageOfTurn(turn)];
      steps.push({ kind: 'user', text: turn.text });
    }
    if (replies.length === scene.maxSteps) return 'limit';

    const reply = withoutThoughts(await ask(messages));
    const { status, response: text = '' } = reply.observation;
    replies.push(beforePause && status !== 'error' ? withResponse(reply, beforePause + text) : reply);
    steps.push(...stepsOfReply(reply));
    if (status === 'error') return 'error';
    beforePause = reply.paused ? beforePause + text : '';
    if (reply.paused) {
      messages = [...messages, { role: 'assistant', content: text, turn: reply.turn }];
      isUsersTurn = false;
      continue;
    }

    const calls = (reply.toolCalls ?? []).map((call, place) => ({
      ...call,
      id: call.id ?? `call_${steps.length + place}`,
    }));
    const isOwn = scene.isApplication && (text.trim() !== '' || calls.every((call) => call.result !== undefined));
    isUsersTurn = calls.length === 0 || isOwn === true;
    if (isUsersTurn || !scene.tools) {
      // An application made its calls before it answered.
      const made = calls.map(
        ({ name, arguments: input, result }): Step => ({ kind: 'tool', name, arguments: input, result }),
      );
      steps.splice(isOwn ? -1 : steps.length, 0, ...made);
      if (!isUsersTurn) return 'done';
      messages = [...messages, { role: 'assistant', content: text, turn: reply.turn }];
      continue;
    }

    messages = [...messages, { role: 'assistant', content: text, tool_calls: calls, turn: reply.turn }];
    // One after another, so that tools with state give the same result in every run.
    for (const [place, call] of calls.entries()) {
      const outcome = await scene.tools(call);
      steps.push({
        kind: 'tool',
        name: call.name,
        arguments: call.arguments,
        ...outcome,
        parallel: place > 0 || undefined,
      });
      const content = typeof outcome.result === 'string' ? outcome.result : JSON.stringify(outcome.result ?? null);
      messages.push({
        role: 'tool',
        tool_call_id: call.id,
        name: call.name,
        content,
        is_error: outcome.error ? true : undefined,
      });
    }
  }
}

/** The last is the reply itself. The tool calls that an application reports replace those that were seen. */
function stepsOfReply({ observation, steps, toolCalls, vendorsTools = [] }: ProviderReply): Step[] {
  const { response: text = '', latency_ms, input_tokens, output_tokens, cost_usd, error_type: error } = observation;
  if (!steps)
    return [...vendorsTools, { kind: 'model', text, latency_ms, input_tokens, output_tokens, cost_usd, error }];
  const inside = toolCalls ? steps.filter((step) => step.kind !== 'tool' && !isUnknownCall(step)) : steps;
  return [...inside, { kind: 'agent', type: ANSWER, text, latency_ms, error }];
}

/** A saved answer or an application's may still hold the model's reasoning. */
function withoutThoughts(reply: ProviderReply): ProviderReply {
  const { response } = reply.observation;
  return withResponse(reply, response && withoutReasoning(response));
}

function withResponse(reply: ProviderReply, response: string | undefined): ProviderReply {
  return { ...reply, observation: { ...reply.observation, response } };
}
