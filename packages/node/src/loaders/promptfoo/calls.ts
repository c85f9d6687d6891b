import { decoded, type Fields, getOrCreate, itemsOf } from '@llm-gate/core/base';
import type { ProviderReply, ProviderRequest } from '@llm-gate/core/models';
import { type JudgeSpend, resultKey, totalSpend } from '@llm-gate/core/report';
import { inTakeOf } from '../../calls/takes.ts';
import { Comparison } from './assertions/comparison.ts';
import type { Job, Store, Turn } from './cases.ts';

export type Play = (turn: Turn, request: ProviderRequest) => Promise<ProviderReply>;

const keyOf = ({ job, model }: Turn, { repeat }: ProviderRequest): string => resultKey({ ...job, model }) + repeat;

/**
 * The calls of a config, some of which need the answers of others: a conversation, a stored output, or a comparison.
 * Such a turn is played once for each repeat, whether its own case asks for it or another, as in another shard.
 */
export class Calls {
  private readonly jobs: Map<string, Job>;
  private readonly needed: Set<Job>;
  private readonly replies = new Map<string, Promise<ProviderReply>>();
  private readonly comparisons = new Map<string, Comparison>();
  private readonly asked = new Set<string>();
  private readonly paid = new Map<string, { model: string; spend: JudgeSpend }>();
  private readonly connected = new Set<string>();

  constructor(jobs: Job[]) {
    this.jobs = new Map(jobs.map((job) => [resultKey(job), job]));
    this.needed = new Set(
      jobs.flatMap((job) => [
        ...(job.previous ? [job, job.previous] : []),
        ...(job.rivals || job.test.storesAs ? [job] : []),
      ]),
    );
  }

  /** A provider that is connected again, as for each attempt in the playground, starts anew. */
  connect(model: string): void {
    if (this.connected.has(model))
      for (const kept of [this.replies, this.comparisons, this.asked, this.paid, this.connected]) kept.clear();
    this.connected.add(model);
  }

  async call(model: string, request: ProviderRequest, play: Play): Promise<ProviderReply> {
    const job = this.jobs.get(resultKey({ id: request.caseId ?? '', variant: request.variant }));
    if (!job) throw new Error(`there is no case ${request.caseId}`);
    if (!this.needed.has(job)) return play({ job, model }, request);
    this.asked.add(keyOf({ job, model }, request));
    const reply = await this.replyTo({ job, model }, request, play);
    if (!job.rivals || !reply.raw) return reply;

    const replies: ProviderReply[] = [];
    for (const rival of job.rivals) replies.push(await this.replyTo(rival, request, play));
    const [first = { job, model }] = job.rivals;
    const comparison = getOrCreate(
      this.comparisons,
      `${request.repeat} ${job.id}`,
      () => new Comparison(replies, (find) => asPartOf(first, request, find)),
    );
    return comparison.entryAt(replies.indexOf(reply));
  }

  async historyOf({ job, model }: Turn, request: ProviderRequest, play: Play): Promise<Fields[]> {
    const history: Fields[] = [];
    for (const earlier of earlierOf(job).filter(({ models }) => models.includes(model))) {
      const { raw, error } = await this.replyTo({ job: earlier, model }, request, play);
      if (!raw) throw new Error(`an earlier turn of its conversation failed: ${error}`);
      const { prompt, metadata, originalOutput: output } = raw.context;
      const asked = decoded(prompt);
      history.push({ prompt: asked, input: itemsOf(asked).at(-1)?.content ?? asked, output, metadata });
    }
    return history;
  }

  /** The outputs that earlier turns have stored. Throws if one that this test names was lost to an error. */
  async storedFor({ job, model }: Turn, request: ProviderRequest, play: Play): Promise<Fields> {
    const stored: Fields = {};
    for (const [name, latest] of job.stores.get(model) ?? []) {
      for (let store: Store | undefined = latest; store && !stored[name]; store = store.before) {
        const { raw, error } = await this.replyTo(store.turn, request, play);
        if (raw?.output) stored[name] = raw.output;
        else if (!raw && JSON.stringify([job.prompt.template ?? name, job.test.vars]).includes(name))
          throw new Error(`the test that stores "${name}" failed: ${error}`);
        else if (!raw) break;
      }
    }
    return stored;
  }

  /** What the turns cost that no case has in its own result. The first provider answers for those that did not run. */
  unasked(model: string): JudgeSpend | undefined {
    const [first] = this.connected;
    const payerOf = (owner: string): string | undefined => (this.connected.has(owner) ? owner : first);
    return totalSpend(
      [...this.paid].flatMap(([key, paid]) => (this.asked.has(key) || payerOf(paid.model) !== model ? [] : paid.spend)),
    );
  }

  private replyTo(turn: Turn, request: ProviderRequest, play: Play): Promise<ProviderReply> {
    const key = keyOf(turn, request);
    return getOrCreate(this.replies, key, async () => {
      const reply = await asPartOf(turn, request, () => play(turn, request));
      const { status, cost_usd = status === 'error' ? 0 : null } = reply.observation;
      if (!reply.replayed) this.paid.set(key, { model: turn.model, spend: { calls: 1, cost_usd } });
      return reply;
    });
  }
}

function asPartOf<T>({ job: { id, variant }, model }: Turn, { repeat = 0 }: ProviderRequest, work: () => T): T {
  return inTakeOf({ id, variant, model, repeat }, work);
}

function earlierOf({ previous }: Job): Job[] {
  const earlier: Job[] = [];
  for (let job = previous; job; job = job.previous) earlier.push(job);
  return earlier.reverse();
}
