import type { ModelSettings } from '../calls/model-config.ts';

/** The models behind the judged metrics. What they cost is reported apart from the cost of the answers. */
export interface JudgesFile {
  /** Grades answers for `faithfulness`, `answer_relevancy`, `context_precision`, `context_recall` and `rubric`. */
  judge?: ModelSettings;
  /** An embedding model, for `answer_relevancy` and `semantic_similarity`. */
  embedder?: ModelSettings;
}
