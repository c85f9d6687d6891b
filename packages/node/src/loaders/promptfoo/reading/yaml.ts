import type { Document, Path } from '@llm-gate/core/base';
import { fieldsOf, type GateError, isGateError, parseDocument, withLongIntegers } from '@llm-gate/core/base';
import type { Problems } from './problems.ts';

const MOST_REPAIRS = 200;
const DEEP_INDENT = ' '.repeat(100);

/**
 * Earlier versions of promptfoo let a quoted text go on at any indentation, as happens when JSON is pasted into it.
 * Indentation means nothing inside quotes, so those lines are indented, which changes no value and no line number.
 */
export function parseLeniently(text: string, file: string, problems: Problems): Document {
  const lines = text.split(/\r\n?|\n/);
  let first: GateError | undefined;
  for (let repairs = 0; ; repairs += 1) {
    try {
      const document = parseDocument(lines.join('\n'), file);
      if (first?.source)
        problems.warn(
          'A quoted text goes on with too little indentation, which is not valid YAML. Indent it.',
          first.source,
        );
      return { ...document, value: withLongIntegers(document, (path) => isCompared(document.value, path)) };
    } catch (error) {
      if (!isGateError(error)) throw error;
      first ??= error;
      const after = error.source?.line ?? lines.length;
      const next = lines.findIndex((line, index) => index >= after && line.trim() !== '');
      if (!/Missing closing .quote/.test(error.message) || next < 0 || repairs === MOST_REPAIRS) throw first;
      // A line that starts an item or a setting shows that the quote really is missing.
      if (/^\s*(- |\w+:)/.test(lines[next] ?? '')) throw first;
      lines[next] = DEEP_INDENT + lines[next];
    }
  }
}

/** Whether the path leads into a value that an answer is compared with, where a long id must keep its digits. */
function isCompared(root: unknown, path: Path): boolean {
  let holder = fieldsOf(root);
  for (const step of path) {
    if (step === 'value' && /(equals|contains(-any|-all)?)$/.test(String(holder.type))) return true;
    holder = fieldsOf(holder[step]);
  }
  return false;
}
