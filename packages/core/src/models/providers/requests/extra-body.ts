import { type Fields, fieldsOf, isRecord, itemsOf } from '../../../base/fields.ts';
import { distinct } from '../../../base/maps.ts';
import type { ModelConfig, ToolDefinition } from '../../model-config.ts';

/** Adds `extra` to a request without taking anything out of it: objects are merged, and lists are joined. */
export function withExtra(body: Fields, extra: Fields = {}): Fields {
  const added = Object.entries(extra).map(([key, value]) => [key, merged(body[key], value)]);
  return { ...body, ...Object.fromEntries(added) };
}

function merged(own: unknown, extra: unknown): unknown {
  if (Array.isArray(own) && Array.isArray(extra)) return distinct([...own, ...extra]);
  // The fields of a format or a schema depend on its `type`, so two of them do not mix.
  return isRecord(own) && isRecord(extra) && !('type' in extra) ? withExtra(own, extra) : extra;
}

/** The tools in `extra_body`, each in its vendor's own form. */
export function extraToolsOf({ extra_body = {} }: ModelConfig): Fields[] {
  return itemsOf(extra_body.tools ?? fieldsOf(extra_body.toolConfig).tools);
}

/** The model's tools, without any that `extra_body` declares again, since no API takes a name twice. */
export function ownToolsOf(config: ModelConfig): ToolDefinition[] | undefined {
  const declared = extraToolsOf(config)
    .flatMap((tool) => [tool, tool.function, tool.toolSpec, ...itemsOf(tool.functionDeclarations)])
    .map((tool) => fieldsOf(tool).name);
  const own = config.tools?.filter(({ name }) => !declared.includes(name));
  return own?.length ? own : undefined;
}
