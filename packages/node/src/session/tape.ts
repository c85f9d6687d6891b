import { getOrCreate } from '@llm-gate/core/base';
import type { Around, ReadyCase } from '@llm-gate/core/evals';
import type { Environment } from '@llm-gate/core/models';
import type { Owner } from '@llm-gate/core/replay';
import { parseRecording, RecordingWriter, Take } from '@llm-gate/core/replay';
import type { Evidence } from '@llm-gate/core/report';
import {
  type CaseResult,
  type RecordedAttempt,
  type RecordedCall,
  type Recording,
  resultKey,
} from '@llm-gate/core/report';
import type { EvaluatorSpec } from '@llm-gate/core/scoring';
import { keyVariablesIn } from '../calls/stand-ins.ts';
import { currentTake } from '../calls/takes.ts';
import { withRecorded } from './recordings.ts';

type Identity = Pick<CaseResult, 'id' | 'model' | 'variant'>;

export interface TapeOptions {
  /** The baseline's. */
  recording?: Recording;
  replays?: boolean;
  records?: boolean;
}

/** The model calls of a run's planned attempts: it records them, and compares them with the baseline's or replays those. */
export class Tape {
  private readonly writer: RecordingWriter | undefined;
  private readonly recorded = new Map<string, RecordedAttempt[]>();
  private readonly failures = new Map<string, RecordedCall[]>();
  private readonly open = new Map<string, Take>();
  private readonly replays: boolean;

  constructor({ recording, replays = false, records }: TapeOptions) {
    this.writer = records ? new RecordingWriter() : undefined;
    this.replays = replays && recording !== undefined;
    for (const attempt of recording?.attempts ?? []) getOrCreate(this.recorded, attempt.id, () => []).push(attempt);
  }

  readonly around: Around = async (one, { id: model }, repeat, play) => {
    const identity = { id: one.id, model, variant: one.variant };
    const take = this.takeOf({ ...identity, repeat }, this.replays && !needsTiming(one));
    const attempt = await currentTake.run(take, play);
    this.open.delete(resultKey(identity) + repeat);
    const { calls } = take;
    if (calls.length > 0) this.writer?.add({ ...identity, repeat, calls });
    if (attempt.status !== 'passed' && this.recorded.size > 0) this.failures.set(resultKey(identity), calls);
    return take.conclude(attempt);
  };

  /** Some attempt did not pass, and its calls can be compared with the baseline's. */
  get hasFailures(): boolean {
    return this.failures.size > 0;
  }

  /** The evidence with what was recorded, if anything was. */
  keep(evidence: Evidence, env: Environment = process.env): Evidence {
    return this.writer ? withRecorded(evidence, this.writer, keyVariablesIn(env)) : evidence;
  }

  /** What was recorded, for another side of the same run. */
  recording(): Recording | undefined {
    return this.writer && parseRecording(this.writer.text([]), 'the baseline');
  }

  /** Where the model was renamed, the one that the case had stands in for it. */
  recordedFor({ id, model, variant }: Identity, repeat = 0): RecordedCall[] | undefined {
    const alike =
      this.recorded.get(id)?.filter((attempt) => attempt.variant === variant && attempt.repeat === repeat) ?? [];
    return (
      alike.find((attempt) => attempt.model === model) ?? (alike.length === 1 && !this.replays ? alike[0] : undefined)
    )?.calls;
  }

  /** The calls of an attempt in this run that did not pass. */
  failureOf(identity: Identity): RecordedCall[] | undefined {
    return this.failures.get(resultKey(identity));
  }

  /** Another case may need an attempt's answer, and so begin its take, before its own turn comes. */
  private takeOf({ repeat, ...identity }: Owner, replays: boolean): Take {
    const takeOf = (other: Owner): Take => this.takeOf(other, replays);
    return getOrCreate(
      this.open,
      resultKey(identity) + repeat,
      () => new Take(this.recordedFor(identity, repeat), { replays, takeOf }),
    );
  }
}

/** A check of one answer's latency would have nothing to go on. */
function needsTiming({ evaluators }: ReadyCase): boolean {
  const times = (spec: EvaluatorSpec): boolean =>
    spec.type === 'group' ? spec.members.some(times) : spec.type === 'latency' || spec.knownAs?.kind === 'latency';
  return evaluators.some(({ written }) => times(written));
}
