// From a test's variables and a prompt to the text that a provider is sent.

import { readFile } from 'node:fs/promises';
import { asText, type Fields, fieldsOf, mapTexts } from '@llm-gate/core/base';
import { dataUrlOf } from '@llm-gate/core/trace';
import { limitsOf } from '../../targets/backend.ts';
import { runCommand } from '../../targets/code/command.ts';
import { fillData, fillWritten, namesInTags, textsIn } from './data-tags.ts';
import { fileOfVariable } from './media.ts';
import type { Prompt } from './reading/prompts.ts';
import type { Reader } from './reading/reader.ts';
import type { Runtime } from './runtime.ts';
import { isFileReference, nameOfScript, scriptAt } from './script.ts';
import { hasTags, parsedJson, render } from './templates.ts';

/** No vendor is sent these, but a provider of the user's own may take them. */
const OTHER_MEDIA = /\.(?:(bmp|avif)|mp[34]|wav|ogg|m4a|flac|webm|mov)$/i;

export function hasScriptVars(vars: Fields): boolean {
  return Object.values(vars).some((value) => isFileReference(value) && scriptAt(value));
}

/**
 * Reads each variable's file, and fills in the tags that refer to other variables. `asked` is for a variable's script.
 * `stored` are a model's words, which name no file and hold no tag.
 */
export async function resolveVars(
  reader: Reader,
  written: Fields,
  asked?: { prompt: string; provider: Fields },
  stored: Fields = {},
): Promise<Fields> {
  const vars = { ...written };
  for (const [name, value] of Object.entries(vars)) {
    const script = isFileReference(value) ? scriptAt(value, 'get_var') : undefined;
    if (script && asked) {
      const args = [
        name,
        asked.prompt,
        { ...vars, ...stored },
        ...(script.language === 'javascript' ? [asked.provider] : []),
      ];
      const { output, error } = fieldsOf((await reader.runtime.run(script, args)).value);
      if (error || typeof output !== 'string')
        throw new Error(
          `${nameOfScript(script)} ${error ? `failed: ${asText(error)}` : 'must return { output: text }.'}`,
        );
      vars[name] = script.language === 'python' ? output.trim() : output;
    } else if (!script && isFileReference(value)) vars[name] = await varInFile(reader, value);
    const text = vars[name];
    if (typeof text === 'string') vars[name] = text.replace(/\n$/, '');
  }
  Object.assign(vars, stored);
  // A variable is filled in after those that it uses. Where they use each other, a tag stays.
  const waiting = new Set(
    Object.keys(vars).filter((name) => typeof vars[name] === 'string' && !Object.hasOwn(stored, name)),
  );
  const open = new Set<string>();
  const fill = async (name: string): Promise<void> => {
    const text = String(vars[name]);
    if (!waiting.delete(name) || !hasTags(text)) return;
    open.add(name);
    for (const other of namesInTags(text)) if (waiting.has(other)) await fill(other);
    const ready = Object.fromEntries(Object.entries(vars).filter(([other]) => !open.has(other)));
    vars[name] = await fillData(reader.runtime, text, ready);
    open.delete(name);
  };
  for (const name of waiting) await fill(name);
  return vars;
}

async function varInFile(reader: Reader, reference: string): Promise<string> {
  const file = fileOfVariable(reader, reference);
  if (file) return dataUrlOf(file);
  if (/\.ya?ml$/.test(reference)) return JSON.stringify(await reader.content(reference));
  const [isMedia, image] = OTHER_MEDIA.exec(reference) ?? [];
  if (!isMedia) return (await reader.text(reference)).trim();
  const base64 = await readFile(reader.require(reference), 'base64');
  return image ? `data:image/${image.toLowerCase()};base64,${base64}` : base64;
}

interface Filled {
  text: string;
  missing?: string;
}

/** JSON is filled in text by text, so that no quote in a variable can break it. */
async function fillPrompt(runtime: Runtime, template: string, vars: Fields, isText: boolean): Promise<Filled> {
  const json = isText ? undefined : (parsedJson(template) ?? undefined);
  try {
    const { value, missing } = await render(runtime, { templates: json ?? template, vars });
    return { text: json === undefined ? String(value) : JSON.stringify(value, null, 2), missing };
  } catch (error) {
    // promptfoo takes a tag that is never closed for text.
    if (/\{\{[^}]*$|\{%[^%]*$|\{#[^#]*$/.test(template)) return { text: template };
    throw error;
  }
}

async function fillWrittenPrompt(runtime: Runtime, prompt: string, vars: Fields): Promise<string> {
  const json = parsedJson(prompt) ?? undefined;
  if (json === undefined) return fillWritten(runtime, prompt, vars);
  const filled = new Map<string, string>();
  for (const text of textsIn(json)) filled.set(text, await fillWritten(runtime, text, vars));
  return JSON.stringify(
    mapTexts(json, (text) => filled.get(text)),
    null,
    2,
  );
}

/** With the `prefix` and `suffix` of a test's options, which are test data. */
export async function fillTestPrompt(
  runtime: Runtime,
  template: string,
  vars: Fields,
  { prefix, suffix }: Fields,
): Promise<Filled> {
  const around = async (affix: unknown): Promise<string> => (affix ? fillData(runtime, String(affix), vars) : '');
  const { text, missing } = await fillPrompt(runtime, template, vars, Boolean(prefix || suffix));
  return { text: (await around(prefix)) + text + (await around(suffix)), missing };
}

/** Runs a prompt's function or command. What it writes may hold test data, so its tags cannot read the environment. */
export async function writePrompt(
  runtime: Runtime,
  { script, command = [], config }: Prompt,
  vars: Fields,
  provider: Fields,
): Promise<{ text: string; config: Fields }> {
  const context = { vars, provider, config };
  let written: unknown;
  if (script) written = (await runtime.run(script, [context])).value;
  else {
    const limits = limitsOf({ id: '', provider: 'command' });
    const { text, failure } = await runCommand(
      { command: [...command, JSON.stringify(context)], limits },
      runtime,
      (output) => ({ text: output.trim() }),
    );
    if (failure) throw new Error(failure.message);
    written = text;
  }
  if (!written || (typeof written !== 'string' && typeof written !== 'object'))
    throw new Error("the prompt's function must return text or messages.");
  const { prompt = written, config: own } = fieldsOf(written);
  return {
    text: await fillWrittenPrompt(runtime, asText(prompt), vars),
    config: { ...config, ...fieldsOf(own) },
  };
}
