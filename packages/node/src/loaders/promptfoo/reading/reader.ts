import { existsSync } from 'node:fs';
import { basename, dirname, extname, isAbsolute, join } from 'node:path';
import {
  compareText,
  type Document,
  documentOf,
  fieldsOf,
  GateError,
  getOrCreate,
  isRecord,
  mapTexts,
  messageOf,
  parseDocument,
  refuseDeepRecord,
  type Source,
  subdocument,
} from '@llm-gate/core/base';
import type { InputFile } from '@llm-gate/core/report';
import { findFiles } from '../../../system/files/glob.ts';
import type { Decoding } from '../../../system/files/read-text.ts';
import { withSlashes } from '../../../system/platform.ts';
import { fileOpener } from '../../attachments.ts';
import { beside, readInput } from '../../input-files.ts';
import type { LoadOptions } from '../../suite.ts';
import { Runtime } from '../runtime.ts';
import { isFileReference, type Script, scriptAt, withoutScheme } from '../script.ts';
import { withEnv } from '../templates.ts';
import { Expansion } from './expansion.ts';
import { Problems } from './problems.ts';
import { parseLeniently } from './yaml.ts';

/** References that lead to more references can multiply without end. */
const MOST_REFERENCES = 200_000;

export function partOf(document: Document, ...path: (string | number)[]): Document {
  return subdocument(
    document,
    path,
    path.reduce<unknown>((value, key) => fieldsOf(value)[key], document.value) ?? undefined,
  );
}

/** The items of a list, or else the value as the only one. */
export function partsOf(document: Document): Document[] {
  const { value } = document;
  if (value === undefined || value === null) return [];
  return Array.isArray(value) ? value.map((_, index) => partOf(document, index)) : [document];
}

export function placed(value: unknown, source: Source): Document {
  return { value, sourceOf: () => source };
}

/** Reads the files that a config names. Their paths start at its folder. */
export class Reader {
  readonly problems = new Problems();
  readonly expansion = new Expansion();
  readonly file: string;
  readonly runtime: Runtime;
  readonly inputs: InputFile[];
  readonly runsCode: boolean;
  readonly openFile: ReturnType<typeof fileOpener>;
  private references = 0;
  private readonly texts = new Map<string, Promise<string>>();
  private readonly contents = new Map<string, unknown>();
  private readonly documents = new Map<string, Promise<Document>>();

  constructor(file: string, inputs: InputFile[], { env = process.env, withoutCode, secrets = [] }: LoadOptions) {
    this.runtime = new Runtime(dirname(file), env);
    this.runtime.conceal(secrets);
    this.file = file;
    this.inputs = inputs;
    this.openFile = fileOpener(file);
    this.runsCode = !withoutCode;
  }

  pathOf(reference: string): string {
    const path = withoutScheme(reference);
    return withSlashes(isAbsolute(path) ? path : join(this.runtime.folder, path));
  }

  exists(reference: string): boolean {
    return existsSync(this.pathOf(reference));
  }

  /** The path, if there is such a file. */
  require(reference: string): string {
    if (this.exists(reference)) return this.pathOf(reference);
    throw new GateError(`there is no file ${this.pathOf(reference)}. Paths start at the folder of the config.`);
  }

