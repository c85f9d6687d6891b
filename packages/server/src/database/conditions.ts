import type { Database } from './database.ts';
export const DEFAULT_LIMIT = 50;

export interface Conditions {
  sql: string;
  parameters: unknown[];
}

/** Joins the conditions whose value is given. In each, `?` stands for that value. */
export function allOf(conditions: Record<string, unknown>): Conditions {
  const given = Object.entries(conditions).filter(([, value]) => value !== undefined);
  return {
    sql: given.map(([sql], index) => `(${sql.split('?').join(`$${index + 1}`)})`).join(' AND ') || 'true',
    parameters: given.map(([, value]) => value),
  };
}

/** Adds a page to the parameters, and gives the clause that uses it. */
export function pageOf({ parameters }: Conditions, { limit = DEFAULT_LIMIT, offset = 0 }): Conditions {
  return {
    sql: `LIMIT $${parameters.length + 1} OFFSET $${parameters.length + 2}`,
    parameters: [...parameters, limit, offset],
  };
}

/** Counts the rows that meet the conditions, and stops at `most`. */
export async function countRows({ query }: Database, table: string, where: Conditions, most?: number): Promise<number> {
  const sql = `SELECT count(*)::integer FROM (
    SELECT FROM ${table} WHERE ${where.sql} LIMIT $${where.parameters.length + 1}
  ) AS found`;
  return (await query<{ count: number }>(sql, [...where.parameters, most]))[0]?.count ?? 0;
}

/** Matches any string in an array parameter. Unlike a join, this always goes through the column's index. */
export function anyOf(placeholder: `$${number}`): string {
  return `ANY (ARRAY(SELECT jsonb_array_elements_text(${placeholder}::text::jsonb)))`;
}
