import type { Message } from '../trace/message.ts';
import { joinPassages } from './rag/retrieval.ts';

const USE_CONTEXT = 'Use only the passages given. If they do not hold the answer, say so.';
const CITE = 'Name each passage that you rely on by its id, in square brackets.';

/** The messages for a case that has neither a template nor messages of its own. */
export function askPlainly(
  question: string | undefined,
  contexts: string[] | undefined,
  hasIds: boolean,
): Message<never>[] {
  if (!question?.trim()) return [];
  if (!contexts) return [{ role: 'user', content: question }];
  return [
    { role: 'system', content: hasIds ? `${USE_CONTEXT} ${CITE}` : USE_CONTEXT },
    { role: 'user', content: `Passages:\n${joinPassages(contexts)}\n\nQuestion: ${question}` },
  ];
}
