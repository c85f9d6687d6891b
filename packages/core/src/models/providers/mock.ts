import type { ModelConfig } from '../model-config.ts';
import type { ProviderRequest } from '../provider.ts';
import { type Completion, failed } from './completion.ts';

const DIMENSIONS = 256;

export function mockResponse(config: ModelConfig, { caseId }: ProviderRequest): string {
  return forCase(config.mock_responses, caseId) ?? config.mock_response ?? 'This is a mock response.';
}

export function mockCompletion(config: ModelConfig, request: ProviderRequest): Completion {
  const error = forCase(config.mock_errors, request.caseId);
  if (error !== undefined) return failed('provider_error', error);
  // Once it has the results, it answers.
  const hasResults = request.isConversation && request.messages.at(-1)?.role === 'tool';
  const toolCalls = hasResults ? undefined : forCase(config.mock_tool_calls, request.caseId);
  return {
    text: mockResponse(config, request),
    toolCalls,
    finish: toolCalls ? 'tool-call' : 'complete',
    latency_ms: config.mock_latency_ms ?? 0,
  };
}

/** Counts words into buckets, so that texts which share words lie close together. */
export function mockVector(text: string): number[] {
  const vector = new Array<number>(DIMENSIONS).fill(0);
  for (const word of text.toLowerCase().match(/[\p{L}\d]+/gu) ?? []) {
    const bucket = [...word].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 65_521, 7) % DIMENSIONS;
    vector[bucket] = (vector[bucket] ?? 0) + 1;
  }
  return vector;
}

function forCase<T>(byCase: Record<string, T> | undefined, id: string | undefined): T | undefined {
  return byCase && id !== undefined && Object.hasOwn(byCase, id) ? byCase[id] : undefined;
}
