// Tests in a table, where each `__expected` cell is an assertion.

import type { Document, Fields, Source } from '@llm-gate/core/base';
import { asText, didYouMean, GateError, nearest, plural } from '@llm-gate/core/base';
import { distance } from 'fastest-levenshtein';
import { ASSERTIONS, isKnownType } from '../assertions/table.ts';
import { isFileReference, scriptAt } from '../script.ts';
import type { Problems } from './problems.ts';
import { placed, type Reader } from './reader.ts';

const SHORTHANDS: Record<string, string> = { fn: 'javascript', eval: 'javascript', grade: 'llm-rubric' };
const CELL = /^(not-)?([a-z][a-z-]*(?::(?:cosine|dot|euclidean))?)(?:\((\d+(?:\.\d+)?)\))?(?::(.*))?$/s;
/** What promptfoo assumes in a table, where it differs from what it assumes in YAML. */
const THRESHOLDS: Record<string, number> = { similar: 0.8, levenshtein: 0.75, cost: 0.75, latency: 0.75 };

export async function readTable(reader: Reader, reference: string): Promise<Document[]> {
  const text = await reader.text(reference);
  const file = reader.pathOf(reference);
  const rows: Document[] = [];
  let names: string[] | undefined;
  const { rowsOfTable } = await import('./table.ts');
  for (const { cells, source } of rowsOfTable(text, file, reader.runtime.env.PROMPTFOO_CSV_DELIMITER)) {
    if (!names) {
      names = cells.map((name) => name.trim());
      // Two `__expected` columns are two checks.
      names = names.map((name, index, all) =>
        name.startsWith('__expected') && all.indexOf(name) < index ? `${name}_${index}` : name,
      );
    } else if (cells.length >= names.length && cells.slice(names.length).join('').trim() === '') {
      const row = Object.fromEntries(names.map((name, index) => [name, cells[index]]));
      const test = await reader.problems.attempt(source, () => testOfRow(row, reader.problems, source));
      if (test) rows.push(placed(test, source));
    } else {
      reader.problems.refuse(
        `${plural(cells.length, 'cell')}, where the header has ${names.length}. Put quotes around a cell that holds the delimiter.`,
        source,
      );
    }
  }
  return rows;
}

const COLUMNS = ['__expected', '__description', '__prefix', '__suffix', '__metric', '__threshold', '__providerOutput'];

/** The row as a test in YAML would have it. */
export function testOfRow(row: Fields, problems: Problems, source: Source): Fields {
  const cell = (name: string): string | undefined => (asText(row[name] ?? '').trim() ? asText(row[name]) : undefined);
  const number = (name: string): number | undefined => {
    const value = cell(name) === undefined ? undefined : Number(cell(name));
    if (Number.isNaN(value)) throw new GateError(`${name} is "${cell(name)}", but must be a number such as 0.5.`);
    return value;
  };
  const names = Object.keys(row);
  const assert = names
    .filter((name) => name.startsWith('__expected') && cell(name) !== undefined)
    .map((name, index) => {
      const threshold =
        number(`__config:__expected${index + 1}:threshold`) ??
        (index === 0 ? number('__config:__expected:threshold') : undefined);
      return {
        ...assertionIn(cell(name)?.trim() ?? ''),
        metric: cell('__metric'),
        ...(threshold !== undefined && { threshold }),
      };
    });
  const metadata = names.flatMap((name) => {
    const [, key, isList] = /^__metadata:(.+?)(\[\])?$/.exec(name) ?? [];
    const text = cell(name);
    return key && text
      ? [[key, isList ? text.split(/(?<!\\),/).map((item) => item.trim().replaceAll('\\,', ',')) : text]]
      : [];
  });
  const isSetting = (name: string): boolean =>
    COLUMNS.includes(name) || /^__(expected|metadata:|config:__expected\d*:threshold$)/.test(name);
  for (const name of names.filter((name) => name.startsWith('_') && !isSetting(name))) {
    const meant = nearest(name, COLUMNS);
    if (meant === '__expected' || meant === '__threshold' || name.startsWith('__config')) {
      problems.refuse(`nothing reads the column "${name}", so a check would be lost.${didYouMean(name, COLUMNS)}`, {
        file: source.file,
        line: 1,
      });
    } else if (meant) problems.warn(`The column "${name}" is only a variable. Did you mean "${meant}"?`, source);
  }
  return {
    description: cell('__description'),
    vars: Object.fromEntries(Object.entries(row).filter(([name]) => !isSetting(name))),
    assert,
    threshold: number('__threshold'),
    providerOutput: cell('__providerOutput'),
    metadata: Object.fromEntries(metadata),
    options: { ...(cell('__prefix') && { prefix: row.__prefix }), ...(cell('__suffix') && { suffix: row.__suffix }) },
  };
}

/** Reads `[not-]type[(threshold)][:value]`. Any other text is the expected answer. */
function assertionIn(cell: string): Fields {
  const script = isFileReference(cell) ? scriptAt(cell) : undefined;
  if (script) return { type: script.language, value: cell };
  const [, not = '', word = '', threshold, value] = CELL.exec(cell) ?? [];
  const type = value !== undefined && Object.hasOwn(SHORTHANDS, word) ? (SHORTHANDS[word] ?? word) : word;
  if (!isKnownType(type)) {
    const meant = value === undefined || word.length < 5 ? undefined : nearest(word, Object.keys(ASSERTIONS));
    if (meant && distance(word, meant) <= (word.length < 8 ? 1 : 2)) {
      throw new GateError(
        `there is no assertion "${word}". Did you mean "${meant}"? If this is the expected answer, put "equals:" before it.`,
      );
    }
    return { type: 'equals', value: cell };
  }
  return {
    type: not + type,
    value: value?.trim(),
    threshold: threshold === undefined ? THRESHOLDS[type] : Number(threshold),
  };
}
