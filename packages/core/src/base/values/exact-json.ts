const MAY_HAVE_LONG_INTEGER = /(?:^|[:,[])\s*-?\d{16}/;
const TEXT_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/** Whether these digits are an integer that a number cannot hold, such as a 64-bit id. */
export function isLongInteger(text: string): boolean {
  return /^-?[1-9]\d{15,}$/.test(text) && !Number.isSafeInteger(Number(text));
}

/** Like `JSON.parse`, but such an integer becomes text, since rounding would make two ids equal. */
export function parseExactJson(text: string): unknown {
  const value: unknown = JSON.parse(text);
  if (!MAY_HAVE_LONG_INTEGER.test(text)) return value;
  return JSON.parse(text.replace(TEXT_OR_NUMBER, (token) => (isLongInteger(token) ? `"${token}"` : token)));
}

/** Equality of two plain values, of which one may hold a long integer as text. */
export function isSameValue(one: unknown, other: unknown): boolean {
  return (
    one === other ||
    (String(one) === String(other) &&
      typeof one !== 'object' &&
      typeof other !== 'object' &&
      isLongInteger(String(one)))
  );
}
