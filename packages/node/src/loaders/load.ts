import type { Document } from '@llm-gate/core/base';
import { fieldsOf, parseDocument } from '@llm-gate/core/base';
import type { Contestant } from '@llm-gate/core/evals';
import { readSuite, type Suite } from '@llm-gate/core/evals';
import type { Environment } from '@llm-gate/core/models';
import type { InputFile } from '@llm-gate/core/report';
import type { CodeHost } from '../code/host.ts';
import type { CheckAdapter } from '../scoring/open-scorer.ts';
import type { Connection } from '../targets/connect.ts';
import type { ConnectOptions } from '../targets/options.ts';
import { adaptRows } from './adapted-rows.ts';
import { beside, readInput } from './input-files.ts';

export interface LoadedSuite extends Suite {
  file: string;
  /** The suite, and the files that it took its template and cases from. */
  inputs: InputFile[];
  checks?: CheckAdapter;
  /** Where the suite's code has run while it was loaded. The run goes on with it. */
  host?: CodeHost;
  /** For a suite in another tool's format: what shapes its calls besides its files, and the code that it names. */
  identity?(): { settings: string; code: string[] };
  /** For a suite in another tool's format, whose models are called in that tool's way. */
  connect?(id: string, options: ConnectOptions): Promise<Connection & Pick<Contestant, 'onAttempt'>>;
}

export interface LoadOptions {
  env?: Environment;
  /** Leaves out the cases and variables that only the user's code could tell. */
  withoutCode?: boolean;
}

/** Reads and checks a suite with its dataset, and fills in its template. It needs no key. */
export async function loadSuite(file: string, options: LoadOptions = {}): Promise<LoadedSuite> {
  const inputs: InputFile[] = [];
  const text = await readInput(file, 'suite', inputs);
  const isPromptfoo = /^(providers|targets) *:/m.test(text);
  // Its adapter reads some YAML that is not quite valid, so the text is asked first.
  const document = isPromptfoo ? undefined : parseDocument(text, file);
  const { providers, targets } = fieldsOf(document?.value);
  if (document && !providers && !targets) return loadDocument(document, file, inputs, options);
  return (await import('./promptfoo/config.ts')).loadConfig(text, file, inputs, options);
}

/** Paths in the suite start at the folder of `file`. */
export async function loadDocument(
  document: Document,
  file: string,
  inputs: InputFile[] = [],
  { env }: LoadOptions = {},
): Promise<LoadedSuite> {
  const rows = adaptRows(file, inputs, env);
  const suite = await readSuite(document, {
    async readPrompt(path) {
      const source = { file: beside(file, path) };
      return { text: await readInput(source.file, 'prompt', inputs), source };
    },
    readDataset: (path) => rows.read(beside(file, path)),
  });
  return { ...suite, file, inputs, ...rows.finish() };
}
