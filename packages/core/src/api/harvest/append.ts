import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import { GateError } from '../../base/errors.ts';

/** Adds rows to the text of a JSONL or JSON dataset, and leaves every character that is there as it is. */
export function appendRows(text: string, rows: readonly object[], file: string): string {
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  const list = listIn(text, file);
  if (!list) {
    const gap = text === '' || text.endsWith('\n') ? '' : newline;
    return text + gap + rows.map((row) => JSON.stringify(row) + newline).join('');
  }
  const { at, indent, isEmpty } = list;
  const items = rows.map((row) => `\n${JSON.stringify(row, null, 2)}`.replaceAll('\n', newline + indent));
  return text.slice(0, at) + (isEmpty ? `${items.join(',')}${newline}` : `,${items.join(',')}`) + text.slice(at);
}

/** Where the next item of the dataset's list goes, or `undefined` for a file with one row a line. */
function listIn(text: string, file: string): { at: number; indent: string; isEmpty: boolean } | undefined {
  const root = parseTree(text, [], { allowTrailingComma: true });
  const list = root?.type === 'array' ? root : root && findNodeAtLocation(root, ['cases']);
  if (list?.type !== 'array') {
    if (!/\.json$/i.test(file)) return undefined;
    throw new GateError('cases can be added only to a JSON list, or to one under "cases". Name another file.', {
      file,
    });
  }
  const last = list.children?.at(-1);
  if (!last) return { at: list.offset + 1, indent: '  ', isEmpty: true };
  const lead = text.slice(text.lastIndexOf('\n', last.offset) + 1, last.offset);
  return { at: last.offset + last.length, indent: lead.trim() === '' ? lead : '  ', isEmpty: false };
}
