import type { TextSpan } from './traces.ts';

/** `GET /playground` answers with an array of these. There is always at least one. */
export interface PlaygroundSuite {
  id: string;
  name: string;
  scenarios: Scenario[];
  models: PlaygroundModel[];
}

export interface Scenario {
  id: string;
  /** What the model is sent. */
  messages: { role: string; content: string }[];
  contexts: string[];
  /** The expected answer. */
  reference: string | null;
}

export interface PlaygroundModel {
  id: string;
  provider: string;
  /** As the suite sets them. */
  settings: GenerationSettings;
  /** Why it cannot be run, such as a key that is not set. */
  unavailable: string | null;
}

export interface GenerationSettings {
  /**
   * @minimum 0
   * @maximum 2
   */
  temperature?: number;
  /**
   * @minimum 0
   * @maximum 1
   */
  top_p?: number;
  /**
   * @minimum 1
   * @maximum 32768
   * @asType integer
   */
  max_tokens?: number;
}

/** `POST /playground/run`. It names things by id alone: keys and addresses are the server's. */
export interface PlaygroundRequest {
  suite: string;
  scenario: string;
  model: string;
  settings?: GenerationSettings;
}

export interface PlaygroundResult {
  status: 'passed' | 'failed' | 'errored' | 'unscored';
  response: string | null;
  /** What the answer was held to: the scenario's contexts, or those that an application says it retrieved. */
  contexts: string[];
  /** Why the provider gave no usable answer. */
  error: string | null;
  /** By evaluator. */
  scores: Record<string, number | null>;
  reasons: Record<string, string>;
  unsupported: TextSpan[];
  latency_ms: number | null;
  input_tokens: number | null;
  output_tokens: number | null;
  cost_usd: number | null;
}
