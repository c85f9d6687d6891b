import type { ModelSettings } from '../models/model-config.ts';

/** The models behind the judged metrics. What they cost is reported apart from the cost of the answers. */
export interface JudgesFile {
  /** Grades answers for `faithfulness`, `answer_relevancy`, `context_precision`, `context_recall` and `rubric`. */
  judge?: ModelSettings;
  /** An embedding model, for `answer_relevancy` and `semantic_similarity`. */
  embedder?: ModelSettings;
  /** An NLI or fact-checking model, for `entailment`. Its provider is `local`. */
  checker?: ModelSettings;
}

export const JUDGE_ROLES = ['judge', 'embedder', 'checker'] as const satisfies (keyof JudgesFile)[];

/** The models alone, of a suite's or a policy's settings. */
export function judgesOf({ judge, embedder, checker }: JudgesFile): JudgesFile {
  return { judge, embedder, checker };
}
