import { extname } from 'node:path';
import { type Document, type Fields, fieldsOf, GateError, isRecord, readLabel, type Source } from '@llm-gate/core/base';
import { findPython } from '../../../code/code.ts';
import { NOT_UTF8 } from '../../../system/files/read-text.ts';
import { isFileReference, type Script, scriptAt } from '../script.ts';
import { hasTags } from '../templates.ts';
import { distinctNames } from './names.ts';
import { wordsOfCommand } from './providers.ts';
import { partsOf, placed, type Reader } from './reader.ts';

export interface Prompt {
  /** Its name in reports. An edit to its text keeps it, so that it still pairs with the baseline. */
  variant: string;
  /** What the `prompts` of a test or a provider go by. */
  label: string;
  id?: string;
  source: Source;
  config: Fields;
  /** Its text, or else the function or the command that writes it. */
  template?: string;
  script?: Script;
  command?: string[];
}

type Body = Pick<Prompt, 'template' | 'script' | 'command'>;

const PROMPT_FILE = /\.(txt|md|j2|jsonl?|ya?ml|csv|sh|([cm]?[jt]s|py)(:[\w.$]+)?)$|^\S+\/\S*\*\S*$/;
const LONGEST_PATH = 250;

export async function readPrompts(reader: Reader, written: Document): Promise<Prompt[]> {
  const prompts: Prompt[] = [];
  for (const [index, entry] of entriesOfPrompts(written).entries()) {
    const source = entry.sourceOf([]);
    const read = await reader.problems.attempt(source, () => readEntry(reader, entry, `prompt-${index + 1}`));
    prompts.push(...(read ?? []));
  }
  const variants = distinctNames(prompts.map(({ variant }) => variant));
  return prompts.map((prompt, index) => ({ ...prompt, variant: variants[index] ?? prompt.variant }));
}

function entriesOfPrompts(written: Document): Document[] {
  const { value, sourceOf } = written;
  if (isRecord(value)) return Object.entries(value).map(([raw, label]) => placed({ raw, label }, sourceOf([raw])));
  const entries = partsOf(written);
  return entries.length > 0 ? entries : [placed('{{prompt}}', sourceOf([]))];
}

async function readEntry(reader: Reader, entry: Document, position: string): Promise<Prompt[]> {
  const fields = typeof entry.value === 'string' ? { raw: entry.value } : fieldsOf(entry.value);
  const raw = fields.raw ?? fields.id;
  const [id, label] = [readLabel(fields.id), readLabel(fields.label)];
  if (typeof raw !== 'string')
    throw new GateError(
      'a prompt must be text, or a map with "raw" or "id". Put a list of messages in a JSON or YAML file.',
    );
  if (isRecord(entry.value)) reader.problems.checkKeys(entry, 'a prompt', ['id', 'raw', 'label', 'config', 'display']);
  if (/^(langfuse|portkey|helicone):\/\//.test(raw))
    throw new GateError('prompts from a service are not supported. Save this one as a file.');
  const common = { id, source: entry.sourceOf([]), config: fieldsOf(await reader.withFiles(fields.config)) };
  const name = label ?? (id === raw ? undefined : id);
  if (raw.startsWith('exec:'))
    return [
      { ...common, variant: name ?? position, label: label ?? raw, command: wordsOfCommand(raw.slice('exec:'.length)) },
    ];
  if (!namesFile(reader, raw)) return [{ ...common, variant: name ?? position, label: label ?? raw, template: raw }];

  const files = await reader.matches(raw);
  const prompts: Prompt[] = [];
  for (const file of files) {
    const bodies = await bodiesIn(reader, file);
    if (bodies.length === 0) throw new GateError(`${file} holds no prompt. Write one, or remove it.`);
    const title = name === undefined ? file.replace(/^\.\//, '') : files.length > 1 ? `${name}: ${file}` : name;
    prompts.push(
      ...bodies.map((body, index) => ({
        ...common,
        ...body,
        label: title,
        variant: index === 0 ? title : `${title} #${index + 1}`,
      })),
    );
  }
  return prompts;
}

/** `file://` may be left out. A path that leads nowhere must then be an error, and not become the prompt. */
function namesFile(reader: Reader, raw: string): boolean {
  if (isFileReference(raw)) return true;
  if (raw.length > LONGEST_PATH || hasTags(raw) || /\n|:\/\//.test(raw)) return false;
  return PROMPT_FILE.test(raw) || (/.[./]./.test(raw) && reader.exists(raw));
}

/** As in promptfoo, a stray byte of another encoding does not stop the run. */
async function textOfPrompt(reader: Reader, reference: string): Promise<string> {
  const text = await reader.text(reference, { fatal: false });
  const file = reader.pathOf(reference);
  // Of UTF-16, no word and no tag would be left.
  if (text.includes('\0')) throw new GateError(`${NOT_UTF8}.`, { file });
  const line = text.split('\n').findIndex((one) => one.includes('\ufffd')) + 1;
  if (line > 0)
    reader.problems.warn(`${reference} is sent with \ufffd for some characters. It is ${NOT_UTF8}.`, { file, line });
  return text;
}

async function bodiesIn(reader: Reader, file: string): Promise<Body[]> {
  const { env } = reader.runtime;
  const script = scriptAt(file);
  if (script?.language === 'python' && !script.name)
    return [{ command: [env.PROMPTFOO_PYTHON ?? findPython(reader.runtime), file] }];
  if (script) return [{ script }];
  const type = extname(file);
  if (type === '.sh') return [{ command: [file.includes('/') ? file : `./${file}`] }];
  if (type === '.csv') throw new GateError('prompts in a CSV file are not supported. List them in the config.');
  const text = await textOfPrompt(reader, file);
  const lines = text.split(/\r?\n/);
  const bodiesOf = (templates: string[]): Body[] =>
    templates.filter((template) => template.trim() !== '').map((template) => ({ template }));
  if (type === '.jsonl') return bodiesOf(lines);
  if (type === '.txt') {
    const parts: string[][] = [[]];
    for (const line of lines) {
      if (line.trim() === (env.PROMPTFOO_PROMPT_SEPARATOR || '---')) parts.push([]);
      else parts.at(-1)?.push(line);
    }
    return bodiesOf(parts.map((part) => part.join('\n').trim()));
  }
  if (!/^\.(json|ya?ml)$/.test(type)) return bodiesOf([text]);
  // Tags may keep it from being JSON or YAML until they are filled in.
  const data = await reader.document(file).catch((error) => (hasTags(text) ? undefined : Promise.reject(error)));
  return bodiesOf([data ? JSON.stringify(await reader.withFiles(data.value)) : text]);
}
