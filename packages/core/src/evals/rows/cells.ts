import { GateError, messageOf } from '../../base/errors.ts';
import { isRecord } from '../../base/fields.ts';
import { type Quantity, readQuantity } from '../../base/values/numbers.ts';
import { decoded } from '../../base/values/values.ts';
import { toolCall } from '../../models/providers/replies/conclude.ts';
import type { Origin } from '../../telemetry/format.ts';
import type { ToolCall } from '../../trace/message.ts';
import { messagesIn } from './messages.ts';
import { parseLiteral } from './python-literal.ts';
// How one cell of a dataset is read. A CSV holds a list or a map as text.

export type Read = (cell: unknown, name: string, origin: Origin) => unknown;

export const asIs: Read = (cell) => cell;
export const trimmed: Read = (cell) => (typeof cell === 'string' ? cell.trim() : cell);

export function cellText(cell: unknown): string {
  return isRecord(cell) || Array.isArray(cell) ? JSON.stringify(cell) : String(cell ?? '');
}

export const nested: Read = (cell, name, { file, line }) => {
  if (typeof cell !== 'string' || !/^\s*[[{]\s*["'{\]}]/.test(cell) || !/[\]}]\s*$/.test(cell)) return cell;
  const value = parseLiteral(cell);
  if (value !== undefined) return value;
  throw new GateError(`"${name}" looks like a list or a map, but is not valid JSON. Check its quotes.`, { file, line });
};

export const list: Read = (cell, name, origin) => {
  const isBracketed = typeof cell === 'string' && /^\s*(\[.*\]|\(['"].*\))\s*$/s.test(cell);
  const value = (isBracketed ? parseLiteral(cell, true) : undefined) ?? nested(cell, name, origin);
  if (typeof value !== 'string') return [value].flat();
  const bare = value.replace(/^\s*\[([^[\]]*,[^[\]]*)\]\s*$/, '$1');
  const items = bare.split(/[;|\n]/.test(bare) ? /[;|\n]/ : /(?<!\d),|,(?!\d)/);
  return items.map((item) => item.trim()).filter((item) => item !== '');
};

/** A context may itself be a JSON object, which is then text like any other. */
export const passages: Read = (cell, name, origin) => {
  const value = typeof cell === 'string' && /^\s*\[/.test(cell) ? nested(cell, name, origin) : cell;
  return [value].flat().map(cellText);
};

/** A list is several right answers. A table cannot tell one from an answer that is a list, so there both will do. */
export const accepted: Read = (cell, _name, { file }) => {
  const isListText = holdsList(cell, file);
  const value = isListText ? parseLiteral(cell, true) : cell;
  if (!Array.isArray(value) || value.some((item) => typeof item === 'object')) return cellText(cell);
  if (value.length === 0) return undefined;
  return [...value, ...(isListText ? [cell] : [])].map(String);
};

/** An expected answer that is a list, as JSON. For `json_fields` that is the structure to compare. */
export function listAsJson(cell: unknown, file = ''): string | undefined {
  const value = holdsList(cell, file) ? parseLiteral(cell) : cell;
  // Texts that are each a JSON object are several right structures.
  const isObjectText = (item: unknown): boolean => typeof item === 'string' && isRecord(decoded(item));
  return Array.isArray(value) && !(value.length > 0 && value.every(isObjectText)) ? JSON.stringify(value) : undefined;
}

function holdsList(cell: unknown, file: string): cell is string {
  return typeof cell === 'string' && /\.[ct]sv(\.gz)?$/i.test(file) && /^\s*\[\s*['"]/.test(cell);
}

const NAMES_MEDIA = /\.(png|jpe?g|gif|webp|pdf|bmp|tiff?|heic|avif|svg|mp[34]|wav)\b|^\W*data:/i;

/** The paths in a cell, if it names any image or the like. A list of source files, say, is data for an application. */
export function pathsIn(cell: unknown, name: string, origin: Origin): unknown[] | undefined {
  if (![cell].flat().some((item) => typeof item === 'string' && NAMES_MEDIA.test(item))) return undefined;
  if (typeof cell !== 'string' || /^\s*[[(]/.test(cell)) return [list(cell, name, origin)].flat();
  // A comma parts two names only after an extension, since one name may have it too.
  return cell.startsWith('data:') ? [cell] : cell.split(/[;|\n]|(?<=\.\w{3,4}),/).flatMap((path) => path.trim() || []);
}

/** A conversation in any of those forms, or else the cell as it is, for the schema to judge. */
export const conversation: Read = (cell, name, origin) => messagesIn(cell, origin) ?? nested(cell, name, origin);

/** Tool calls as OpenAI, Anthropic, LangChain, DeepEval or Ragas save them, or their names alone. */
export const toolCalls: Read = (cell, name, origin) =>
  [
    typeof cell === 'string'
      ? list(/^\s*[[{]\s*[{"']/.test(cell) ? nested(cell, name, origin) : cell, name, origin)
      : cell,
  ]
    .flat()
    .map((item): ToolCall => {
      const call = isRecord(item) ? (isRecord(item.function) ? item.function : item) : { name: item };
      const tool = call.name ?? call.function ?? call.toolName;
      if (typeof tool === 'string')
        return toolCall(tool, call.arguments ?? call.args ?? call.input_parameters ?? call.input);
      const { file, line } = origin;
      throw new GateError(`a call in "${name}" has no name. Write each as { "name": …, "arguments": … }.`, {
        file,
        line,
      });
    });

export const amount =
  (quantity: Quantity): Read =>
  (cell, name, { file, line, decimal }) => {
    try {
      return readQuantity(cell, name, quantity, { decimal });
    } catch (error) {
      throw new GateError(`${messageOf(error).replace(/(, or name the decimal mark.*|\.)$/, '')}.`, { file, line });
    }
  };
