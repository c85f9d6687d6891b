import type { Fields } from '../../base/fields.ts';
import { at } from '../../base/values/values.ts';
/** A tool whose files people may take for telemetry, and that no format reads. */
export interface OtherTool {
  /** Completes "this is …". */
  name: string;
  /** Keys that its records all have. Of several lists, one is enough. */
  marks: string[][];
  /** The file is one object, with its samples somewhere inside. */
  isDocument?: boolean;
  remedy?: string;
}

const SAVED_ANSWERS = 'To gate saved answers, export them as a table for "llm-gate run --dataset".';
const EXPORT_TRACES = 'Export the traces instead.';

const OTHER_TOOLS: OtherTool[] = [
  {
    name: 'an Inspect log',
    marks: [
      ['eval', 'stats'],
      ['eval', 'samples'],
      ['eval', 'plan'],
    ],
    isDocument: true,
    remedy: SAVED_ANSWERS,
  },
  {
    name: 'a DeepEval test run',
    marks: [['testCases'], ['testRunsData'], ['testRunData']],
    isDocument: true,
    remedy: SAVED_ANSWERS,
  },
  {
    name: 'from lm-evaluation-harness',
    marks: [
      ['results', 'n-shot'],
      ['doc_id', 'resps'],
    ],
    isDocument: true,
    remedy: SAVED_ANSWERS,
  },
  {
    name: 'an OpenAI Evals log',
    marks: [['run_id', 'event_id', 'sample_id'], ['spec.eval_name']],
    remedy: SAVED_ANSWERS,
  },
  {
    name: 'a Ragas dataset',
    marks: [['user_input', 'retrieved_contexts']],
    remedy: 'Give it to "llm-gate run --dataset".',
  },
  {
    name: 'an llm-gate report',
    marks: [['schema_version', 'decision', 'checks']],
    isDocument: true,
    remedy: 'Give it as --baseline, or show it with "llm-gate report".',
  },
  { name: 'OpenTelemetry logs', marks: [['resourceLogs'], ['resource_logs']], remedy: EXPORT_TRACES },
  { name: 'OpenTelemetry metrics', marks: [['resourceMetrics'], ['resource_metrics']], remedy: EXPORT_TRACES },
  {
    name: "a browser's HAR file",
    marks: [['log.entries', 'log.creator']],
    isDocument: true,
    remedy: "Export the application's log of its model calls.",
  },
  { name: 'a Weave export', marks: [['op_name', 'started_at']] },
  { name: 'a Braintrust export', marks: [['span_attributes', 'root_span_id']] },
  { name: 'a Helicone export', marks: [['request_created_at', 'response_status']] },
  { name: 'a Bedrock invocation log', marks: [['schemaType', 'modelId']] },
  { name: 'a Datadog export', marks: [['ml_app', 'span_id'], ['attributes.ml_app']] },
  { name: 'a Claude Code transcript', marks: [['parentUuid', 'sessionId']] },
];

export function toolOf(record: Fields): OtherTool | undefined {
  const has = (mark: string): boolean =>
    (mark.includes('.') ? at(record, ...mark.split('.')) : record[mark]) !== undefined;
  return OTHER_TOOLS.find(({ marks }) => marks.some((keys) => keys.every(has)));
}
