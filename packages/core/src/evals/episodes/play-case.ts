import { GateError } from '../../base/errors.ts';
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
  /** The one place for conversations that start over. Side by side, they could use up a rate limit for ever. */
  newSolePlace?(): Place;
}

type Occasion = Pick<ProviderRequest, 'repeat' | 'signal'> & { place?: Place };
type Played = Episode & { state?: unknown };

/** How often a conversation may lose turns that were answered, and paid for. */
const MOST_LOSSES = 5;

/** Plays one repeat of a case on one target. A conversation that a rate limit breaks off is played again, under a new id. */
export async function playCase(
  one: ReadyCase,
  target: Target,
  options: EpisodeOptions,
  occasion: Occasion,
): Promise<Played> {
  let episode = await playOnce(one, target, options, occasion);
  if (!startsOver(episode)) return episode;
  const sole = options.newSolePlace?.();
  await sole?.take();
  try {
    for (let losses = 0; startsOver(episode); ) {
      if (episode.replies.length > 1 && ++losses > MOST_LOSSES)
        throw new GateError(
          `a rate limit keeps breaking off the conversation ${one.id} inside "${target.id}" (HTTP 429). Raise the account's limits, or let the application retry its calls for longer.`,
        );
      // It keeps its place in the run, or those that wait for the sole place could take them all.
      episode = await playOnce(one, target, options, { ...occasion, place: undefined });
    }
    return episode;
  } finally {
    sole?.leave();
  }
}

function startsOver({ replies }: Episode): boolean {
  return replies.at(-1)?.startsOver === true;
}

async function playOnce(
  one: ReadyCase,
  target: Target,
  options: EpisodeOptions,
  { repeat, signal, place }: Occasion,
): Promise<Played> {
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
