/** A route's pattern has question marks too, as in `/:lang?/home` and `(?P<id>\d+)/?$`, and those begin no query. */
const QUERY = /(?<!\()\?[\p{L}\d_%&=[{]|\?\$\w|#[\w-]{1,64}=/u;
const SIGN_IN = /(?<=:\/\/)[^\s/@]{1,512}@/g;

/** A name without the parts of a URL that carry users' text and keys: its query string, and a user with a password. */
export function withoutQuery(name: string): string {
  if (!/[?#@]/.test(name)) return name;
  const start = name.search(QUERY);
  return (start < 0 ? name : name.slice(0, start) || '?').replace(SIGN_IN, '');
}

/** The same object where no label has one, since this runs for every record. */
export function withoutQueries(labels: Record<string, string>): Record<string, string> {
  let plain = labels;
  for (const field in labels) {
    const label = withoutQuery(labels[field] ?? '');
    if (label !== labels[field]) plain = { ...plain, [field]: label };
  }
  return plain;
}
