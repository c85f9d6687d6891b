import { describeTooDeep, isDeeperThan, MAX_DOCUMENT_DEPTH } from '../../base/values/nesting.ts';
import { type Completion, failed } from './completion.ts';

/** The failed call, if any of these parts of a reply is nested too deeply to be read. */
export function failureOfDepth(...parts: unknown[]): Completion | undefined {
  if (!parts.some((part) => isDeeperThan(MAX_DOCUMENT_DEPTH, part))) return undefined;
  return failed('reply_too_large', `the reply is ${describeTooDeep(MAX_DOCUMENT_DEPTH)}. Return flatter data.`);
}
