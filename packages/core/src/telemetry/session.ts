import { isRecord } from '../base/fields.ts';
import { at, decoded } from '../base/values/values.ts';

export const SESSION_KEYS = ['session_id', 'sessionId', 'conversation_id', 'conversationId', 'thread_id', 'threadId'];

/** The session or conversation that an application named in a call's metadata. */
export function sessionIn(metadata: unknown): unknown {
  if (metadata === undefined) return undefined;
  const fields = decoded(metadata);
  if (!isRecord(fields)) return undefined;
  for (const key of SESSION_KEYS) if (at(fields, key)) return at(fields, key);
  return undefined;
}