  /** The files that a path or a glob names, sorted. A function's name stays on each. */
  async matches(written: string): Promise<string[]> {
    const reference = withoutScheme((await withEnv(this.runtime, written)).value);
    if (reference.includes('\n'))
      throw new GateError('more text follows this file:// path. Give the file a variable of its own.');
    const pattern = scriptAt(reference)?.file ?? reference;
    if (this.exists(pattern) || !/[*?{[]/.test(pattern)) {
      this.require(pattern);
      return [reference];
    }
    const files = await findFiles(pattern, { cwd: this.runtime.folder, expandDirectories: false });
    if (files.length === 0) throw new GateError(`no file matches ${this.pathOf(pattern)}. Correct the pattern.`);
    return files.sort(compareText).map((file) => file + reference.slice(pattern.length));
  }

  async text(reference: string, decoding?: Decoding): Promise<string> {
    const path = this.require(reference);
    return getOrCreate(this.texts, path, () => readInput(path, 'promptfoo', this.inputs, decoding));
  }

  async document(reference: string): Promise<Document> {
    const path = this.pathOf(reference);
    const text = await this.text(reference);
    return getOrCreate(this.documents, path, () => this.parse(text, path));
  }

  /** Parses YAML or JSON, and puts in place what each `$ref` points at. */
  async parse(text: string, file: string): Promise<Document> {
    const document = parseLeniently(text, file, this.problems);
    return text.includes('$ref') ? this.withReferences(document, file) : document;
  }

  /** Runs the config, which is a module. */
  async importConfig(): Promise<Document> {
    const { file, runtime } = this;
    const value = await runtime.importConfig(basename(file)).catch((error) => {
      throw new GateError(`it did not load: ${runtime.redact(messageOf(error))}`, { file });
    });
    refuseDeepRecord(value, { file });
    return this.withReferences(documentOf(value, file), file);
  }

  private async withReferences(document: Document, file: string): Promise<Document> {
    const value = await this.followed(document.value, document.value, file, []);
    for (const [key, part] of Object.entries(fieldsOf(value))) refuseDeepRecord(part, document.sourceOf([key]));
    return { ...document, value };
  }

  /** The data in a YAML or JSON file, or else the file's text. */
  async content(reference: string): Promise<unknown> {
    const text = await this.text(reference);
    if (!/^\.(json|ya?ml)$/.test(extname(reference))) return text;
    return getOrCreate(this.contents, text, () => parseDocument(text, this.pathOf(reference)).value);
  }

  /** A copy in which each `file://` of data or text is that file's content. */
  async withFiles(value: unknown): Promise<unknown> {
    const references = new Set<string>();
    mapTexts(value, (text) => isFileReference(text) && !scriptAt(text) && references.add(text));
    const contents = new Map<string, unknown>();
    for (const reference of references) contents.set(reference, await this.content(reference));
    return mapTexts(value, (text) => contents.get(text) ?? text);
  }

  /** A reference to a file of code, which must exist, or else inline JavaScript. */
  script(written: unknown, parameters: string[], usualName?: string): Script {
    if (typeof written !== 'string') throw new GateError('this must be code, or file:// and the path of some.');
    if (!isFileReference(written)) return { language: 'javascript', source: written, parameters };
    const script = scriptAt(written, usualName);
    if (!script?.file) throw new GateError(`${written} is not supported. Use JavaScript, TypeScript or Python.`);
    this.require(script.file);
    return script;
  }

  /** A `$ref` that leads nowhere, or back to itself, stays: it belongs to a JSON Schema. */
  private async followed(value: unknown, root: unknown, file: string, trail: string[]): Promise<unknown> {
    if (typeof value !== 'object' || value === null) return value;
    const { $ref, ...rest } = fieldsOf(value);
    if (typeof $ref === 'string' && !trail.includes(file + $ref) && !/^https?:/.test($ref)) {
      if (++this.references > MOST_REFERENCES)
        throw new GateError('its $ref keys expand too far. Use fewer of them.', { file });
      const [path = '', pointer = ''] = withoutScheme($ref).split('#');
      const other = path ? beside(file, path) : file;
      const top = path ? parseDocument(await readInput(other, 'promptfoo', this.inputs), other).value : root;
      const steps = pointer
        .split('/')
        .slice(1)
        .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
      const target = path || steps.length > 0 ? partOf(documentOf(top, other), ...steps).value : undefined;
      if (target !== undefined) {
        const found = await this.followed(target, top, other, [...trail, file + $ref]);
        return isRecord(found) ? { ...found, ...rest } : found;
      }
    }
    const entries: [string, unknown][] = [];
    for (const [key, inner] of Object.entries(value))
      entries.push([key, await this.followed(inner, root, file, trail)]);
    return Array.isArray(value) ? entries.map(([, inner]) => inner) : Object.fromEntries(entries);
  }
}

/** The items of a list, where an item, or the list itself, may be a file of more. */
export async function withItemFiles(reader: Reader, written: Document): Promise<Document[]> {
  const items: Document[] = [];
  for (const item of partsOf(written)) {
    const { value } = item;
    if (!isFileReference(value)) items.push(item);
    else {
      await reader.problems.attempt(item.sourceOf([]), async () => {
        for (const file of await reader.matches(value)) items.push(...partsOf(await reader.document(file)));
      });
    }
  }
  return items;
}
