// Watches the calls that an application makes to models, from what its worker tells of them.

import { AsyncResource } from 'node:async_hooks';
import { GateError, isGateError } from '@llm-gate/core/base';
import type { ProviderRequest, ReplyBody } from '@llm-gate/core/models';
import { type Completion, failed, type ModelConfig, type Redact } from '@llm-gate/core/models';
import { type InnerCall, MODEL_PATHS, readWireRequest, stepsOfCalls, type WireRequest } from '@llm-gate/core/observed';
import { joinSightings } from '@llm-gate/core/trace';
import type { CallResult } from '../../calls/call.ts';
import type { Lane } from '../../calls/lane.ts';
import { STAND_IN } from '../../calls/stand-ins.ts';
import { currentTake } from '../../calls/takes.ts';
import { refusal, type Sighting, type Steering, type Watcher } from '../../code/protocol.ts';
import { type Backend, roundMs } from '../backend.ts';
import type { ConnectOptions } from '../options.ts';
import { type InnerPath, openInnerPath } from './inner-path.ts';
import { type Ending, type InnerLimits, readEnding, readLimits } from './read-ending.ts';

const UNSEEN = {
  stray:
    'a call to a model could have been that of several cases. Set concurrency: 1, or return the cost and the tool calls',
  fault: 'a call to a model could not be watched. Return the cost and the tool calls, or send spans with otlp: true',
  pending: 'it answered while a call to a model was under way. Await that call, or return the cost and the tool calls',
};

const UNSWAPPED = {
  stray: 'a call to a model was not swapped, since it could have been that of several cases. Set concurrency: 1.',
  fault: 'a call to a model was not swapped, since it could not be watched. Change the model in the code.',
};

type Request = Extract<Sighting, { seen: 'request' }>;
type Course = Omit<Steering, 'action' | 'exchange'>;

export interface Observed<Request> {
  complete(request: Request): Promise<Completion>;
  /** Resolves at the first call to a model. */
  onceSeen: Promise<void>;
}

export async function observe<Request extends ProviderRequest>(
  config: ModelConfig,
  backend: Backend<Request>,
  options: ConnectOptions,
  redact: Redact,
): Promise<Observed<Request>> {
  const path = await openInnerPath(config, options, redact);
  const hasStandIns = Object.values(options.env).some((value) => value?.startsWith(STAND_IN));
  const hosts = new Set<Lane>();
  let onSeen = (): void => {};
  const onceSeen = new Promise<void>((resolve) => {
    onSeen = resolve;
  });
  return {
    onceSeen,
    async complete(request) {
      const { caseId, repeat, messages, fresh } = request;
      // Its calls cannot be held back once it runs, so it starts only when their hosts take calls again.
      for (const host of hosts) await host.afterPause(request.signal);
      const sent: string[] = [];
      const watch = new CallWatch((inner) => {
        onSeen();
        hosts.add(options.limiter.laneAt(inner.wire.address));
        if (!options.cachesInside || fresh) return path(inner);
        const json = JSON.stringify(inner.wire);
        const times = sent.filter((earlier) => earlier === json).length;
        sent.push(json);
        return path({ ...inner, occasion: [caseId, repeat, messages.length, times] });
      }, options.swaps !== undefined);
      // A worker's messages arrive outside the context of the attempt that they belong to.
      const see = AsyncResource.bind((sighting: Sighting) => watch.see(sighting));
      const { replays, undo } = currentTake.getStore()?.options ?? {};
      // A request waits for us only where we may stop, change or answer it.
      const steers = Boolean(options.budget || options.swaps || options.cachesInside || replays || undo || hasStandIns);
      const watcher: Watcher = { paths: MODEL_PATHS, steers, standIn: STAND_IN, see };
      const completion = await watch.conclude(await backend.complete(request, watcher));
      const limits = watch.limitThatStopped(completion);
      return limits ? turnedAway(config, request, completion, limits) : completion;
    },
  };
}

