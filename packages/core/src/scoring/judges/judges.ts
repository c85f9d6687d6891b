import { isRecord } from '../../base/fields.ts';
import { withoutReasoning } from '../../base/text/reasoning.ts';
import type { Checker, Embedder, Entailment, Provider, ProviderReply, ProviderRequest } from '../../models/provider.ts';
import type { JudgesFile } from '../../policy/judge-config.ts';
import type { JudgeSpend } from '../../report/judge-spend.ts';
import type { SentFile } from '../../trace/attachment.ts';
import { parseJson } from '../parse-json.ts';
import { quote } from '../quality/quote.ts';
import { type JudgeTask, messagesFor } from './tasks.ts';

/** A model that is configured but cannot be called. */
export interface Unavailable {
  /** Such as "the judge's key OPENAI_API_KEY is not set". */
  unavailable: string;
}

export type JudgeRole = keyof JudgesFile;

export interface JudgeModels {
  judge?: Provider | Unavailable;
  embedder?: Embedder | Unavailable;
  checker?: Checker | Unavailable;
  /** What tells each from another model, apart from where it is served. */
  identities?: Partial<Record<JudgeRole, unknown>>;
}

/** The models that grade answers. A call rejects with a NoVerdict when a reply is of no use. */
export interface Judges {
  models: JudgeModels;
  whyUnavailable(role: JudgeRole): string | undefined;
  ask<T>(
    task: JudgeTask,
    material: Record<string, unknown>,
    read: (reply: Record<string, unknown>) => T,
    files?: SentFile[],
  ): Promise<T>;
  /** Like `ask`, for a caller with its own prompt and its own way to read the reply. */
  consult<T>(request: ProviderRequest, read: (text: string) => T): Promise<T>;
  embed(texts: string[]): Promise<number[][]>;
  check(passage: string, claim: string): Promise<Entailment>;
  /** Other models, whose cost adds to that of these. */
  withModels(models: JudgeModels): Judges;
  /** `undefined` until a call has been made. */
  spend(): JudgeSpend | undefined;
}

/** Leaves one answer unscored. The message quotes nothing, while the detail may. */
export class NoVerdict extends Error {
  readonly detail: string | undefined;

  constructor(reason: string, detail?: string) {
    super(reason);
    this.detail = detail;
  }
}

export function createJudges(models: JudgeModels, spend: JudgeSpend = { calls: 0, cost_usd: 0 }): Judges {
  const { judge, embedder, checker } = models;
  const charge = (cost: number | undefined): void => {
    spend.calls++;
    spend.cost_usd = cost === undefined || spend.cost_usd === null ? null : spend.cost_usd + cost;
  };

  const consult: Judges['consult'] = async (request, read) => {
    if (typeof judge !== 'function') throw new NoVerdict('There is no judge.');
    const reply = await judge(request);
    const { status, cost_usd } = reply.observation;
    if (!reply.replayed) charge(cost_usd ?? (status === 'error' ? 0 : undefined));
    try {
      return read(textOfReply(reply));
    } catch (error) {
      // Replayed, a useless reply would fail every later run too.
      await reply.forget?.();
      throw error;
    }
  };
  return {
    models,
    whyUnavailable(role) {
      const model = models[role];
      return typeof model === 'object' ? model.unavailable : undefined;
    },
    ask: (task, material, read, files) =>
      consult({ messages: messagesFor(task, material, files), replySchema: task.replySchema }, (text) =>
        read(objectIn(text)),
      ),
    consult,
    withModels: (others) => createJudges(others, spend),
    async embed(texts) {
      if (typeof embedder !== 'function') throw new NoVerdict('There is no embedder.');
      const reply = await embedder(texts);
      charge('error' in reply ? 0 : reply.cost_usd);
      if ('error' in reply) throw new NoVerdict('The call to the embedder failed.', reply.error);
      if (reply.vectors.length === texts.length) return reply.vectors;
      throw new NoVerdict(`The embedder gave ${reply.vectors.length} vectors for ${texts.length} texts.`);
    },
    async check(passage, claim) {
      if (typeof checker !== 'function') throw new NoVerdict('There is no checker.');
      const reply = await checker(passage, claim);
      if ('error' in reply) throw new NoVerdict('The call to the checker failed.', reply.error);
      return reply;
    },
    spend: () => (spend.calls > 0 ? { ...spend } : undefined),
  };
}

function textOfReply({ observation, finish, error }: ProviderReply): string {
  if (finish === 'truncated') {
    throw new NoVerdict("The judge's reply was truncated at its token limit. Raise the judge's max_tokens.");
  }
  if (finish === 'refused') throw new NoVerdict('The judge refused to grade the answer.', error);
  const { status, error_type = 'error', response = '' } = observation;
  if (status === 'error') throw new NoVerdict(`The call to the judge failed (${error_type}).`, error);

  return withoutReasoning(response);
}

/** The whole reply must be the JSON. Picking JSON out of prose could pick up a verdict quoted from the graded text. */
function objectIn(response: string): Record<string, unknown> {
  const json = response.trim().replace(/^```(?:json)?(.*)```$/is, '$1');
  const value = parseJson(json);
  if (isRecord(value)) return value;
  throw new NoVerdict("The judge's reply is not a JSON object.", `It reads ${quote(response)}.`);
}
