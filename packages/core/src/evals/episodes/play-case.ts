import type { ProviderReply, ProviderRequest } from '../../models/provider.ts';
import type { Message } from '../../trace/message.ts';
import { turnsIn } from '../../trace/step.ts';
import type { Place } from '../places.ts';
import { type ReadyCase, requestOf } from '../ready.ts';
import type { Target } from '../target.ts';
import { type Episode, Interruption, play, type Scene } from './play.ts';
import { DEFAULT_MAX_STEPS, runsTools, type Script } from './script.ts';
import type { Simulator } from './simulator.ts';
import { type ToolSession, toolbox } from './toolbox.ts';
/** What a run lends to its episodes. */
export interface EpisodeOptions {
  simulator?: Simulator;
  openTools?(script: Script): Promise<ToolSession>;
  /** An application may keep its own state by this id, so no two episodes of any run may share one. */
  newConversationId?(): string;
}

/** Plays one repeat of a case on one target. */
export async function playCase(
  one: ReadyCase,
  target: Target,
  options: EpisodeOptions,
  { repeat, signal, place }: Pick<ProviderRequest, 'repeat' | 'signal'> & { place?: Place },
): Promise<Episode & { state?: unknown }> {
  const { script, messages: opening, question } = one;
  const request = {
    ...requestOf(one, repeat ?? 0),
    signal,
    conversationId: options.newConversationId?.(),
    isConversation: script !== undefined,
    canResume: target.resumes,
  };
  const ask = async (messages: Message[], tools?: ProviderRequest['tools']): Promise<ProviderReply> => {
    const reply = await target.call({ ...request, messages, tools, onIdle: place?.leave });
    await place?.take();
    return reply;
  };
  const scene: Scene = {
    opening,
    question,
    isApplication: target.kind === 'application',
    maxSteps: script?.maxSteps ?? one.maxSteps ?? DEFAULT_MAX_STEPS,
  };
  if (!script) return play(scene, ask);

  let episode: Episode = { steps: [], replies: [], end: 'done' };
  let session: ToolSession | undefined;
  try {
    session = runsTools(script) ? await options.openTools?.(script) : undefined;
    const tools = script.toolResults || session ? toolbox(script, target.argumentChecks, session) : undefined;
    const user = userOf(script, options, { caseId: one.id, repeat, signal });
    const offered = session?.definitions.length ? session.definitions : undefined;
    episode = await play({ ...scene, tools, user }, (messages) => ask(messages, offered));
    if (episode.end === 'interrupted' || episode.end === 'error') return episode;
    // The tools' process may have died after their last call, and then nothing shows what they did.
    return { ...episode, state: await session?.state() };
  } catch (error) {
    if (error instanceof Interruption) return { ...episode, end: 'interrupted', interruption: error };
    throw error;
  } finally {
    await session?.close();
  }
}

function userOf(
  { turns, user }: Script,
  { simulator }: EpisodeOptions,
  request: Omit<ProviderRequest, 'messages'>,
): Scene['user'] {
  const unsaid = [...turns];
  if (!user) return turns.length > 0 ? async () => unsaid.shift() : undefined;
  return async (steps) => {
    const text = turnsIn(steps).length < user.maxTurns ? await simulator?.speak(user.goal, steps, request) : undefined;
    return text === undefined ? undefined : { text };
  };
}
