import type { EvaluatorFile, EvaluatorType } from '../../policy/evaluator-file.ts';
import { ENTAILED, entailment } from '../entailment/entailment.ts';
import type { Evaluate } from '../evaluator.ts';
import { factuality } from '../judges/factuality.ts';
import * as judged from '../judges/metrics.ts';
import { foundNothing, GROUNDED, groundedness, withoutContext } from '../quality/groundedness.ts';
import { coverage, relevance, tokenF1 } from '../quality/overlap.ts';
import { type Definition, maxOf, textValue, yesOrNo } from './definition.ts';
import { statesExpected } from './expected.ts';
import { validJson } from './json.ts';
import { jsonFields } from './json-fields.ts';
import { label } from './label.ts';
import { numeric } from './numeric.ts';
import { overall } from './overall.ts';
import { preference } from './preference.ts';
import { refusal } from './refusal.ts';
import { checkTermsOf, contains, containsSeveral, editDistance, exact, length, startsWith, terms } from './text.ts';
import { toolCall } from './tool-call.ts';
import { toolCallF1 } from './tool-call-f1.ts';
import { trajectory } from './trajectory.ts';
import { userFunction } from './user-function.ts';

const TEXT: (keyof EvaluatorFile)[] = ['value', 'case_sensitive', 'literal'];

const USER_FUNCTION: Definition = {
  settings: ['value', 'options'],
  namesFile: true,
  threshold: 0.5,
  prepare: userFunction,
};

/** No model need be asked about a retrieval that found nothing. */
const ofRetrieved =
  (evaluate: Evaluate, otherwise: Evaluate = withoutContext): Evaluate =>
  (answer) =>
    foundNothing(answer) ? otherwise(answer) : evaluate(answer);

const failedRetrieval: Evaluate = () => ({ score: 0, reason: 'Retrieval found nothing.' });

const limitOn = (field: 'latency_ms' | 'cost_usd', unit: string): Definition => ({
  settings: ['max'],
  prepare(written) {
    const max = maxOf(written, `the limit in ${unit}`);
    return ({ call }) => {
      const amount = call?.[field];
      if (amount === undefined) return { score: null, reason: `The ${written.type} of this call is unknown.` };
      return yesOrNo(
        amount <= max,
        `The ${written.type} is ${Number(amount.toPrecision(4))} ${unit}, and the limit is ${max}.`,
      );
    };
  },
});

const byNGrams = (metric: 'rouge' | 'bleu', threshold: number): Definition => ({
  settings: ['value'],
  defaultsToReference: true,
  threshold,
  prepare: async (written) => (await import('./n-grams.ts'))[metric](written),
});

/** A type that is also in the measure table gives that measure, which a policy can then limit. */
export const EVALUATORS: Readonly<Record<EvaluatorType, Definition>> = {
  expected: { needs: ['reference'], prepare: () => statesExpected },
  keyword: { settings: TEXT, defaultsToReference: true, prepare: contains },
  contains: { settings: TEXT, defaultsToReference: true, prepare: contains },
  contains_any: { settings: TEXT, prepare: containsSeveral },
  contains_all: { settings: TEXT, prepare: containsSeveral },
  exact: { settings: TEXT, defaultsToReference: true, prepare: exact },
  starts_with: { settings: TEXT, prepare: startsWith },
  edit_distance: { settings: [...TEXT, 'max'], defaultsToReference: true, prepare: editDistance },
  regex: {
    settings: ['value', 'case_sensitive'],
    prepare: async (written) => (await import('./regex.ts')).regex(written),
  },
  required_terms: { settings: TEXT, prepare: terms },
  forbidden_terms: { settings: TEXT, prepare: terms },
  valid_json: { prepare: validJson },
  json_schema: {
    namesFile: true,
    settings: ['value'],
    prepare: async (written, surroundings) => (await import('./json-schema.ts')).jsonSchema(written, surroundings),
  },
  numeric: { settings: ['value', 'tolerance'], defaultsToReference: true, prepare: numeric },
  length: { settings: ['min', 'max', 'unit'], prepare: length },
  latency: limitOn('latency_ms', 'ms'),
  cost: limitOn('cost_usd', 'USD'),
  label: { settings: ['value'], defaultsToReference: true, prepare: label },
  json_fields: { settings: ['value'], defaultsToReference: true, prepare: jsonFields },
  tool_call: { settings: ['value', 'arguments'], prepare: toolCall },
  tool_call_f1: { settings: ['value'], prepare: toolCallF1 },
  refusal: { prepare: () => refusal },
  trajectory: { settings: ['value', 'mode'], prepare: trajectory },
  javascript: USER_FUNCTION,
  python: USER_FUNCTION,

  relevance: { needs: ['question'], threshold: 0.3, prepare: () => relevance },
  groundedness: { needs: ['contexts'], threshold: GROUNDED, prepare: () => groundedness },
  coverage: { needs: ['contexts'], threshold: 0.3, prepare: () => ofRetrieved(coverage) },
  policy_compliance: {
    prepare:
      (_, { termRules }) =>
      (answer) =>
        checkTermsOf(answer, termRules),
  },
  overall: {
    settings: ['weights'],
    needs: ['contexts'],
    threshold: 0.7,
    prepare: (written, { termRules }) => overall(written, termRules),
  },
  token_f1: { needs: ['reference'], threshold: 0.5, prepare: () => tokenF1 },
  rouge_n: byNGrams('rouge', 0.75),
  bleu: byNGrams('bleu', 0.5),

  faithfulness: {
    needs: ['contexts'],
    calls: ['judge'],
    threshold: 0.7,
    prepare: (_, { judges }) => ofRetrieved(judged.faithfulness(judges)),
  },
  answer_relevancy: {
    needs: ['question'],
    calls: ['judge', 'embedder'],
    threshold: 0.7,
    prepare: (_, { judges }) => judged.answerRelevancy(judges),
  },
  context_precision: {
    needs: ['contexts'],
    calls: ['judge'],
    threshold: 0.7,
    prepare: (_, { judges }) => ofRetrieved(judged.contextPrecision(judges), failedRetrieval),
  },
  context_recall: {
    needs: ['contexts', 'reference'],
    calls: ['judge'],
    threshold: 0.7,
    prepare: (_, { judges }) => ofRetrieved(judged.contextRecall(judges), failedRetrieval),
  },
  context_relevance: {
    needs: ['question', 'contexts'],
    calls: ['judge'],
    threshold: 0.5,
    prepare: (_, { judges }) => ofRetrieved(judged.contextRelevance(judges), failedRetrieval),
  },
  factuality: { needs: ['reference'], calls: ['judge'], prepare: (_, { judges }) => factuality(judges) },
  semantic_similarity: {
    needs: ['reference'],
    calls: ['embedder'],
    threshold: 0.7,
    prepare: (_, { judges }) => judged.semanticSimilarity(judges),
  },
  entailment: {
    needs: ['contexts'],
    calls: ['checker'],
    threshold: ENTAILED,
    prepare: (_, { judges }) => ofRetrieved(entailment(judges)),
  },
  rubric: {
    settings: ['value'],
    calls: ['judge'],
    threshold: 0.7,
    showsFiles: true,
    prepare: (written, { judges }) => judged.rubric(judges, textValue(written, 'what a good answer does')),
  },
  preference: {
    settings: ['value'],
    calls: ['judge'],
    showsFiles: true,
    prepare: (written, { judges }) => preference(written, judges),
  },
};
