import { compareText } from '../../base/text/words.ts';
import type { FormatReader, ReadOptions, TelemetryFormat } from '../format.ts';
import { withAgentTotals } from './agent-totals.ts';
import { callsOf, type SpanCall } from './calls.ts';
import { forEachSpan, holdsSpans } from './containers.ts';
import { spanReader } from './read-span.ts';
import { isModelCall, type OtelSpan } from './span.ts';
import { SpanStore } from './store.ts';
import { treeOf } from './tree.ts';

export const otelFormat: TelemetryFormat = {
  name: 'otel',
  detect: holdsSpans,
  stateful: true,
  divisible: true,
  createReader,
};

function createReader(options: ReadOptions): FormatReader {
  const read = spanReader(options);
  const store = new SpanStore(options.shard);
  const counts = { spans: 0, spanCalls: 0, unfinished: 0 };
  return {
    store,
    add(record, { file, line }) {
      const [fault] = forEachSpan(record, (raw) => {
        const { span } = read(raw);
        if (options.text && reportsCall(span)) span.source = { file, line };
        store.add(span);
      });
      if (fault) throw fault;
      return [];
    },
    *finish() {
      for (const spans of store.traces()) {
        counts.spans += spans.length;
        if (!spans.some(reportsCall)) continue;
        for (const span of spans) if (span.open && isModelCall(span)) counts.unfinished += 1;
        for (const { node, observation } of callsOfTrace(spans)) {
          counts.spanCalls += 1;
          yield node.span.source ? { ...observation, source: node.span.source } : observation;
        }
      }
    },
    counts: () => counts,
  };
}

export function callsOfTrace(spans: OtelSpan[]): SpanCall[] {
  const tree = treeOf(spans.sort(byStart));
  return withAgentTotals(callsOf(tree), tree);
}

const reportsCall = (span: OtelSpan): boolean => isModelCall(span) || span.totals !== undefined;

/** The order in which spans arrive depends on the exporter and on the threads, and must decide no tie. */
function byStart(a: OtelSpan, b: OtelSpan): number {
  return (a.start ?? 0) - (b.start ?? 0) || compareText(a.id ?? '', b.id ?? '');
}
