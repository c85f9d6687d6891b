import { parseExactJson } from '../../base/values/exact-json.ts';
import { refuseDeepRecord } from '../../base/values/nesting.ts';

const TOKEN = /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|-?\d[\d.]*(?:e[+-]?\d+)?|\b(?:True|False|None)\b|[()]/gis;
const WORDS: Record<string, string> = { True: 'true', False: 'false', None: 'null', '(': '[', ')': ']' };
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f' };

/**
 * Reads JSON, or a list or a dict as Python prints it, which is how pandas writes one into a CSV. `undefined` for
 * any other text. With `numbersAsText`, 1.10 and 007 keep their spelling. Throws if it is nested too deeply.
 */
export function parseLiteral(text: string, numbersAsText = false): unknown {
  let end = -1;
  const json = text.replace(TOKEN, (token, at: number) => {
    // NumPy parts the items of an array with spaces alone.
    const comma = end >= 0 && token !== ')' && /^\s+$/.test(text.slice(end, at)) ? ',' : '';
    end = token === '(' ? -1 : at + token.length;
    if (/^['"]/.test(token)) return comma + JSON.stringify(unescaped(token.slice(1, -1)));
    return comma + (WORDS[token] ?? (numbersAsText && /\d/.test(token) ? `"${token}"` : token));
  });
  let value: unknown;
  try {
    value = parseExactJson(json.replace(/,\s*([\]}])\s*$/, '$1'));
  } catch {
    return undefined;
  }
  refuseDeepRecord(value);
  return value;
}

function unescaped(text: string): string {
  return text.replace(/\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U000[\da-fA-F]{5}|.)/gs, (whole, code: string) => {
    if (code.length > 1) return String.fromCodePoint(Number.parseInt(code.slice(1), 16));
    return ESCAPES[code] ?? (/['"\\/]/.test(code) ? code : whole);
  });
}
