import { randomBytes } from 'node:crypto';
import type { Fields } from '@llm-gate/core/base';
import { CallTrace } from '@llm-gate/core/telemetry';
import type { Listener } from './receiver.ts';

/** A call of the application, whose spans may still come. */
export interface OpenCall {
  traceparent: string;
  trace: CallTrace;
  /** When its last span came, by `performance.now()`. */
  lastHeard: number;
  onSpan?(): void;
}

/** Sorts one application's spans by the call that they belong to. */
export class Inbox implements Listener {
  /** Some span has belonged to a call. */
  hasJoined = false;
  /** Some span has belonged to none. */
  hasStrays = false;
  private readonly open = new Map<string | undefined, OpenCall>();
  /** The calls that are over. Those whose steps were taken to be all keep their trace. */
  private readonly closed = new Map<string | undefined, CallTrace | undefined>();
  private readonly heardLate = new Set<CallTrace>();
  private readonly translate: (batch: Fields) => Fields;

  constructor(translate = (batch: Fields): Fields => batch) {
    this.translate = translate;
  }

  start(): OpenCall {
    const [trace, parent] = [randomBytes(16).toString('hex'), randomBytes(8).toString('hex')];
    const call = { traceparent: `00-${trace}-${parent}-01`, trace: new CallTrace(parent, Date.now()), lastHeard: 0 };
    this.open.set(trace, call);
    return call;
  }

  end({ traceparent, trace }: OpenCall, isWhole: boolean): void {
    trace.end();
    this.open.delete(traceIdOf(traceparent));
    this.closed.set(traceIdOf(traceparent), isWhole ? trace : undefined);
  }

  /** Whether, since this was last asked, a model call or a tool has come for a call whose steps were taken to be all. */
  takeMissed(): boolean {
    const isMissed = [...this.heardLate].some(({ hasLateCall }) => hasLateCall);
    this.heardLate.clear();
    return isMissed;
  }

  onBatch(batch: Fields, sender: string | undefined): void {
    CallTrace.deal(this.translate(batch), (trace) => {
      const id = traceIdOf(sender) ?? trace;
      const call = this.open.get(id);
      if (call || this.closed.has(id)) this.hasJoined = true;
      else this.hasStrays = true;
      const over = this.closed.get(id);
      if (over) this.heardLate.add(over);
      if (!call) return over;
      call.lastHeard = performance.now();
      call.onSpan?.();
      return call.trace;
    });
  }

  /** A batch that cannot be read may have held spans of any call that is under way. */
  onRefusal(problem: string, sender: string | undefined): void {
    for (const { traceparent, trace } of this.open.values()) {
      if ((sender ?? traceparent) === traceparent) trace.lose(`a batch of spans was refused: ${problem}`);
    }
  }
}

const traceIdOf = (traceparent: string | undefined): string | undefined => traceparent?.split('-')[1];
