/** An escape, a character class, or a repeat with no lower bound. */
const TOKEN = /\\.|\[\^?\]?(?:\\.|[^\]\\])*\]|\{,\d+\}/gsu;

const WORD = '\\pL\\pM\\pN_';
const ESCAPES: Record<string, string> = { '\\w': `[${WORD}]`, '\\W': `[^${WORD}]`, '\\Z': '\\z' };

/** Rewrites what RE2 would accept and read otherwise than Python does, for which many patterns are written. */
export function fromPython(pattern: string): string {
  return pattern.replace(TOKEN, (token) => {
    if (token.startsWith('{')) return token.replace('{', '{0');
    if (token.startsWith('[')) return token.replace(/\\./gsu, (inner) => (inner === '\\w' ? WORD : inner));
    return ESCAPES[token] ?? token;
  });
}

/** RE2 finds the edges of ASCII words alone, so beside any other letter `\b` would silently never match. */
export function needsUnicodeEdges(pattern: string): boolean {
  return /(?![a-z])\p{L}/iu.test(pattern) && (pattern.match(TOKEN) ?? []).some((token) => /^\\b$/i.test(token));
}
