import { type Document, subdocument } from '../base/documents/document.ts';
import { GateError } from '../base/errors.ts';
import type { Source } from '../base/source.ts';
import { interleave } from '../report/shard.ts';
import type { EvaluatorSpec } from '../scoring/evaluators/spec.ts';
import type { Origin } from '../telemetry/format.ts';
import type { Message } from '../trace/message.ts';
import type { OpenFile } from './case-files.ts';
import { readHistory } from './episodes/history.ts';
import { type CaseDefaults, type EvalCase, resolveCases } from './eval-case.ts';
import type { WrittenCase } from './rows/row.ts';
import type { PromptFile, SuiteFile } from './suite-file.ts';
import { compileMessages, type MessagesTemplate } from './template.ts';
// A suite's prompt, or the variants of it that are compared.

export interface Variant {
  id: string;
  template?: MessagesTemplate;
}

export async function templateOf(
  { value: { prompt, prompt_file }, sourceOf }: Document<PromptFile>,
  files: Pick<SuiteFiles, 'readPrompt'>,
): Promise<MessagesTemplate | undefined> {
  const fromUser = (content: string): Message<never>[] => [{ role: 'user', content }];
  if (prompt_file !== undefined) {
    if (prompt !== undefined) {
      throw new GateError('the suite has both "prompt" and "prompt_file". Keep one.', sourceOf(['prompt_file']));
    }
    const { text, source } = await files.readPrompt(prompt_file);
    if (text.trim() === '')
      throw new GateError('the prompt file is empty. Write the prompt in it, such as {{ question }}.', source);
    return compileMessages(fromUser(text.replaceAll('\r\n', '\n').trimEnd()), source);
  }
  if (prompt === undefined) return undefined;
  return compileMessages(
    typeof prompt === 'string' ? fromUser(prompt) : readHistory(prompt, sourceOf(['prompt'])),
    sourceOf(['prompt']),
  );
}

/** A variant with no prompt of its own has the suite's. */
export async function variantsOf(document: Document<SuiteFile>, files: SuiteFiles): Promise<Variant[]> {
  const variants: Variant[] = [];
  for (const [index, written] of (document.value.variants ?? []).entries()) {
    const own = subdocument(document, ['variants', index], written);
    if (variants.some(({ id }) => id === written.id))
      throw new GateError(`two variants have the id "${written.id}". Rename one.`, own.sourceOf([]));
    variants.push({ id: written.id, template: await templateOf(own, files) });
  }
  return variants;
}

/** Every case with every variant, those of one case side by side. */
export function crossWithVariants(written: WrittenCase[], defaults: CaseDefaults, variants: Variant[]): EvalCase[] {
  const fixed = written.find(({ value }) => value.messages);
  if (fixed)
    throw new GateError(
      'this case has its own "messages", so no variant would change it. Give it a "question" or "turns".',
      fixed.sourceOf([]),
    );
  return interleave(
    variants.map(({ id, template = defaults.template }) =>
      resolveCases(written, { ...defaults, template }).map((one) => ({
        ...one,
        variant: id,
        labels: { ...one.labels, variant: id },
      })),
    ),
  );
}

/** Reads the files that a suite names, by their paths as it wrote them. */
export interface SuiteFiles {
  readPrompt(path: string): Promise<{ text: string; source: Source }>;
  openFile?: OpenFile;
  readDataset(
    path: string,
  ): AsyncIterable<{ record: Record<string, unknown>; source: Origin; translated?: EvaluatorSpec[] }>;
}
