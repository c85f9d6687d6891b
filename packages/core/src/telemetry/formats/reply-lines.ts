import type { LoggedCall } from '../format.ts';

/** One logged line of a reply: all of it, or a chunk of its stream. */
export interface ReplyLine {
  call: LoggedCall;
  /** The same for every line of one reply. */
  key: string;
  /** For a chunk that adds to the answer: equal only to that of its copies. */
  print?: number;
  /** Its text continues that of the line before. */
  isChunk: boolean;
  /** It says how the reply ended. */
  isEnd: boolean;
}

interface Reply extends ReplyLine {
  lines: number;
  /** Of every chunk that has come under its key, in this stream or an earlier one. */
  prints?: Set<number>;
}

/** Far more than the streams that one log interleaves. Of older replies only the key is kept. */
const MOST_HELD = 10_000;

/** Joins a stream's chunks, and the copies of a reply, into one call. */
export class ReplyJoiner {
  #held = new Map<string, Reply>();
  #older = new Map<string, Reply>();
  readonly #released = new Set<string>();

  /** Gives the calls that can get no further line. */
  add(line: ReplyLine): LoggedCall[] {
    const { key, print } = line;
    const reply = this.#held.get(key) ?? this.#older.get(key);
    const prints = reply?.prints ?? (line.isChunk ? new Set<number>() : undefined);
    const isNews = print !== undefined && !prints?.has(print);
    if (isNews) prints?.add(print);
    if (reply?.isEnd && print !== undefined) {
      // More of an answer, after its end, is a copy, or else another answer under the same id.
      if (!isNews) return [];
      const ended = callOf(reply);
      Object.assign(reply, line, { lines: 1 });
      return [ended];
    }
    if (reply) join(reply, line);
    else if (!this.#released.has(key)) this.#held.set(key, { ...line, lines: 1, prints });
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
