const MASK = '[SECRET]';

/** Keys and tokens that their own shape gives away. */
const SHAPES = [
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----[\s\S]*?(?:-----END [A-Z ]{1,50}-----|$)/g,
  // A JSON web token
  /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g,
  // The prefixes of model providers, code hosts and payment services
  /(?<![a-zA-Z\d])(?:sk|pk|rk|gsk|xai|pplx|nvapi|hf|r8|lsv2|gh[pousr]|github_pat|glpat|npm|pypi|whsec|xapp|xox[a-z])[-_](?=[\w-]{0,80}[\dA-Z])[\w-]{16,}/g,
  /(?<![a-zA-Z\d])(?:sk[-_](?:proj|ant|live|test)[-_][\w-]{8,}|(?:sk-|gh[pousr]_|hf_)[a-z]{20,})/g,
  // AWS, Google and SendGrid
  /\b(?:(?:AKIA|ASIA)[A-Z\d]{16}\b|AIza[\w-]{30,}|ya29\.[\w.-]{20,}|SG\.[\w-]{16,}\.[\w-]{16,})/g,
  /(?<=hooks\.slack\.com\/services\/)[\w/]+/g,
  // The password in a URL
  /(?<=:\/\/[^\s/:@]{0,100}:)[^\s/]{1,200}(?=@)/g,
];

/** What Azure's, AWS's and many other keys look like, and no word does. */
const UNMARKED = /(?<![\w+/.-])[A-Za-z\d+/]{40}(?![\w+/-])|[A-Za-z\d]{32,}={0,2}/g;

const NAME =
  /(?:(?:api|access|secret|private|account|license)[ _-]?key|[_-]key|secret|token|passw(?:or)?d|passphrase|pwd)/;
/** As in `api_key=…`, `"password": "…"`, `my token is …` and `Bearer …`. */
const NAMED = new RegExp(
  `(${NAME.source}\\\\?["']?(?: ?[:=] {0,3}| is:? )\\\\?["']?|[?&](?:key|sig|signature)=|\\bBearer |Authorization["']?: ["']?Basic )([^\\s"'\\\\&,;]{6,})`,
  'gi',
);

/** Replaces API keys, tokens and passwords with `[SECRET]`. */
export function maskSecrets(text: string): string {
  return SHAPES.reduce((rest, shape) => rest.replace(shape, MASK), text)
    .replace(NAMED, (all: string, name: string, value: string) => (isProse(name, value) ? all : name + MASK))
    .replace(UNMARKED, (run) => (/\d/.test(run) && /[a-z]/i.test(run) ? MASK : run));
}

/** "My password is incorrect" gives none away, while a value that is assigned or quoted is one whatever it looks like. */
function isProse(name: string, value: string): boolean {
  if (/^\[\w+\]\W?$/.test(value)) return true;
  return !/[="']$/.test(name) && /^\p{L}[\p{Ll}-]{0,18}[.?!:)]*$/u.test(value);
}
