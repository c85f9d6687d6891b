// From a test's variables and a prompt to the text that a provider is sent.

import { readFile } from 'node:fs/promises';
import { asText, type Fields, fieldsOf, GateError } from '@llm-gate/core/base';
import { limitsOf } from '../../targets/backend.ts';
import { runCommand } from '../../targets/code/command.ts';
import type { Prompt } from './reading/prompts.ts';
import type { Reader } from './reading/reader.ts';
import type { Runtime } from './runtime.ts';
import { isFileReference, nameOfScript, scriptAt } from './script.ts';
import { hasTags, parsedJson, render } from './templates.ts';

const MOST_PASSES = 5;
const MEDIA = /\.(?:(png|jpe?g|gif|webp|bmp|avif)|mp[34]|wav|ogg|m4a|flac|webm|mov)$/i;

export function hasScriptVars(vars: Fields): boolean {
  return Object.values(vars).some((value) => isFileReference(value) && scriptAt(value));
}

/** Reads each variable's file, and fills in the tags that refer to other variables. `asked` is for a variable's script. */
export async function resolveVars(
  reader: Reader,
  written: Fields,
  asked?: { prompt: string; provider: Fields },
): Promise<Fields> {
  const vars = { ...written };
  for (const [name, value] of Object.entries(vars)) {
    const script = isFileReference(value) ? scriptAt(value, 'get_var') : undefined;
    if (script && asked) {
      const args = [name, asked.prompt, vars, ...(script.language === 'javascript' ? [asked.provider] : [])];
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
  const tagged = (): [string, string][] =>
    Object.entries(vars).filter(
      (entry): entry is [string, string] => typeof entry[1] === 'string' && hasTags(entry[1]),
    );
  for (let pass = 0; pass < MOST_PASSES; pass += 1) {
    for (const [name, text] of tagged()) {
      vars[name] = text.replace(/\{\{\s*(\w+)\s*\}\}/, (tag, other: string) =>
        other !== name && Object.hasOwn(vars, other) ? printed(vars[other]) : tag,
      );
    }
  }
  for (const [name, text] of tagged()) {
    // Data that is no template of the other variables, such as a sample of code, stays as it is.
    const { value, missing } = await render(reader.runtime, { templates: text, vars, isData: true }).catch(() => ({
      value: text,
      missing: undefined,
    }));
    if (!missing) vars[name] = value;
  }
  return vars;
}

function printed(value: unknown): string {
  return Array.isArray(value) ? value.map(asText).join(',') : asText(value);
}

async function varInFile(reader: Reader, reference: string): Promise<string> {
  if (/\.pdf$/i.test(reference)) throw new GateError('a PDF as a variable is not supported. Save its text as a file.');
  if (/\.ya?ml$/.test(reference)) return JSON.stringify(await reader.content(reference));
  const [isMedia, image] = MEDIA.exec(reference) ?? [];
  if (!isMedia) return (await reader.text(reference)).trim();
  const base64 = await readFile(reader.require(reference), 'base64');
  return image ? `data:image/${image.toLowerCase().replace('jpg', 'jpeg')};base64,${base64}` : base64;
}

interface Filled {
  text: string;
  missing?: string;
}

/** JSON is filled in text by text, so that no quote in a variable can break it. */
async function fillPrompt(
  runtime: Runtime,
  template: string,
  vars: Fields,
  { isData = false, isText = false },
): Promise<Filled> {
  const json = isText ? undefined : (parsedJson(template) ?? undefined);
  try {
    const { value, missing } = await render(runtime, { templates: json ?? template, vars, isData });
    return { text: json === undefined ? String(value) : JSON.stringify(value, null, 2), missing };
  } catch (error) {
    // promptfoo takes a tag that is never closed for text.
    if (isData || /\{\{[^}]*$|\{%[^%]*$|\{#[^#]*$/.test(template)) return { text: template };
    throw error;
  }
}

/** With the `prefix` and `suffix` of a test's options, which are test data. */
export async function fillTestPrompt(
  runtime: Runtime,
  template: string,
  vars: Fields,
  { prefix, suffix }: Fields,
): Promise<Filled> {
  const around = async (affix: unknown): Promise<string> =>
    affix ? (await fillPrompt(runtime, String(affix), vars, { isData: true, isText: true })).text : '';
  const { text, missing } = await fillPrompt(runtime, template, vars, { isText: Boolean(prefix || suffix) });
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
    text: (await fillPrompt(runtime, asText(prompt), vars, { isData: true })).text,
    config: { ...config, ...fieldsOf(own) },
  };
}
