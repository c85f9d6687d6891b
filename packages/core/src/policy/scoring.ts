import type { Document } from '../base/documents/document.ts';
import { GateError } from '../base/errors.ts';
import type { ModelSettings } from '../models/model-config.ts';
import { parseAmount } from './amounts.ts';
import type { Policy, Scoring } from './policy.ts';
import type { ScoringFile } from './policy-file.ts';

export const DEFAULT_SCORING: Scoring = { evaluators: [], sample_rate: 1, seed: 0 };

export function readScoring({ value, sourceOf }: Document<ScoringFile>): Scoring {
  const { evaluators = [], sample_rate: rate = DEFAULT_SCORING.sample_rate, ...rest } = value;
  const source = sourceOf(['sample_rate']);
  const sample_rate = parseAmount(rate, { key: 'sample_rate', unit: 'share', source });
  if (sample_rate === 0) throw new GateError('sample_rate is 0, so nothing would be scored. Raise it.', source);
  return {
    ...DEFAULT_SCORING,
    ...rest,
    sample_rate,
    evaluators: evaluators.map((written, index) => ({ ...written, source: sourceOf(['evaluators', index]) })),
    source: sourceOf([]),
  };
}

/** Reports are posted and uploaded, so they name a judge or an evaluator without its address, headers or settings. */
export function policyForReport(policy: Policy): Policy {
  const { scoring } = policy;
  if (!scoring) return policy;
  const named = (model?: ModelSettings): ModelSettings | undefined =>
    model && { id: model.id, provider: model.provider, api_model: model.api_model };
  return {
    ...policy,
    scoring: {
      ...scoring,
      judge: named(scoring.judge),
      embedder: named(scoring.embedder),
      checker: named(scoring.checker),
      evaluators: scoring.evaluators.map(({ value, options, arguments: _, ...rest }) => rest),
    },
  };
}
