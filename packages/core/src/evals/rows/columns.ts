import { foldName } from '../../base/documents/shape.ts';
import { LABEL_FIELDS } from '../labels.ts';
import {
  accepted,
  amount,
  asIs,
  cellText,
  conversation,
  list,
  nested,
  passages,
  type Read,
  toolCalls,
  trimmed,
} from './cells.ts';

export interface Column {
  field: string;
  read: Read;
  /** Other names, of which a row may have only one. */
  aliases?: string[];
  /** The names that DeepEval, Ragas, Inspect and openai/evals use. Such a column stays a variable too. */
  foreign?: string[];
  /** It describes the saved answer, and not the case. */
  isSaved?: boolean;
}

const COLUMNS: Column[] = [
  { field: 'id', read: trimmed, aliases: ['case_id'] },
  { field: 'description', read: asIs, aliases: ['scenario'] },
  { field: 'question', read: cellText, aliases: ['user_query', 'query', 'user_input', 'input', 'prompt'] },
  {
    field: 'context',
    read: passages,
    aliases: ['contexts', 'reference_context', 'retrieved_contexts'],
    foreign: ['retrieval_context', 'reference_contexts'],
  },
  {
    field: 'expected',
    read: accepted,
    aliases: ['expected_answer', 'ground_truth', 'reference', 'expected_output'],
    foreign: ['ideal', 'ground_truths', 'target'],
  },
  { field: 'expected_tools', read: toolCalls, foreign: ['reference_tool_calls'] },
  ...['expected_keywords', 'required_terms', 'forbidden_terms', 'context_ids'].map((field) => ({ field, read: list })),
  { field: 'messages', read: conversation },
  ...['evaluators', 'vars', 'labels'].map((field) => ({ field, read: nested })),
  ...LABEL_FIELDS.map((field) => ({ field, read: trimmed })),
  { field: 'threshold', read: amount('share') },
  { field: 'repeat', read: amount('count') },
  { field: 'min_passes', read: amount('count') },
  { field: 'response', read: cellText, aliases: ['answer'], foreign: ['actual_output'], isSaved: true },
  { field: 'tool_calls', read: toolCalls, foreign: ['tools_called'], isSaved: true },
  { field: 'latency_ms', read: amount('ms'), isSaved: true },
  { field: 'cost_usd', read: amount('usd'), isSaved: true },
  { field: 'input_tokens', read: amount('count'), isSaved: true },
  { field: 'output_tokens', read: amount('count'), isSaved: true },
];

const byName = (namesOf: (column: Column) => string[]): Map<string, { name: string; column: Column }> =>
  new Map(COLUMNS.flatMap((column) => namesOf(column).map((name) => [foldName(name), { name, column }])));

export const OWN_COLUMNS = byName(({ field, aliases = [] }) => [field, ...aliases]);
export const FOREIGN_COLUMNS = byName(({ foreign = [] }) => foreign);

const CHECK_NAME =
  /^(expect(ed|s|ations?)?|assert(s|ions?)?|must|should_(not_)?(contain|include|match|mention)|forbidden|banned|gold(en)?_(answers?|output|label)|correct_answers?|rubrics?|criteria|checks|graders?)\d*(_|$)/;

/** Whether a column that is not understood is named as if it said what a good answer is. */
export function looksLikeCheck(name: string): boolean {
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .toLowerCase()
    .replace(/[^a-z\d]+/g, '_');
  return CHECK_NAME.test(words.replace(/^_/, ''));
}
