const SECRET_KEY = /(api.?key|secret|token|password|authorization|credentials?|cookie)$/i;
/** Such a name may also hold an ordinary word, as in `sortKey`. */
const MAYBE_SECRET_KEY = /(key|auth|signature)$/i;
const LOOKS_RANDOM = /^(?=.*\d)\S{12,}$/;

const WITHIN_TEXT = [
  // In a query, a body or a command's flags.
  /(?:key|secret|token|password|sig|[?&]code|bearer)["']?\s{0,3}[=: ]\s{0,3}["']?((?=[\w.+/=%-]{0,200}\d)[\w.+/=%-]{8,})/gi,
  /:\/\/[^/\s:@]*:([^/\s@]+)@/g,
  /\b((?:sk-|gsk_|hf_|AIza)[\w-]{16,})/g,
];

/** No word, model or address has so long a run of letters mixed with digits. */
const RANDOM_RUN = /\b(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{20,}/gi;
/** A laptop's database has a password such as "postgres", and removing that word would alter answers and ids. */
const WORD = /^[a-z]{1,15}$/i;

/** A file of variables is made for secrets, so in one a value that looks random counts whatever its name. */
export function secretsInFile(variables: Record<string, string>): string[] {
  const random = Object.values(variables).flatMap((value) => value.match(RANDOM_RUN) ?? []);
  return [...secretsInData(variables), ...random];
}

/** In data, a field such as `token` may hold an ordinary word. */
export function secretsInData(value: unknown): string[] {
  return secretsIn(value).filter((secret) => !WORD.test(secret));
}

/** The keys and passwords that are written out in settings or in a request. */
export function secretsIn(value: unknown, key = ''): string[] {
  if (typeof value === 'object' && value !== null) {
    return Object.entries(value).flatMap(([inner, part]) => secretsIn(part, Array.isArray(value) ? key : inner));
  }
  if (typeof value !== 'string') return [];
  const within = WITHIN_TEXT.flatMap((pattern) => [...value.matchAll(pattern)].map(([, secret = '']) => secret));
  const whole = value.replace(/^(bearer|basic|token) /i, '').trim();
  const isSecret = SECRET_KEY.test(key) || (MAYBE_SECRET_KEY.test(key) && LOOKS_RANDOM.test(whole));
  return isSecret && !whole.includes('{{') ? [whole, ...within] : within;
}
