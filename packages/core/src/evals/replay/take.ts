import isEqual from 'fast-deep-equal';
import { fieldsOf, mapTexts } from '../../base/fields.ts';
import { truncate } from '../../base/text/words.ts';
import { tidy } from '../../measure/summary/scope.ts';
import type { WireRequest } from '../../models/observed/request.ts';
import { REDACTED } from '../../models/providers/redact.ts';
import type { CaseReplay } from '../../report/case-result.ts';
import type { RecordedAttempt, RecordedCall, RecordedReply } from '../../report/recording.ts';
import { STAND_IN, withoutEncodedFiles } from '../../trace/encoded-files.ts';
import type { Step } from '../../trace/step.ts';
import type { Attempt } from '../attempt.ts';
import { type Edit, editsOf, undoEdits } from './edits.ts';
import { coreOf } from './passages.ts';

const LONGEST_DIFFERENCE = 80;

export interface TakeOptions {
  /** A request that is in the recording gets its reply. Otherwise the two are only compared. */
  replays?: boolean;
  /** The keys of the edits to undo in each request. With any list, even an empty one, no reply comes from a cache. */
  undo?: string[];
  /** The take of another planned attempt in this run. */
  takeOf?(owner: Owner): Take;
}

export type Owner = Omit<RecordedAttempt, 'calls'>;

/** One call of a take. */
export interface Taken {
  /** To give in place of a live one. */
  reply?: RecordedReply;
  end(reply: RecordedReply | undefined, costUsd: number | undefined): void;
}

/** The model calls of one attempt at a case, beside those that the baseline made. */
export class Take {
  readonly calls: RecordedCall[] = [];
  /** The keys of the edits that were found in a request, and undone. */
  readonly undone = new Set<string>();
  readonly options: TakeOptions;
  private readonly recorded: RecordedCall[] | undefined;
  private readonly unused: Set<RecordedCall>;
  private readonly repeated = new Set<RecordedCall>();
  private repeatedUsd = 0;
  /** The first request that the recording has no reply to. All that follows may depend on it, and is live too. */
  private parting: WireRequest | undefined;

  constructor(recorded: RecordedCall[] | undefined, options: TakeOptions = {}) {
    this.recorded = recorded;
    this.unused = new Set(recorded?.filter(({ reply }) => reply));
    this.options = options;
  }

  /** The request has no secret and no file's content in it. */
  begin({ address, body }: WireRequest, isOverhead: boolean): Taken {
    const call: RecordedCall = { address, request: body, overhead: isOverhead || undefined };
    this.calls.push(call);
    const same = this.parting
      ? undefined
      : [...this.unused].find((one) => one.address === address && isEqual(one.request, body));
    if (same) {
      this.unused.delete(same);
      this.repeated.add(call);
    } else this.parting ??= { address, body };
    return {
      reply: this.options.replays ? same?.reply : undefined,
      end: (reply, costUsd = 0) => {
        call.reply = reply;
        if (same) this.repeatedUsd += costUsd;
      },
    };
  }

  /** The very same object if none of the edits is in it. */
  rewrite(request: WireRequest): WireRequest {
    const found: string[] = [];
    const own = this.recorded?.filter(({ overhead }) => !overhead) ?? [];
    const files = new Map<string, string>();
    // A recording has no secret and no file's content, so one that is no longer sent is named and never put back.
    const canUndo = ({ place, removed }: Edit): boolean =>
      place !== 'address' &&
      !removed.includes(REDACTED) &&
      (removed.match(STAND_IN) ?? []).every((standIn) => files.has(standIn));
    const rewritten = undoEdits(
      own,
      mapRequest(request, (text) => withoutEncodedFiles(text, files)),
      (edit) => canUndo(edit) && this.options.undo?.includes(edit.key) === true && found.push(edit.key) > 0,
    );
    for (const key of found) this.undone.add(key);
    if (found.length === 0) return request;
    return mapRequest(rewritten, (text) => text.replace(STAND_IN, (standIn) => files.get(standIn) ?? standIn));
  }

  /** The attempt with what was replayed in it. An answer that was not timed whole has no times. */
  conclude(attempt: Attempt): Attempt {
    const usd = tidy(this.repeatedUsd);
    if (!this.options.replays)
      return usd > 0 ? { ...attempt, replay: { answers: 'none', repeated_usd: usd } } : attempt;
    const own = this.calls.filter(({ overhead }) => !overhead);
    const replayed = own.filter((call) => this.repeated.has(call)).length;
    // A call that was not seen went to the model.
    const answers = replayed === 0 ? 'none' : replayed === own.length && !attempt.reply.unseen ? 'all' : 'some';
    const judged_live = (answers === 'all' && this.parting !== undefined) || undefined;
    const replay: CaseReplay = { answers, judged_live, saved_usd: usd, difference: this.difference() };
    return { ...(answers === 'none' ? attempt : untimed(attempt)), replay };
  }

  private difference(): CaseReplay['difference'] {
    const edits = this.parting ? editsOf([...this.unused], this.parting) : [];
    // Another model or file is meant to make a case live, though a snapshot's date or a digest looks like an accident.
    const isMeant = edits.some(({ place, added }) => place === 'model' || added.match(STAND_IN)?.[0] === added);
    const core = edits[0] && !isMeant ? coreOf(edits[0]) : undefined;
    return (
      core && { removed: truncate(core.removed, LONGEST_DIFFERENCE), added: truncate(core.added, LONGEST_DIFFERENCE) }
    );
  }
}

function mapRequest({ address, body }: WireRequest, replace: (text: string) => string): WireRequest {
  return { address, body: fieldsOf(mapTexts(body, replace)) };
}

function untimed({ reply, observation, steps, card, ...attempt }: Attempt): Attempt {
  const { latency_ms: _latency, ttft_ms: _ttft, ...rest } = observation;
  return {
    ...attempt,
    reply: { ...reply, replayed: true },
    observation: rest,
    steps: steps?.map(
      (step): Step => (step.kind === 'user' ? step : { ...step, start_ms: undefined, latency_ms: undefined }),
    ),
    card: card && {
      ...card,
      total_latency_ms: null,
      events: card.events.map((event) => ({ ...event, offset_ms: undefined, latency_ms: undefined })),
    },
  };
}
