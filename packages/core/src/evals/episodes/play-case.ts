import type { ProviderReply, ProviderRequest } from '../../models/provider.ts';
import type { Message } from '../../trace/message.ts';
import { turnsIn } from '../../trace/step.ts';
import type { Place } from '../places.ts';
import { type ReadyCase, requestOf } from '../ready.ts';
import type { Target } from '../target.ts';
import { type Episode, Interruption, play, type Scene } from './play.ts';
import type { Script } from './script.ts';
import type { Simulator } from './simulator.ts';
import { type ToolSession, toolbox } from './toolbox.ts';
/** What a run lends to its episodes. */
export interface EpisodeOptions {
  simulator?: Simulator;
  openTools?(file: string): Promise<ToolSession>;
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
  };
  const ask = async (messages: Message[]): Promise<ProviderReply> => {
    const reply = await target.call({ ...request, messages, onIdle: place?.leave });
    await place?.take();
    return reply;
  };
  const scene: Scene = {
    opening,
    question,
    isApplication: target.kind === 'application',
    maxSteps: script?.maxSteps ?? 1,
  };
  if (!script) return play(scene, ask);

  const session = script.toolModule === undefined ? undefined : await options.openTools?.(script.toolModule);
  try {
    const tools = script.toolResults || session ? toolbox(script, target.argumentChecks, session) : undefined;
    const episode = await play(
      { ...scene, tools, user: userOf(script, options, { caseId: one.id, repeat, signal }) },
      ask,
    );
    return await withState(episode, session);
  } finally {
    session?.close();
  }
}

/** The tools' process may have died after their last call, and then nothing shows what they did. */
async function withState(episode: Episode, session: ToolSession | undefined): Promise<Episode & { state?: unknown }> {
  if (episode.end === 'interrupted' || episode.end === 'error') return episode;
  try {
    return { ...episode, state: await session?.state() };
  } catch (error) {
    if (error instanceof Interruption) return { ...episode, end: 'interrupted', interruption: error };
    throw error;
  }
}

function userOf(
  { turns, user }: Script,
  { simulator }: EpisodeOptions,
  request: Omit<ProviderRequest, 'messages'>,
): Scene['user'] {
  const unsaid = [...turns];
  if (!user) return turns.length > 0 ? async () => unsaid.shift() : undefined;
  return async (steps) =>
    turnsIn(steps).length < user.maxTurns ? simulator?.speak(user.goal, steps, request) : undefined;
}
