// Tags in test data. They may use the test's variables. All other braces, such as those of a sample of code, stay.

import { asText, type Fields, GateError, groupDigits } from '@llm-gate/core/base';
import type { Runtime } from './runtime.ts';
import { hasTags, render } from './templates.ts';

const RAW_BLOCK = /\{%-?\s*(?:raw|verbatim)\s*-?%\}(.*?)\{%-?\s*end(?:raw|verbatim)\s*-?%\}/s;
const BLOCK_TAG = /\{%[^%]{1,500}%\}/g;
const OUTPUT_TAG = /(\{\{(?:\s*(?:'[{}%#]+'|"[{}%#]+")\s*|[^{}]{1,500})\}\})/;
/** A tag that gives its own value: one with a default, or the usual way to write a brace. */
const SELF_CONTAINED = /\|\s*(default|d)\s*\(|^\{\{\s*['"][{}%#]+['"]\s*\}\}$/;
/** Variables that each use another several times would multiply without end. */
const MOST_CHARACTERS = 50_000_000;

/** The names in a text's tags, among which are the variables that it uses. */
export function namesInTags(text: string): string[] {
  const tags = [...(text.match(BLOCK_TAG) ?? []), ...text.split(OUTPUT_TAG).filter((_, index) => index % 2 === 1)];
  return tags.flatMap((tag) => tag.match(/[\p{L}_$][\p{L}\d_$]*/gu) ?? []);
}

/** Fills in a text once, so that what a tag prints is never read as a template. */
export async function fillData(runtime: Runtime, text: string, vars: Fields): Promise<string> {
  if (!hasTags(text)) return text;
  const usesVariable = (tag: string): boolean =>
    namesInTags(tag).some((name) => Object.hasOwn(vars, name) || runtime.declared.has(name));
  const attempt = (template: string): Promise<string | undefined> =>
    render(runtime, { templates: template, vars, isData: true }).then(
      ({ value, missing }) => (missing ? undefined : String(value)),
      () => undefined,
    );
  const fillTag = async (tag: string): Promise<string> => {
    const name = tag.slice(2, -2).trim();
    if (Object.hasOwn(vars, name)) return printed(vars[name]);
    return (usesVariable(tag) || SELF_CONTAINED.test(tag) ? await attempt(tag) : undefined) ?? tag;
  };

  const sections = text.split(RAW_BLOCK);
  const hasLogic = sections.some((section, index) => index % 2 === 0 && section.match(BLOCK_TAG)?.some(usesVariable));
  const whole = hasLogic ? await attempt(text) : undefined;
  if (whole !== undefined) return whole;
  let filled = '';
  for (const [index, section] of sections.entries()) {
    for (const [place, piece] of (index % 2 === 0 ? section.split(OUTPUT_TAG) : [section]).entries())
      filled += place % 2 === 0 ? piece : await fillTag(piece);
    if (filled.length > MOST_CHARACTERS)
      throw new GateError(
        `its variables expand past ${groupDigits(MOST_CHARACTERS)} characters. Use fewer tags in them.`,
      );
  }
  return filled;
}

/** For what a function wrote. The values that it took from the variables are filled in already, and stay as they are. */
export function fillWritten(runtime: Runtime, text: string, vars: Fields): Promise<string> {
  const kept = textsIn(vars)
    .filter((value) => hasTags(value) && text.includes(value))
    .sort((a, b) => b.length - a.length);
  const hide = (section: string): string =>
    kept.reduce((rest, value, index) => rest.replaceAll(value, `{{ $kept${index} }}`), section);
  const template = text
    .split(RAW_BLOCK)
    .map((section, index) => (index % 2 === 0 ? hide(section) : `{% raw %}${section}{% endraw %}`))
    .join('');
  const standIns = Object.fromEntries(kept.map((value, index) => [`$kept${index}`, value]));
  return fillData(runtime, template, { ...vars, ...standIns });
}

export function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

function printed(value: unknown): string {
  return Array.isArray(value) ? value.map(asText).join(',') : asText(value);
}
