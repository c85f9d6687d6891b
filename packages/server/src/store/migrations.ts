import type { Query } from '../database/database.ts';
import { priceOldCalls } from './price-old-calls.ts';

/** A statement, or a change of the data that SQL alone cannot make. */
type Step = string | ((query: Query) => Promise<void>);

/** The steps to each version of the schema. Databases in use have run these: append, and never edit. */
export const MIGRATIONS: readonly (readonly Step[])[] = [
  [
    // Only what traces are filtered and sorted by, so that a scan of every row stays quick.
    `CREATE TABLE traces (
      seq bigserial PRIMARY KEY,
      id text NOT NULL UNIQUE,
      created_at timestamptz NOT NULL,
      project_name text NOT NULL,
      run_name text,
      kind text NOT NULL,
      name text,
      trace_id text,
      parent_id text,
      route text,
      model text,
      status text,
      latency_ms float8,
      cost_usd float8,
      quality float8,
      eval_status text NOT NULL
    )`,
    'CREATE INDEX traces_by_time ON traces (created_at, seq)',
    'CREATE INDEX traces_by_project ON traces (project_name, created_at, seq)',
    'CREATE INDEX traces_by_trace ON traces (trace_id) WHERE trace_id IS NOT NULL',
    `CREATE TABLE trace_contents (
      seq bigint PRIMARY KEY REFERENCES traces ON DELETE CASCADE,
      observation jsonb NOT NULL
    )`,
    `CREATE TABLE trace_scores (
      seq bigint PRIMARY KEY REFERENCES traces ON DELETE CASCADE,
      scoring jsonb NOT NULL
    )`,
    `CREATE TABLE scoring_jobs (
      seq bigint PRIMARY KEY REFERENCES traces ON DELETE CASCADE,
      attempts integer NOT NULL DEFAULT 0,
      lease text,
      available_at timestamptz NOT NULL DEFAULT now()
    )`,
    'CREATE INDEX scoring_jobs_by_time ON scoring_jobs (available_at, seq)',
    // An empty route or model stands for none, as a key cannot hold NULL.
    `CREATE TABLE rollups (
      grain_ms integer NOT NULL,
      period timestamptz NOT NULL,
      project_name text NOT NULL,
      route text NOT NULL,
      model text NOT NULL,
      rollup text NOT NULL,
      PRIMARY KEY (grain_ms, period, project_name, route, model)
    )`,
    `CREATE TABLE reports (
      seq bigserial PRIMARY KEY,
      id text NOT NULL UNIQUE,
      created_at timestamptz NOT NULL,
      project_name text NOT NULL,
      branch text,
      run jsonb NOT NULL,
      report text NOT NULL
    )`,
    'CREATE INDEX reports_by_time ON reports (created_at, seq)',
  ],
  [
    `ALTER TABLE scoring_jobs ADD COLUMN stage text NOT NULL DEFAULT 'keyless'`,
    'DROP INDEX scoring_jobs_by_time',
    'CREATE INDEX scoring_jobs_by_stage ON scoring_jobs (stage, available_at, seq)',
  ],
  [priceOldCalls],
];
