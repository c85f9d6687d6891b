import { messageOf } from '../../base/errors.ts';
import type { Fields } from '../../base/fields.ts';
import { groupDigits } from '../../base/text/words.ts';
import { type WorkStep, workIn } from '../../trace/step.ts';
import { withAgentTotals } from '../otel/agent-totals.ts';
import { callsOf } from '../otel/calls.ts';
import { forEachSpan, type RawSpan } from '../otel/containers.ts';
import { readIds } from '../otel/ids.ts';
import { spanReader } from '../otel/read-span.ts';
import { isModelCall, type OtelSpan } from '../otel/span.ts';
import { readStep } from '../otel/step.ts';
import { tracesOf } from '../otel/traces.ts';
import { type SpanNode, treeOf } from '../otel/tree.ts';
import { byTime, stepNodesOf, stepOfOtherSpan, stepsOfNodes } from './span-steps.ts';

const MOST_SPANS = 10_000;
const CLIENT_KIND = /^3$|CLIENT$/;
const DATABASE = ['db.system', 'db.system.name'];

const readSpan = spanReader({ fields: [], text: true, steps: true });

/** What the spans of one call say so far. */
export interface TraceReading {
  steps: WorkStep[];
  /** Why the steps are known not to be all. */
  gap?: string;
  /** None of them is a model call, a tool or a retrieval. */
  isEmpty: boolean;
  /** No span lies around the steps, or a tool was asked for and has none, so nothing marks their end. */
  isOpenEnded: boolean;
  /** A span called a service from which none has come. */
  callsOut: boolean;
}

/** Gathers the spans that an application sends about one call of it. */
export class CallTrace {
  /** How many spans have come. */
  size = 0;
  /** The span of a model call or a tool came after `end`. */
  hasLateCall = false;
  private readonly parent: string;
  private readonly start: number;
  private readonly spans: OtelSpan[] = [];
  /** An exporter that missed our reply sends its batch again. */
  private readonly callIds = new Set<string | undefined>();
  private readonly clients = new Set<OtelSpan>();
  private isOver = false;
  private loss: string | undefined;

  /** `parent` is the span id that the application was given, and `start` the time of the call. */
  constructor(parent: string, start: number) {
    this.parent = parent;
    this.start = start;
  }

  /** Gives each span of an export request to the call that `callOf` finds for its trace id, if any. */
  static deal(request: Fields, callOf: (trace: string | undefined) => CallTrace | undefined): void {
    forEachSpan(request, (raw) => callOf(readIds(raw.fields).trace)?.add(raw));
  }

  /** Notes that some of its spans may be lost, and why. */
  lose(reason: string): void {
    this.loss ??= reason;
  }

  read(): TraceReading {
    const tree = tracesOf(this.spans).flatMap(treeOf);
    const calls = withAgentTotals(callsOf(tree), tree);
    const nodes = stepNodesOf(tree, calls);
    const start = this.spans.reduce((first, span) => Math.min(first, span.start ?? first), this.start);
    const counted = new Set(nodes);
    const others = tree.filter((node) => !counted.has(node)).sort(byTime);
    const steps = [
      ...others.map(({ span }) => stepOfOtherSpan(span, start)),
      ...workIn(stepsOfNodes(nodes, calls, start)),
    ].sort((a, b) => (a.start_ms ?? 0) - (b.start_ms ?? 0));
    const isLoose = nodes.some(({ span, parent }) => !parent && span.role !== 'agent');
    return {
      steps,
      gap: this.loss ?? this.gapIn(tree),
      isEmpty: nodes.length === 0,
      isOpenEnded: isLoose || steps.some(({ id }) => id === undefined),
      callsOut: this.callsOut(tree),
    };
  }

  /** Lets go of the spans. Later ones are only looked at for `hasLateCall`. */
  end(): void {
    this.isOver = true;
    this.spans.length = 0;
    this.clients.clear();
  }

  private add(raw: RawSpan): void {
    this.size += 1;
    try {
      if (this.size > MOST_SPANS) throw new Error(`a call may have at most ${groupDigits(MOST_SPANS)} spans`);
      const { span, attributes } = readSpan(raw);
      span.step = readStep(span, attributes, this.size, true);
      const isCall = isModelCall(span) || span.role === 'tool' || span.step.is_unread;
      if (isCall && this.isOver && !this.callIds.has(span.id)) this.hasLateCall = true;
      if (isCall) this.callIds.add(span.id);
      if (this.isOver) return;
      this.spans.push(span);
      if (CLIENT_KIND.test(String(raw.fields.kind)) && !attributes.hasAny(DATABASE)) this.clients.add(span);
    } catch (error) {
      this.lose(`one of its spans was not read: ${messageOf(error)}`);
    }
  }

  /** A span is sent when it ends, so one whose parent never came was part of work that has not been reported. */
  private gapIn(tree: SpanNode[]): string | undefined {
    const isOrphan = ({ span, parent }: SpanNode): boolean => !parent && (span.parent ?? this.parent) !== this.parent;
    if (tree.some((node) => isOrphan(node) || node.span.open))
      return 'the parent of one of its spans never arrived. Export every span, and flush them before the process ends';
    return undefined;
  }

  /** What a model's span calls is the vendor, and anything else may be a service with an exporter of its own. */
  private callsOut(tree: SpanNode[]): boolean {
    const parents = new Set(tree.map(({ parent }) => parent));
    const isOfModel = (node: SpanNode | undefined): boolean => node !== undefined && isModelCall(node.span);
    return tree.some(
      (node) => this.clients.has(node.span) && !parents.has(node) && !isOfModel(node) && !isOfModel(node.parent),
    );
  }
}