/** Whether the application then threw or apologised, it has not answered, and that is not held against it. */
function turnedAway(
  { id, max_retries }: ModelConfig,
  { isConversation }: ProviderRequest,
  completion: Completion,
  limits: InnerLimits,
): Completion {
  if (limits.fatal)
    throw new GateError(
      `a call inside "${id}" was refused, as the account's quota is exhausted or on hold (HTTP 429). Check its credit and limits.`,
    );
  if (max_retries === 0)
    throw new GateError(
      `a call inside "${id}" met a rate limit (HTTP 429), and with max_retries: 0 it is not asked again. Lower the concurrency, or let the application retry its calls for longer.`,
    );
  if (!isConversation) return { ...completion, limits };
  return { ...completion, ...failed('rate_limited', 'HTTP 429'), limits, startsOver: true };
}

interface Exchange {
  asked: Request;
  end(ending: Ending): void;
  ending?: Ending;
  limits?: InnerLimits;
  /** `undefined` for one that was refused. */
  done?: Promise<(InnerCall & CallResult & { isPending: boolean }) | undefined>;
}

/** What goes on inside one call of an application. */
class CallWatch {
  private readonly path: InnerPath;
  private readonly isSwapping: boolean;
  private readonly exchanges: Exchange[] = [];
  private unseen: string | undefined;
  private fault: GateError | undefined;
  private hasEnded = false;

  constructor(path: InnerPath, isSwapping: boolean) {
    this.path = path;
    this.isSwapping = isSwapping;
  }

  /** A limit that the application did not get past. It is known once the watch is concluded. */
  limitThatStopped({ failure }: Completion): InnerLimits | undefined {
    const stopped = this.exchanges.findLast(({ asked, ending, limits }, index) => {
      if (!ending || !(limits?.isRefusal || limits?.fatal)) return false;
      // Its own wait may have used up the deadline.
      if (failure?.type === 'timeout') return true;
      const later = this.exchanges.slice(index + 1).filter((other) => other.asked.ms >= ending.ms);
      // One that answers after some other call has a fallback.
      return failure ? later.every((other) => other.asked.body !== asked.body) : later.length === 0;
    });
    if (!stopped?.limits) return undefined;
    const { isRefusal, pauseMs, fatal } = stopped.limits;
    return { isRefusal, pauseMs, fatal, wasBegun: this.exchanges.some(({ ending }) => ending?.status === 200) };
  }

  see(sighting: Sighting): Promise<Course> | undefined {
    if (sighting.seen === 'request') {
      const wire = readWireRequest(sighting.url, sighting.body);
      if (wire && !this.fault) return new Promise((steer) => this.follow(sighting, wire, steer));
      return Promise.resolve(wire && this.fault ? { reply: refusal(this.fault.message) } : {});
    }
    // A call that is made again after a crash has another process, whose numbers start again.
    if (sighting.seen === 'end')
      this.exchanges.findLast(({ asked }) => asked.exchange === sighting.exchange)?.end(sighting);
    // The old model's answer would pass for the new one's.
    else if (this.isSwapping) this.fault ??= new GateError(UNSWAPPED[sighting.seen]);
    else this.unseen ??= UNSEEN[sighting.seen];
    return undefined;
  }

