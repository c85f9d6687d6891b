import type { LoggedCall } from '../format.ts';

/** One logged line of a reply: all of it, or a chunk of its stream. */
export interface ReplyLine {
  call: LoggedCall;
  /** The same for every line of one reply. */
  key: string;
  /** Its text continues that of the line before. */
  isChunk: boolean;
  /** It says how the reply ended. */
  isEnd: boolean;
}

interface Reply extends ReplyLine {
  lines: number;
}

/** Far more than the streams that one log interleaves. Of older replies only the key is kept. */
const MOST_HELD = 10_000;

/** Joins the lines that repeat one reply's id into one call. */
export class ReplyJoiner {
  #held = new Map<string, Reply>();
  #older = new Map<string, Reply>();
  readonly #released = new Set<string>();

  /** Gives the calls that are now too far back to get another line. */
  add(line: ReplyLine): LoggedCall[] {
    const { key } = line;
    const reply = this.#held.get(key) ?? this.#older.get(key);
    if (reply) join(reply, line);
    else if (!this.#released.has(key)) this.#held.set(key, { ...line, lines: 1 });
    if (this.#held.size < MOST_HELD) return [];
    const released = this.#older;
    [this.#older, this.#held] = [this.#held, new Map()];
    for (const old of released.keys()) this.#released.add(old);
    return Array.from(released.values(), callOf);
  }

  finish(): LoggedCall[] {
    return [...this.#older.values(), ...this.#held.values()].map(callOf);
  }
}

/** A stream's usage is cumulative, so the line with the most output has it all. A failure on any line stands. */
function join(reply: Reply, { call: later, isChunk, isEnd }: ReplyLine): void {
  const earlier = reply.call;
  const [lesser, fuller] =
    (later.output_tokens ?? 0) < (earlier.output_tokens ?? 0) ? [later, earlier] : [earlier, later];
  const { status, error_type } = earlier.status === 'error' ? earlier : later;
  const continues = isChunk && !reply.isEnd;
  reply.call = {
    ...lesser,
    ...Object.fromEntries(Object.entries(fuller).filter(([, value]) => value !== undefined)),
    labels: { ...earlier.labels, ...later.labels },
    source: earlier.source,
    timestamp: earlier.timestamp ?? later.timestamp,
    status,
    error_type,
    response: continues
      ? (earlier.response ?? '') + (later.response ?? '') || undefined
      : earlier.response || later.response,
  };
  reply.isEnd ||= isEnd;
  reply.lines += 1;
}

/** A single line with usage may be a whole reply that was logged without its finish reason. */
function callOf({ call, isChunk, isEnd, lines }: Reply): LoggedCall {
  const isCutOff = isChunk && !isEnd && (lines > 1 || call.input_tokens === undefined);
  return isCutOff && call.status !== 'error' ? { ...call, status: 'error', error_type: 'invalid_reply' } : call;
}
