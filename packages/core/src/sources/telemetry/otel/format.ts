import { plural } from '../../../base/text/words.ts';
import type { Notice } from '../../../contract/report/report.ts';
import type { FormatReader, ReadOptions, TelemetryFormat } from '../format.ts';
import { callsOf } from './calls.ts';
import { holdsSpans } from './containers.ts';
import { forEachSpan, unfinishedNotices } from './faults.ts';
import { spanReader } from './read-span.ts';
import { isModelCall } from './span.ts';
import { createSpanStore } from './store.ts';
import { treeOf } from './tree.ts';

export const otelFormat: TelemetryFormat = { name: 'otel', detect: holdsSpans, stateful: true, createReader };

function createReader(options: ReadOptions): FormatReader {
  const read = spanReader(options);
  const store = createSpanStore();
  const counts = { spans: 0, calls: 0, unfinished: 0 };
  return {
    add(record, { file, line }) {
      const [fault] = forEachSpan(record, (raw) => {
        const { span } = read(raw);
        if (options.text && isModelCall(span)) span.source = { file, line };
        store.add(span);
      });
      if (fault) throw fault;
      return [];
    },
    *finish() {
      for (const spans of store.traces()) {
        counts.spans += spans.length;
        counts.unfinished += spans.filter((span) => span.open && isModelCall(span)).length;
        for (const { node, observation } of spans.some(isModelCall) ? callsOf(treeOf(spans)) : []) {
          counts.calls += 1;
          yield node.span.source ? { ...observation, source: node.span.source } : observation;
        }
      }
    },
    notices: () => [...unfinishedNotices(counts.unfinished, 'model call'), ...noCallNotices(counts)],
  };
}

function noCallNotices({ spans, calls }: { spans: number; calls: number }): Notice[] {
  if (spans === 0 || calls > 0) return [];
  const message =
    `Found ${plural(spans, 'span')}, but no finished model call. Export the spans of the model client too: ` +
    'they have gen_ai.*, llm.* or ai.* attributes.';
  return [{ level: 'warning', message }];
}
