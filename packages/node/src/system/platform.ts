// Where Windows differs, so that a report made there matches one from Linux or macOS.

export const IS_WINDOWS = process.platform === 'win32';

/** A path as every system reads it. Elsewhere a backslash is part of a name. */
export function withSlashes(path: string): string {
  return IS_WINDOWS ? path.replaceAll('\\', '/') : path;
}

/** Git on Windows checks text out with CRLF, which would change the ids and digests of cases that span lines. */
export function asCommitted(text: string): string {
  return IS_WINDOWS ? text.replaceAll('\r\n', '\n') : text;
}
