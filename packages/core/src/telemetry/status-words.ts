// What a status plainly says. Whatever could be read both ways is left for the policy to settle.

const anyOf = (...lines: string[]): string => `(?:${lines.join('|')})`;

const WENT_WELL = anyOf(
  'success|successful|succeeded|succeed|ok|okay|pass|passed|cached|cache hit',
  'complete|completed|done|finished|resolved|solved|fulfilled',
);
const WENT_WRONG = anyOf(
  'err|errors?|errored|exception|fail|fails|failed|failure|fatal|fault|faulted|crash|crashed|panic|unsuccessful',
  'time ?out|timed ?out|expired|exceeded|exhausted|rate ?limit(?:ed)?|throttled|too many requests',
  'cancell?ed|aborted|abandoned|interrupted|killed|terminated|gave up|disconnected|connection (?:reset|closed|lost)',
  'denied|refused|rejected|blocked|forbidden|unauthori[sz]ed|unauthenticated|content filter(?:ed)?',
  'degraded|overloaded|unavailable|unreachable|invalid|malformed|bad request|bad gateway|not found|insufficient quota',
  'econn(?:reset|refused|aborted)|etimedout|enotfound|epipe',
);

/** How enums and HTTP clients introduce the word itself, as in `RunStatus.COMPLETED` and `HTTP 200`. */
const PREAMBLE = /^(?:(?:http(?: [123](?: [01])?)?|status|state|outcome|code|result|run|job|task|request) )+/;
const SUCCESS = new RegExp(
  `^(?:${WENT_WELL}(?: ${WENT_WELL}| successfully| 2\\d\\d)?|successfully ${WENT_WELL}|no errors?|` +
    '2(?:\\d\\d|xx)(?: 0| ok| success| created| accepted| no content)?)$',
);
const FAILURE_CODE = /^[45](?:\d\d|xx)\b/;
/** Its name may have any word in it, as NoCredentialsError does. */
const EXCEPTION = /^[\w.]{3,100}(?:Error|Exception)(?::|$)/;
const FAILURE_WORD = new RegExp(`\\b${WENT_WRONG}\\b|\\bnot ${WENT_WELL}\\b`);
/** Before a word of failure, these put it in doubt: "no timeout", "completed with errors". */
const DOUBT_BEFORE = new RegExp(`\\b(?:no|not|non|without|zero|0|2\\d\\d|recovered|handled|ignored|${WENT_WELL})\\b`);
/** And these after it: "error free", "timeout, then succeeded". */
const DOUBT_AFTER = /^ (?:free|none|null|false|0)$|\b(?:recovered|handled|ignored)$|\b(?:then|but) (?:ok|succe)/;

/** A message says what it is at its start. */
const LONGEST_READ = 200;

type Meaning = 'success' | 'error' | undefined;

/** A log repeats a few statuses, such as 200, in every record. */
const known = new Map<string, Meaning>();
const MOST_KNOWN = 200;

export function meaningOf(status: string): Meaning {
  const meaning = known.get(status) ?? meaningOfWords(status);
  if (known.size < MOST_KNOWN && status.length <= LONGEST_READ) known.set(status, meaning);
  return meaning;
}

function meaningOfWords(status: string): Meaning {
  // A negative code is a tool's own, and -200 is no 200.
  if (/^-\d/.test(status)) return undefined;
  const words = status
    .slice(0, LONGEST_READ)
    .replace(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, ' ')
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim()
    .replace(PREAMBLE, '');
  if (SUCCESS.test(words)) return 'success';
  if (FAILURE_CODE.test(words) || EXCEPTION.test(status)) return 'error';
  const failure = FAILURE_WORD.exec(words);
  if (!failure) return undefined;
  const [before, after] = [words.slice(0, failure.index), words.slice(failure.index + failure[0].length)];
  return DOUBT_BEFORE.test(before) || DOUBT_AFTER.test(after) ? undefined : 'error';
}
