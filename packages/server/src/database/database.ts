/** Runs one statement. Values travel as parameters, never in its text. */
export type Query = <Row = never>(sql: string, parameters?: readonly unknown[]) => Promise<Row[]>;

/** All that the store asks of PGlite or PostgreSQL. */
export interface Database {
  /** No other process can be using it. */
  exclusive: boolean;
  query: Query;
  /** Commits when `work` resolves, and rolls back when it rejects. */
  transaction<T>(work: (query: Query) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

interface Connection {
  query(sql: string, parameters: unknown[]): Promise<{ rows: unknown[] }>;
}

export function queryOn(connection: Connection): Query {
  return async <Row>(sql: string, parameters: readonly unknown[] = []) =>
    (await connection.query(sql, parameters.map(encode))).rows as Row[];
}

/**
 * Objects and arrays are sent as JSON text, to be read with `::text::jsonb`: the two drivers encode them differently.
 * PostgreSQL refuses NUL and half a surrogate pair, so each becomes U+FFFD, which keeps offsets into the text right.
 */
function encode(value: unknown): unknown {
  if (typeof value === 'string') return value.replaceAll('\0', '\ufffd');
  if (value instanceof Date) return value.toISOString();
  if (typeof value !== 'object' || value === null) return value ?? null;
  return storableJson(value);
}

export function storableJson(value: unknown): string {
  // An escaped backslash is matched too, so that the text `\u0000` is left alone.
  return JSON.stringify(value).replace(/\\(?:\\|u0000|ud[89a-f]..)/g, (found) => (found === '\\\\' ? found : '\ufffd'));
}
