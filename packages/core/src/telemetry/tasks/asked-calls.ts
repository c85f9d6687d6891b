import type { SpanCall } from '../otel/calls.ts';
import type { AskedCall, OtelSpan } from '../otel/span.ts';

/** Pydantic AI asks for a structured answer as a call of this name, which nothing runs. */
const ANSWER_TOOL = /^final_result(_|$)/;

type Match = (asked: AskedCall, tool: OtelSpan, call: OtelSpan) => boolean;

const isLater = (tool: OtelSpan, call: OtelSpan): boolean => (tool.start ?? Infinity) >= (call.start ?? 0);

/** From the surest on. A framework may show a tool to the model under another name than its span has. */
const MATCHES: Match[] = [
  ({ id }, tool) => id !== undefined && id === tool.step?.call_id,
  ({ name, input }, { step }) => name !== undefined && name === step?.name && input === step.input,
  ({ name }, tool, call) => name !== undefined && name === tool.step?.name && isLater(tool, call),
  ({ input }, tool, call) => input !== undefined && input === tool.step?.input && isLater(tool, call),
  ({ name }, tool, call) => name === undefined && isLater(tool, call),
];

export interface AskedCalls {
  /** The tools that each model call asked for, and that have no span. Where only the client is traced, that is all. */
  untraced: Map<OtelSpan, AskedCall[]>;
  /** The request that each tool's span answers. */
  requests: Map<OtelSpan, AskedCall>;
}

/** Pairs what the model asked for with the spans of the tools, both in the order of time. */
export function pairAskedCalls(calls: SpanCall[], tools: OtelSpan[]): AskedCalls {
  const untraced = new Map(calls.map((call) => [call.node.span, askedBy(call)]));
  const requests = new Map<OtelSpan, AskedCall>();
  const free = new Set(tools);
  for (const matches of MATCHES) {
    for (const [call, asked] of untraced) {
      const unmatched = asked.filter((one) => {
        for (const tool of free) if (matches(one, tool, call)) return !(free.delete(tool) && requests.set(tool, one));
        return true;
      });
      untraced.set(call, unmatched);
    }
  }
  const sent = calls.flatMap((call) => reportsOf(call).flatMap(({ step }) => step?.results ?? []));
  const results = new Map(sent.map(({ id, content }) => [id, content]));
  const withResult = ({ content, ...one }: AskedCall): AskedCall => ({
    ...one,
    content: content && { ...content, output: content.output ?? (one.id && results.get(one.id)) },
  });
  for (const [call, asked] of untraced) {
    untraced.set(call, asked.filter(({ name = '' }) => !ANSWER_TOOL.test(name)).map(withResult));
  }
  return { untraced, requests };
}

/** The innermost first. */
export function reportsOf({ node, copies }: SpanCall): OtelSpan[] {
  return [node.span, ...copies];
}

function askedBy(call: SpanCall): AskedCall[] {
  const lists = reportsOf(call).map(({ step }) => step?.asked ?? []);
  return lists.find((asked) => asked.some(({ name }) => name)) ?? lists.find(({ length }) => length) ?? [];
}
