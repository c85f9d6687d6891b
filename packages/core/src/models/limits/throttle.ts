// Finds how many calls a host takes, at once and in a second, and says when the next may start. It keeps no clock.

import { getOrCreate } from '../../base/maps.ts';
import type { Usage } from '../../measure/usage/usage.ts';
import { Bound } from './bound.ts';
import { type Headroom, headroomOf, type LimitSigns } from './signs.ts';
import { MODEST_CONCURRENCY, Slowdown } from './slowdown.ts';

/** Past this, the run's own work on the replies would show in their latency. */
export const MOST_CONCURRENCY = 64;

/** A little over, since the host's second starts when a request arrives. */
const SECOND_MS = 1020;
const FIRST_PAUSE_MS = 200;
const LONGEST_PAUSE_MS = 3000;
/** A limit for each minute has lifted by then. */
const PATIENCE_MS = 70_000;
const LONGEST_WAIT_MS = 600_000;

/** A call that was started. */
export interface Ticket {
  start: number;
  /** How many calls were allowed at once. */
  load: number;
  /** How many were under way, with it. */
  company: number;
  stretch: number;
  /** It is the first after a pause. */
  isFirst: boolean;
}

export interface Success {
  /** Latencies are compared only within a series, such as one model's answers. */
  series?: string;
  latencyMs?: number;
  usage?: Usage;
}

/** The time since the last refusal, which began with a pause. */
interface Stretch {
  number: number;
  pausedUntil: number;
  /** How long a refusal takes to come back. */
  refusalMs: number;
  started: number;
  /** How many pauses in a row ended in nothing but another refusal. */
  inVain: number;
  /** How many calls in a second seemed safe before the pause. */
  perSecond: number;
}

export class Throttle {
  readonly #atOnce: Bound;
  readonly #ceiling: number;
  readonly #explores: boolean;
  readonly #slowdowns = new Map<string, Slowdown>();
  readonly #running = new Set<Ticket>();
  #perSecond: Bound | undefined;
  /** The most calls that the host has been seen to work on at once. */
  #proven = 0;
  /** When the calls last came near their bound. */
  #fullAt = Number.NEGATIVE_INFINITY;
  /** The calls of the last second that were not refused. */
  #recent: Ticket[] = [];
  /** The latest call that started above the modest load. */
  #lastTrial: Ticket | undefined;
  /** The first refusal since a call last succeeded. */
  #closedAt: number | undefined;
  #usage: Usage | undefined;
  #headroom: Headroom | undefined;
  #stretch: Stretch = { number: 0, pausedUntil: 0, refusalMs: 0, started: 0, inVain: 0, perSecond: 0 };

  /** With no `ceiling`, it starts modestly and finds its own. */
  constructor(ceiling?: number) {
    this.#explores = ceiling === undefined;
    this.#ceiling = ceiling ?? MOST_CONCURRENCY;
    this.#atOnce = new Bound(ceiling ?? MODEST_CONCURRENCY);
  }

  get concurrency(): number {
    return this.#atOnce.value;
  }

  get pausedUntil(): number {
    return this.#stretch.pausedUntil;
  }

  get isIdle(): boolean {
    return this.#running.size === 0;
  }

