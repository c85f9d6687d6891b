import type { Fields } from '@llm-gate/core/base';
import { type LoggedCall, readRecords, UnreadableRecord } from '@llm-gate/core/telemetry';
import type { Query } from '../database/database.ts';
import { countScores } from './rollups.ts';
import type { StoredTrace } from './stored-trace.ts';

type Row = Pick<StoredTrace, 'project_name' | 'kind' | 'observation'> & { seq: string };
type Price = Pick<LoggedCall, 'cost_usd' | 'cost_estimated' | 'price_factors'>;

const ROWS_AT_A_TIME = 2000;

const UNPRICED = `
  SELECT t.seq::text, project_name, kind, observation - '{prompt,response,contexts,error}'::text[] AS observation
  FROM traces AS t JOIN trace_contents USING (seq)
  WHERE t.seq > $1 AND kind = 'call' AND cost_usd IS NULL AND observation ->> 'input_tokens' IS NOT NULL
  ORDER BY t.seq LIMIT $2`;

const SET_PRICES = `
  WITH prices AS (
    SELECT * FROM jsonb_to_recordset($1::text::jsonb) AS (seq bigint, price jsonb)
  ), contents AS (
    UPDATE trace_contents AS c SET observation = observation || price FROM prices WHERE c.seq = prices.seq
  )
  UPDATE traces AS t SET cost_usd = (price ->> 'cost_usd')::float8 FROM prices WHERE t.seq = prices.seq`;

/** Version 1 left a call with no id unpriced, so the overview showed less than the gate found in the export. */
export async function priceOldCalls(query: Query): Promise<void> {
  for (let after: string | undefined = '0'; after !== undefined; ) {
    const rows: Row[] = await query<Row>(UNPRICED, [after, ROWS_AT_A_TIME]);
    const calls = await readCalls(new Map(rows.map(recordOf).entries()));
    const priced = rows.map((row, index) => ({ ...row, price: priceOf(calls.get(index)?.[0]) }));
    await query(SET_PRICES, [priced.map(({ seq, price }) => ({ seq, price }))]);
    await countScores(
      query,
      priced.map(({ observation: { labels, timestamp }, price, ...row }) => ({
        ...row,
        observation: { labels, timestamp, ...price },
      })),
    );
    after = rows.at(-1)?.seq;
  }
}

/** An old call has its tier only as a label. */
function recordOf({ observation }: Row): Fields {
  const { labels, status, input_tokens, output_tokens, cached_tokens, cache_write_tokens } = observation;
  const { model, provider, service_tier } = labels;
  return { model, provider, service_tier, status, input_tokens, output_tokens, cached_tokens, cache_write_tokens };
}

/** One that cannot be read stays as it is, and must not keep the database from opening. */
function readCalls(records: Map<number, Fields>): ReturnType<typeof readRecords> {
  return readRecords(records, { fields: [], format: 'native' }).catch((error) => {
    if (error instanceof UnreadableRecord && records.delete(error.index)) return readCalls(records);
    throw error;
  });
}

function priceOf({ cost_usd, cost_estimated, price_factors }: Price = {}): Price {
  return { cost_usd, cost_estimated, price_factors };
}
