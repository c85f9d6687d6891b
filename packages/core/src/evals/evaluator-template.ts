import { mapTexts } from '../base/fields.ts';
import { type EvaluatorType, isTemplate, type WrittenEvaluator } from '../policy/evaluator-file.ts';
import { cellText } from './rows/cells.ts';
import { parseLiteral } from './rows/python-literal.ts';
import { compileText, compileValue, LONE_VARIABLE, type Template } from './template.ts';

const TAKES_LIST: EvaluatorType[] = [
  'contains_any',
  'contains_all',
  'required_terms',
  'forbidden_terms',
  'tool_call_f1',
];

/** Every text in an evaluator's `value`, `arguments` and `options` may be a template. */
export function compileEvaluator(written: WrittenEvaluator): Template<WrittenEvaluator> {
  const { type, source = { file: `${type} evaluator` } } = written;
  const templates = new Map<string, Template<unknown>>();
  const collect = (part: unknown, keepsShape: boolean): unknown =>
    mapTexts(part, (text) => {
      if (!isTemplate(text)) return;
      const lone = LONE_VARIABLE.test(text);
      // A variable that stands alone is the whole list, number or pattern. Inside a pattern it is plain text.
      if (lone && keepsShape) templates.set(text, compileValue(text, source));
      else templates.set(text, compileText(text, source, type === 'regex' && !lone ? escapePattern : undefined));
    });
  collect(written.value, TAKES_LIST.includes(type) || type === 'trajectory');
  collect([written.arguments, written.options], true);

  return {
    variables: [...templates.values()].flatMap(({ variables }) => variables),
    fill(vars, at) {
      if (templates.size === 0) return written;
      const fill = <T>(part: T): T =>
        mapTexts(part, (text) => templates.get(text)?.fill(vars, at) ?? (templates.has(text) ? '' : text)) as T;
      const value = fill(written.value);
      return {
        ...written,
        value: TAKES_LIST.includes(type) && value !== undefined ? [value].flat(2).flatMap(itemsIn) : value,
        arguments: fill(written.arguments),
        options: fill(written.options),
        filled: true,
        source: at,
      };
    },
  };
}

/** A list that a CSV held as text. */
function itemsIn(item: unknown): string[] {
  const list = typeof item === 'string' && item.startsWith('[') ? parseLiteral(item, true) : undefined;
  return (Array.isArray(list) ? list : [item]).map(cellText);
}

function escapePattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
