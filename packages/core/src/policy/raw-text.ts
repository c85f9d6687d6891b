// An evaluator's value is a template in a suite. Telemetry has no variables, but must read `{% raw %}` in the same way.

import { type EvaluatorFile, isTemplate } from './evaluator-file.ts';

const RAW_BLOCK = /\{%\s*raw\s*%\}(.*?)\{%\s*endraw\s*%\}/gs;

/** Whether the value holds a template outside its raw blocks. */
export function needsVariables({ value }: EvaluatorFile): boolean {
  return [value].flat().some((text) => typeof text === 'string' && isTemplate(text.replace(RAW_BLOCK, '')));
}

export function withoutRawTags<T extends EvaluatorFile>(written: T): T {
  return mapValue(written, (text) => text.replace(RAW_BLOCK, '$1'));
}

/** For a value that is plain text, and is to be written into a dataset. */
export function withRawTags<T extends EvaluatorFile>(written: T): T {
  return mapValue(written, (text) => (isTemplate(text) ? `{% raw %}${text}{% endraw %}` : text));
}

function mapValue<T extends EvaluatorFile>(written: T, change: (text: string) => string): T {
  const { value } = written;
  if (typeof value === 'string') return { ...written, value: change(value) };
  if (!Array.isArray(value)) return written;
  return { ...written, value: value.map((item) => (typeof item === 'string' ? change(item) : item)) };
}
