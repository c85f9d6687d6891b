import type { Step } from '@llm-gate/core/trace';
import type { TextSpan } from './traces.ts';

/** `GET /playground` answers with an array of these. There is always at least one. */
export interface PlaygroundSuite {
  id: string;
  name: string;
  scenarios: Scenario[];
  models: PlaygroundModel[];
}

export interface Scenario {
  /** The case's id, and in brackets its variant if it has one. */
  id: string;
  /** What the model is sent, and then what the user says in later turns. */
  messages: { role: string; content: string }[];
  /** What a simulated user wants. */
  goal: string | null;
  /** How often the suite runs it. The playground runs it once. */
  repeat: number;
  contexts: string[];
  /** The expected answer. */
  reference: string | null;
}

export interface PlaygroundModel {
  id: string;
  provider: string;
  /** As the suite sets them. */
  settings: GenerationSettings;
  /** An application of your own takes none. */
  takes_settings: boolean;
  /** Why it cannot be run, such as a key that is not set. */
  unavailable: string | null;
}

/** In a request, one that is absent is the suite's, and one that is `null` is left to the provider. */
export interface GenerationSettings {
  /**
   * @minimum 0
   * @maximum 2
   */
  temperature?: number | null;
  /**
   * @minimum 0
   * @maximum 1
   */
  top_p?: number | null;
  /**
   * @minimum 1
   * @multipleOf 1
   */
  max_tokens?: number | null;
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
  /** Why it has that status, in a sentence or two. */
  verdict: string;
  response: string | null;
  /** Set when the answer was not an ordinary, complete one. */
  finish: 'truncated' | 'refused' | 'tool-call' | null;
  /** The tools that the last reply asks for. */
  tool_calls: { name: string; arguments: unknown }[];
  /** For a conversation or a case with tools: all that happened. */
  steps: Step[] | null;
  /** What the answer was checked against: the scenario's contexts, or those that an application says it retrieved. */
  contexts: string[];
  /** Why the provider gave no usable answer. */
  error: string | null;
  /** By evaluator. */
  scores: Record<string, number | null>;
  reasons: Record<string, string>;
  /** The evaluators that count towards the verdict, each with the lowest score that passes. */
  thresholds: Record<string, number>;
  /** Those of them that failed. */
  failed: string[];
  unsupported: TextSpan[];
  latency_ms: number | null;
  input_tokens: number | null;
  output_tokens: number | null;
  cost_usd: number | null;
}
