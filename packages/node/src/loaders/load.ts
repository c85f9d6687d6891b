import { fieldsOf, parseDocument } from '@llm-gate/core/base';
import type { InputFile } from '@llm-gate/core/report';
import { withSlashes } from '../system/platform.ts';
import { withEnvFile } from './environment.ts';
import { readInput } from './input-files.ts';
import { loadNative } from './native.ts';
import type { LoadOptions, Suite } from './suite.ts';

const MODULE = /\.[cm]?[jt]s$/;

/** Reads and checks a suite in any format, and fills in its templates. It needs no key. */
export function loadSuite(file: string, options: LoadOptions = {}): Promise<Suite> {
  return withEnvFile(options, (given) => loadAnyFormat(withSlashes(file), given));
}

async function loadAnyFormat(file: string, options: LoadOptions): Promise<Suite> {
  const inputs: InputFile[] = [];
  const text = await readInput(file, 'suite', inputs);
  // promptfoo reads some YAML that is not quite valid, so the text is asked first.
  const isModule = MODULE.test(file);
  const document = isModule || /^(providers|targets) *:/m.test(text) ? undefined : parseDocument(text, file);
  const { providers, targets } = fieldsOf(document?.value);
  if (document && !providers && !targets) return loadNative(document, file, inputs, options);
  return (await import('./promptfoo/config.ts')).loadConfig(isModule ? undefined : text, file, inputs, options);
}