  /** When the next call may start. Infinity: not before another has ended. */
  get nextStart(): number {
    if (this.#running.size >= this.#atOnce.value) return Number.POSITIVE_INFINITY;
    const { pausedUntil, refusalMs, started } = this.#stretch;
    const [oldest, latest] = [this.#perSecond && this.#recent.at(-this.#perSecond.value), this.#recent.at(-1)];
    const spacingMs = this.#isShort() ? (this.#headroom?.refillMs ?? 0) : 0;
    return Math.max(
      // After a pause, 1, 2 and then 4 calls start, each group once a refusal of the last would have come.
      pausedUntil + 2 * refusalMs * Math.floor(Math.log2(started + 1)),
      oldest ? oldest.start + SECOND_MS : 0,
      // A day's allowance is not waited for. The refusal will end the run.
      latest && spacingMs > 0 && spacingMs <= LONGEST_WAIT_MS ? latest.start + spacingMs : 0,
    );
  }

  start(now: number): Ticket {
    const load = this.#atOnce.value;
    const { number: stretch, started } = this.#stretch;
    const ticket = {
      start: now,
      load,
      company: this.#running.size + 1,
      stretch,
      isFirst: stretch > 0 && started === 0,
    };
    this.#running.add(ticket);
    if (ticket.company >= 0.75 * load) this.#fullAt = now;
    if (load > MODEST_CONCURRENCY) this.#lastTrial = ticket;
    this.#stretch.started += 1;
    while ((this.#recent[0]?.start ?? now) < now - SECOND_MS) this.#recent.shift();
    this.#recent.push(ticket);
    return ticket;
  }

  /** For a call that says nothing of the host's limits, such as one that was cancelled. */
  end(ticket: Ticket): void {
    this.#running.delete(ticket);
  }

  succeed(ticket: Ticket, now: number, { series, latencyMs, usage }: Success, { allowances }: LimitSigns = {}): void {
    // A younger call may yet be refused.
    const settled = [...this.#running].filter(({ start }) => start <= (ticket.start + now) / 2);
    this.#proven = Math.max(this.#proven, settled.length);
    this.end(ticket);
    this.#usage = usage ?? this.#usage;
    this.#closedAt = undefined;
    if (allowances && ticket.stretch === this.#stretch.number) this.#headroom = headroomOf(allowances, this.#usage);
    if (this.#explores && series !== undefined && latencyMs !== undefined)
      getOrCreate(this.#slowdowns, series, () => new Slowdown()).add(ticket.load, latencyMs);

    const calm = Math.min(this.#ceiling, ...[...this.#slowdowns.values()].map(({ calmLoad }) => calmLoad));
    this.#atOnce.value = Math.min(this.#atOnce.value, calm);
    if (this.#fullAt >= ticket.start && !this.#isShort()) this.#atOnce.earn(now, calm);
    if (this.#perSecond && this.#recent.length >= this.#perSecond.value) this.#perSecond.earn(now, Number.MAX_VALUE);
  }

  /** For a server's error, a lost connection or a timeout. Gives whether our own choice of load may have caused it. */
  fail(ticket: Ticket, now: number): boolean {
    // The load may have grown while it was under way.
    const load = Math.max(
      ticket.load,
      this.#lastTrial && this.#lastTrial.start >= ticket.start ? this.#lastTrial.load : 0,
    );
    this.end(ticket);
    if (!this.#explores || load <= MODEST_CONCURRENCY) return false;
    if (this.#atOnce.value >= load) this.#atOnce.cut(MODEST_CONCURRENCY, now, FIRST_PAUSE_MS, Math.floor(load / 2));
    return true;
  }

  /** Slows all calls down. Gives `false` if the limit is not going to lift. */
  refuse(ticket: Ticket, now: number, { pauseMs: asked, allowances = [], wasBegun }: LimitSigns): boolean {
    this.end(ticket);
    this.#recent = this.#recent.filter((other) => other !== ticket);
    if (ticket.stretch === this.#stretch.number) this.#stretch = this.#nextStretch(ticket, now);
    const stretch = this.#stretch;
    const headroom = headroomOf(allowances, this.#usage);
    const spent = headroom && headroom.calls < 1 ? headroom : undefined;
    // An allowance that has not risen in a pause comes back all at once.
    const isFrozen = spent && stretch.inVain > 0 && spent.calls <= (this.#headroom?.calls ?? -1);
    const pauseMs = pauseAfter(stretch.inVain, asked ?? (isFrozen ? spent.resetMs : spent?.refillMs));
    this.#headroom = headroom;
    this.#closedAt ??= now;
    if (pauseMs > LONGEST_WAIT_MS || ticket.start - this.#closedAt >= PATIENCE_MS) return false;
    stretch.pausedUntil = Math.max(stretch.pausedUntil, now + pauseMs);

    // Several runs of an application could share the limit for ever, with none of them reaching its end.
    if (wasBegun) this.#atOnce.cut(1, now, pauseMs, Math.max(1, Math.floor(ticket.load / 2)));
    // A host that has worked on this many calls before has some other limit.
    else if (!spent && this.#running.size > 0 && ticket.company > this.#proven)
      this.#atOnce.cut(Math.max(this.#running.size, this.#proven), now, pauseMs);
    else if (stretch.inVain === 0) this.#boundEachSecond(now, pauseMs);
    return true;
  }

  #nextStretch(refused: Ticket, now: number): Stretch {
    const { number, pausedUntil, inVain } = this.#stretch;
    return {
      number: number + 1,
      pausedUntil,
      refusalMs: Math.min(now - refused.start + 1, FIRST_PAUSE_MS),
      started: 0,
      inVain: refused.isFirst ? inVain + 1 : 0,
      perSecond: this.#perSecond?.safe ?? 0,
    };
  }

  /** The calls under way will use up what the host says is left. */
  #isShort(): boolean {
    return this.#headroom !== undefined && this.#headroom.calls < this.#running.size + 1;
  }

  #boundEachSecond(now: number, pauseMs: number): void {
    const taken = this.#recent.filter(({ start }) => start >= now - SECOND_MS).length;
    // A limit over a longer time, or one that others share, is left to the pauses.
    if (pauseMs > 2 * SECOND_MS || taken === 0 || taken < this.#stretch.perSecond) this.#perSecond = undefined;
    else {
      this.#perSecond ??= new Bound(taken);
      this.#perSecond.cut(taken, now, pauseMs);
    }
  }
}

/** Never shorter than the host asks. One whose word has twice proved wrong is not asked again at once. */
function pauseAfter(inVain: number, statedMs: number | undefined): number {
  const backoff = Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS * 2 ** inVain);
  return statedMs === undefined ? backoff : Math.max(statedMs, inVain < 2 ? 0 : backoff / 4);
}
