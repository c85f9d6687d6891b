import { itemsOf, textOf } from '../../../base/fields.ts';
import { decoded } from '../../../base/values/values.ts';
import type { ToolStep } from '../../../trace/step.ts';
import type { Draft } from './draft.ts';

/** The tools that are no functions, such as a search or an MCP server, which the vendor may have run itself. */
export function vendorsToolsIn(draft: Draft): ToolStep[] | undefined {
  const pieces = [...draft.pieces.values()];
  const steps = pieces.flatMap((piece): ToolStep | ToolStep[] => {
    const { type, name, id, call_id, input, partial_json, action, queries, output, results } = piece;
    const [, kind] = /^(.+)_(?:call|tool_use)$/.exec(textOf(type) ?? '') ?? [];
    if (kind === undefined || kind === 'function') return [];
    const told = pieces.find(({ tool_use_id }) => id !== undefined && tool_use_id === id)?.content;
    return {
      kind: 'tool',
      id: textOf(call_id ?? id),
      name: textOf(name) ?? kind,
      arguments: decoded(piece.arguments ?? (partial_json || input) ?? action ?? queries),
      result: decoded(output) ?? (results ? itemsOf(results).map(({ text }) => text) : told),
    };
  });
  return steps.length > 0 ? steps : undefined;
}
