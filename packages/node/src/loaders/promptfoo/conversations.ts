import { decoded, type Fields, getOrCreate, itemsOf } from '@llm-gate/core/base';
import type { ProviderReply, ProviderRequest } from '@llm-gate/core/models';
import { type JudgeSpend, resultKey, totalSpend } from '@llm-gate/core/report';
import type { Job } from './cases.ts';

type Play = (job: Job, request: ProviderRequest) => Promise<ProviderReply>;

/**
 * The calls of one provider, of which those whose prompt reads `_conversation` need the tests before them. A turn is
 * played once for each repeat, whether its own case asks for it or a later one, as in another shard.
 */
export class Conversations {
  private readonly jobs: Map<string, Job>;
  private readonly chained: Set<Job>;
  private readonly play: Play;
  private readonly turns = new Map<string, Promise<ProviderReply>>();
  private readonly asked = new Set<string>();
  private readonly paid = new Map<string, JudgeSpend>();

  constructor(jobs: Job[], play: Play) {
    this.jobs = new Map(jobs.map((job) => [resultKey(job), job]));
    this.chained = new Set(jobs.flatMap((job) => (job.previous ? [job, job.previous] : [])));
    this.play = play;
  }

  call(request: ProviderRequest): Promise<ProviderReply> {
    const job = this.jobs.get(resultKey({ id: request.caseId ?? '', variant: request.variant }));
    if (!job) throw new Error(`there is no case ${request.caseId}`);
    if (!this.chained.has(job)) return this.play(job, request);
    this.asked.add(keyOf(job, request));
    return this.turnOf(job, request);
  }

  async historyOf(job: Job, request: ProviderRequest): Promise<Fields[]> {
    const history: Fields[] = [];
    for (const earlier of earlierOf(job).filter((one) => this.jobs.has(resultKey(one)))) {
      const { raw, error } = await this.turnOf(earlier, request);
      if (!raw) throw new Error(`an earlier turn of its conversation failed: ${error}`);
      const { prompt, metadata, originalOutput: output } = raw.context;
      const asked = decoded(prompt);
      history.push({ prompt: asked, input: itemsOf(asked).at(-1)?.content ?? asked, output, metadata });
    }
    return history;
  }

  /** What the turns cost that no case has in its own result. */
  unasked(): JudgeSpend | undefined {
    return totalSpend([...this.paid].flatMap(([key, spend]) => (this.asked.has(key) ? [] : spend)));
  }

  private turnOf(job: Job, request: ProviderRequest): Promise<ProviderReply> {
    const key = keyOf(job, request);
    return getOrCreate(this.turns, key, async () => {
      const reply = await this.play(job, request);
      const { status, cost_usd = status === 'error' ? 0 : null } = reply.observation;
      if (!reply.replayed) this.paid.set(key, { calls: 1, cost_usd });
      return reply;
    });
  }
}

const keyOf = (job: Job, { repeat }: ProviderRequest): string => resultKey(job) + repeat;

function earlierOf({ previous }: Job): Job[] {
  const earlier: Job[] = [];
  for (let job = previous; job; job = job.previous) earlier.push(job);
  return earlier.reverse();
}
