import { type Fields, fieldsOf, isRecord, itemsOf } from '@llm-gate/core/base';
import { statedCostOf, type Usage } from '@llm-gate/core/measure';
import {
  addText,
  type Draft,
  emptyDraft,
  type ReplyReader,
  readAiSdk,
  readerOf,
  usageOfDraft,
} from '@llm-gate/core/models';
import { dataOf } from './hook.ts';

/** What a span has read of its model's replies. A tool loop has one for each of its requests. */
export class Replies {
  /** Something was given to it that is no reply, as far as it knows. */
  sawUnknown = false;
  readonly #drafts: Draft[] = [];
  #open: Draft | undefined;
  #reader: ReplyReader | undefined;

  /** Reads text, a whole reply, or one event of a stream. */
  read(payload: unknown, reader?: ReplyReader): void {
    if (typeof payload === 'string') {
      addText(this.#draft(), payload);
      return;
    }
    this.#reader ??= reader;
    const fields = this.#reader ? fieldsOf(payload) : dataOf(payload);
    const steps = this.#reader ? [] : itemsOf(fields.steps).map(dataOf).filter(isAiSdkStep);
    for (const step of steps) {
      this.read(step, readAiSdk);
      this.endRequest();
    }
    if (steps.length > 0) return;
    this.#reader ??=
      readerOf(fields) ?? (isAiSdkStep(fields) ? readAiSdk : isRecord(fields.error) ? readError : undefined);
    if (this.#reader) this.#reader(this.#draft(), fields);
    else this.sawUnknown ||= typeof payload === 'object' && payload !== null;
  }

  /** What is read next belongs to another request. */
  endRequest(): void {
    this.#open = undefined;
  }

  /** An SDK made several requests, around tools that may call models of their own. */
  get isLoop(): boolean {
    return this.#drafts.length > 1;
  }

  get isReading(): boolean {
    return this.#open !== undefined;
  }

  get isEmpty(): boolean {
    return !this.#drafts.some(({ started, usage, finish }) => started || usage || finish);
  }

  get hasStarted(): boolean {
    return this.#drafts.some(({ started }) => started);
  }

  /** The last reply is a vendor's, and has not said how it ended. */
  get isUnfinished(): boolean {
    return this.#reader !== undefined && !this.#drafts.at(-1)?.finish;
  }

  /** The last reply has the answer, and the model that gave it. */
  get last(): Draft | undefined {
    return this.#drafts.at(-1);
  }

  get errorType(): string | undefined {
    if (this.#drafts.some(({ error }) => error)) return 'provider_error';
    return this.last?.refusal === undefined ? undefined : 'refused';
  }

  /** Of each request. `tier` is the one that was asked for, which counts where a reply does not say. */
  usages(tier: string | undefined): (Usage | undefined)[] {
    return this.#drafts.map((draft) => {
      if (tier) draft.billed.service_tier ??= tier;
      return usageOfDraft(draft);
    });
  }

  /** Only if every request states its own. */
  get statedCost(): number | undefined {
    const total = this.#drafts.reduce((sum, { usage }) => sum + (statedCostOf(usage) ?? Number.NaN), 0);
    return this.#drafts.length === 0 || Number.isNaN(total) ? undefined : total;
  }

  #draft(): Draft {
    if (!this.#open) {
      this.#open = emptyDraft();
      this.#drafts.push(this.#open);
    }
    return this.#open;
  }
}

function isAiSdkStep({ usage, finishReason, embedding, embeddings }: Fields): boolean {
  return isRecord(usage) && (finishReason ?? embedding ?? embeddings) !== undefined;
}

function readError(draft: Draft, { error }: Fields): void {
  draft.error ??= error;
}