  /** Throws if the run must stop, even where the application caught the error that it was given. */
  async conclude(completion: Completion): Promise<Completion> {
    this.hasEnded = true;
    for (const { asked, end } of this.exchanges) end({ sentMs: asked.ms, ms: asked.ms });
    const calls = (await Promise.all(this.exchanges.map(({ done }) => done))).filter((call) => call !== undefined);
    if (this.fault) throw this.fault;
    // The vendor still writes and bills the reply, and the application may go on to run the tools in it.
    // A retry means that its process crashed, which left the calls of the first attempt open.
    if (!completion.failure && !completion.retries && calls.some(({ isPending }) => isPending))
      this.unseen ??= UNSEEN.pending;
    const steps = stepsOfCalls(calls);
    // A reply from the cache counts with the time that it first took, as a model's own does.
    const cachedMs = calls.reduce((sum, call) => sum + (call.replayed ? (call.completion.latency_ms ?? 0) : 0), 0);
    const { latency_ms, retries = 0 } = completion;
    return {
      ...completion,
      steps: joinSightings(steps, completion.steps),
      unseen: this.unseen ?? [...calls.map((call) => call.completion), completion].find(({ unseen }) => unseen)?.unseen,
      metered_usd: calls.reduce((sum, { cost_usd = 0 }) => sum + cost_usd, 0),
      latency_ms: latency_ms && roundMs(Math.max(0, latency_ms - this.heldMs() + cachedMs)),
      retries: steps.reduce((sum, { retry_count = 0 }) => sum + retry_count, retries),
    };
  }

  private follow(asked: Request, wire: WireRequest, steer: (course: Course) => void): void {
    const exchange: Exchange = { asked, end: () => {} };
    const ended = new Promise<Ending>((resolve) => {
      exchange.end = (ending) => {
        exchange.ending ??= ending;
        resolve(ending);
      };
    });
    let request = wire;
    const send = async (sent: WireRequest): Promise<Completion> => {
      if (asked.waits && this.hasEnded && exchange.ending?.status === undefined) {
        steer({ reply: refusal('The case has ended.') });
        return failed('cancelled', 'the case ended before the call was sent.');
      }
      request = sent;
      steer(sent === wire ? {} : { path: new URL(sent.address).pathname, body: JSON.stringify(sent.body) });
      const ending = await ended;
      const completion = await readEnding(sent, ending).catch(() => ({ unseen: UNSEEN.fault }));
      exchange.limits = await readLimits(ending);
      return { ...completion, limits: exchange.limits };
    };
    exchange.done = this.path({ wire, isSigned: asked.isSigned, lacks: asked.lacks, send }).then(
      (result) => {
        const { body } = result.completion;
        if (result.replayed) steer({ ...(body && { reply: replyOf(body) }) });
        const { status, error } = exchange.ending ?? {};
        const isPending = !result.replayed && status === undefined && error === undefined;
        return { ...result, request, start_ms: roundMs(asked.ms), isPending };
      },
      (error) => {
        if (isGateError(error)) this.fault ??= error;
        else this.unseen ??= UNSEEN.fault;
        steer(this.fault ? { reply: refusal(this.fault.message) } : {});
        return undefined;
      },
    );
    this.exchanges.push(exchange);
  }

  /** For how long the application only waited, for room in the budget or for a rate limit. That is no part of its latency. */
  private heldMs(): number {
    const times = this.exchanges.flatMap(({ asked, ending }, index) => {
      if (!ending) return [];
      const isAgain = (later: Exchange): boolean => later.asked.body === asked.body && later.asked.ms >= ending.ms;
      const againMs = ending.status === 429 ? this.exchanges.slice(index + 1).find(isAgain)?.asked.ms : undefined;
      return [[asked.ms, againMs ?? ending.sentMs, againMs ?? ending.ms] as const];
    });
    return lengthOf(times.map(([asked, , end]) => [asked, end])) - lengthOf(times.map(([, sent, end]) => [sent, end]));
  }
}

function replyOf({ type, data, encoding }: ReplyBody): Course['reply'] {
  return { status: 200, type, base64: Buffer.from(data, encoding).toString('base64') };
}

/** The time that these spans cover together. */
function lengthOf(spans: [number, number][]): number {
  let [length, reached] = [0, 0];
  for (const [start, end] of spans.toSorted(([a], [b]) => a - b)) {
    length += Math.max(0, end - Math.max(start, reached));
    reached = Math.max(reached, end);
  }
  return length;
}
