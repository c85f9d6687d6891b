import { parseExactJson } from '../base/values/exact-json.ts';

/** `undefined` for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return parseExactJson(text);
  } catch {
    return undefined;
  }
}
