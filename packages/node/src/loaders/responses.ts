import { formatSource, GateError, isRecord, parseDocument, withLongIntegers } from '@llm-gate/core/base';
import { readRow, type SavedAnswers } from '@llm-gate/core/evals';
import type { InputFile } from '@llm-gate/core/report';
import { readInput, readRows } from './input-files.ts';

/** Reads one object from case id to text, or else rows that each have an id and an answer. */
export async function readResponses(file: string, inputs: InputFile[]): Promise<SavedAnswers> {
  const answers: SavedAnswers = new Map();
  if (/\.(json|ya?ml)$/i.test(file)) {
    const noted: InputFile[] = [];
    const document = parseDocument(await readInput(file, 'responses', noted), file);
    const [value, sourceOf] = [withLongIntegers(document), document.sourceOf];
    if (isRecord(value) && !Object.values(value).some((inner) => Array.isArray(inner) && inner.some(isRecord))) {
      for (const [id, response] of Object.entries(value)) {
        const source = sourceOf([id]);
        const record = isRecord(response) ? response : { response };
        answers.set(id.trim(), { ...readRow(record, source).saved, source });
      }
      inputs.push(...noted);
      return answers;
    }
  }
  for await (const { record, source: origin } of readRows(file, 'responses', inputs)) {
    const { value, saved, sourceOf } = readRow(record, origin);
    const source = sourceOf([]);
    if (!value.id) throw new GateError('this answer has no "id". Name the case that it answers.', source);
    const first = answers.get(value.id)?.source;
    if (first) throw new GateError(`"${value.id}" is already answered at ${formatSource(first)}. Keep one.`, source);
    answers.set(value.id, { ...saved, source });
  }
  return answers;
}
