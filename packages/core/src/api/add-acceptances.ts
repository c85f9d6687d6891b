import { applyEdits, modify } from 'jsonc-parser';
import { isMap, isSeq, parseDocument as parseYaml } from 'yaml';
import type { AcceptFile } from '../policy/policy-file.ts';
import { acceptanceLine } from '../report/proposal.ts';

/** The text of a policy with the entries added. Every character that was there stays, comments included. */
export function addAcceptances(text: string, entries: AcceptFile[], file: string): string {
  const eol = text.includes('\r\n') ? '\r\n' : '\n';
  if (/\.jsonc?$/i.test(file)) {
    const formattingOptions = { insertSpaces: true, tabSize: 2, eol };
    return entries.reduce(
      (edited, entry) => applyEdits(edited, modify(edited, ['accept', -1], entry, { formattingOptions })),
      text || '{}',
    );
  }

  const lines = entries.map(acceptanceLine);
  const insert = (at: number, added: string): string => text.slice(0, at) + added + text.slice(at);
  const endOfLine = (at: number): number => at + (/[\r\n]|$/.exec(text.slice(at))?.index ?? 0);
  const items = (indent: string): string => lines.map((line) => `${eol}${indent}- ${line}`).join('');
  const { contents: root } = parseYaml(text);
  const pair = isMap(root) ? root.items.find(({ key }) => String(key) === 'accept') : undefined;
  const list = pair?.value;

  if (isSeq(list) && list.flow)
    return insert(list.range[0] + 1, lines.join(', ') + (list.items.length > 0 ? ', ' : ''));
  if (isSeq(list)) {
    const indent = ' '.repeat(list.range[0] - text.lastIndexOf('\n', list.range[0]) - 1);
    return insert(endOfLine(text.slice(0, list.range[1]).trimEnd().length), items(indent));
  }
  if (isMap(root) && root.flow)
    return insert(root.range[0] + 1, ` accept: [${lines.join(', ')}]${root.items.length > 0 ? ',' : ''}`);
  if (pair) return insert(endOfLine(pair.key.range[1]), items('  '));
  const end = text.trimEnd().length;
  return `${text.slice(0, end)}${end > 0 ? eol + eol : ''}accept:${items('  ')}${eol}`;
}
