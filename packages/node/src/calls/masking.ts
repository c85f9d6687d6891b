// A request as a recording may hold it: with no file's content and no secret.

import { scryptSync } from 'node:crypto';
import { fieldsOf, getOrCreate, mapTexts } from '@llm-gate/core/base';
import { REDACTED, type Redact, redactor, secretsIn } from '@llm-gate/core/models';
import type { WireRequest } from '@llm-gate/core/observed';
import { withoutEncodedFiles } from '@llm-gate/core/trace';

/** Enough to tell two values apart, and too few to recover one. */
const DIGEST_BYTES = 3;
const marks = new Map<string, string>();

/** An application may have secrets that the run does not know, so whatever looks like one goes too. */
export function masked(request: WireRequest, redact: Redact): WireRequest {
  const plain = mapTexts(request, (text) => withoutEncodedFiles(text));
  // A model signs its thoughts, which is no secret of the user's.
  const unsigned = JSON.stringify(plain, (key, value: unknown) => (/signature$/i.test(key) ? undefined : value));
  const redactFound = redactor({}, ...secretsIn(JSON.parse(unsigned)));
  const { address, body } = fieldsOf(mapTexts(plain, (text) => withMarks(text, redactFound(redact(text)))));
  return { address: String(address), body: fieldsOf(body) };
}

/** Each gap gets a digest of what it hides, or a request with another value there would be replayed as the same. */
function withMarks(text: string, redacted: string): string {
  if (redacted === text) return text;
  const [first = '', ...rest] = redacted.split(REDACTED);
  let from = first.length;
  return rest.reduce((marked, kept, place) => {
    const to = place === rest.length - 1 ? text.length - kept.length : text.indexOf(kept, from);
    const hidden = text.slice(from, to);
    from = to + kept.length;
    return marked + getOrCreate(marks, hidden, () => markOf(hidden)) + kept;
  }, first);
}

function markOf(hidden: string): string {
  return `${REDACTED}#${scryptSync(hidden, 'llm-gate', DIGEST_BYTES).toString('hex')}`;
}
