import { getOrCreate } from '@llm-gate/core/base';
import type { ProviderReply, RawReply } from '@llm-gate/core/models';
import type { Answer } from '@llm-gate/core/scoring';

/** Decides whose calls those of a finding are. */
type Within = (find: () => Promise<unknown>) => Promise<unknown>;

/** The replies of one test in one repeat, from each of its providers and prompts. */
export class Comparison {
  readonly replies: ProviderReply[];
  private readonly findings = new Map<string, Promise<unknown>>();
  private readonly within: Within;

  constructor(replies: ProviderReply[], within: Within) {
    this.replies = replies;
    this.within = within;
  }

  /** One of the replies, which now knows of the others. */
  entryAt(place: number): ProviderReply {
    const reply = this.replies[place] ?? { observation: { labels: {} } };
    return { ...reply, raw: reply.raw && new Entry(reply.raw, this, place) };
  }

  /** Every entry must get the same finding, or two could win. It is also paid for only once. */
  once<T>(question: string, find: () => Promise<T>): Promise<T> {
    return getOrCreate(this.findings, question, () => this.within(find)) as Promise<T>;
  }
}

export class Entry implements RawReply {
  readonly output: unknown;
  readonly context: RawReply['context'];
  readonly comparison: Comparison;
  readonly place: number;

  constructor({ output, context }: RawReply, comparison: Comparison, place: number) {
    this.output = output;
    this.context = context;
    this.comparison = comparison;
    this.place = place;
  }
}

export function entryOf({ call }: Answer): Entry | undefined {
  return call?.raw instanceof Entry ? call.raw : undefined;
}
