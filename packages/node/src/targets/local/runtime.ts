import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { GateError } from '@llm-gate/core/base';

const PACKAGE = '@huggingface/transformers';

export interface Tensor {
  dims: number[];
  data: Float32Array;
}

export type Tokens = { input_ids: Pick<Tensor, 'dims'> };

export interface Tokenizer {
  (text: string, options?: { text_pair?: string }): Tokens;
  model_max_length: number;
}

export type Network = (tokens: Tokens) => Promise<{ logits?: Tensor; last_hidden_state?: Tensor }>;

interface Loader<T> {
  from_pretrained(folder: string, options?: Record<string, unknown>): Promise<T>;
}

/** What is used of the package. It is an optional peer, so its own types are not at hand. */
export interface Runtime {
  AutoTokenizer: Loader<Tokenizer>;
  AutoModel: Loader<Network>;
  AutoModelForSequenceClassification: Loader<Network>;
}

/** Beside llm-gate, or else in the user's project, which is where the Action finds it. */
export function findRuntime(folder: string): string {
  for (const start of [import.meta.url, resolve(folder, 'package.json'), resolve('package.json')]) {
    try {
      return createRequire(start).resolve(PACKAGE);
    } catch {
      // The next place may have it.
    }
  }
  throw new GateError(
    `the provider local needs ${PACKAGE}. Install it: npm install --save-dev --ignore-scripts ${PACKAGE}@4`,
  );
}
