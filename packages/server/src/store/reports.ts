import { createHash } from 'node:crypto';
import { findScope } from '@llm-gate/core/measure';
import type { CheckStatus, Report } from '@llm-gate/core/report';
import type { GateRun, ReportOrigin, ReportQuery } from '../api/reports.ts';
import { allOf, type Conditions, countRows, pageOf } from '../database/conditions.ts';
import type { Database } from '../database/database.ts';
import { isoOf } from '../period.ts';
import { DEFAULT_PROJECT } from './stored-trace.ts';

const FINDINGS_KEPT = 5;

/** The id is a hash of the report and its origin, so an upload that is repeated is stored once. */
export async function insertReport(
  { query }: Database,
  report: Report,
  origin: ReportOrigin,
  time: number,
): Promise<GateRun> {
  const text = JSON.stringify(report);
  const {
    project_name = DEFAULT_PROJECT,
    commit = report.provenance.commit ?? null,
    branch = null,
    url = null,
  } = origin;
  const hash = createHash('sha256').update(JSON.stringify([project_name, commit, branch, url]));
  const id = hash.update(text).digest('hex').slice(0, 32);
  const run: GateRun = { id, created_at: isoOf(time), project_name, commit, branch, url, ...outlineOf(report) };
  const [stored] = await query<{ run: GateRun }>(
    `INSERT INTO reports (id, created_at, project_name, branch, run, report) VALUES ($1, $2, $3, $4, $5::text::jsonb, $6)
     ON CONFLICT (id) DO UPDATE SET id = excluded.id RETURNING run`,
    [id, run.created_at, project_name, branch, run, text],
  );
  return stored?.run ?? run;
}

export async function findRuns({ query }: Database, search: ReportQuery): Promise<GateRun[]> {
  const where = conditionsOf(search);
  const page = pageOf(where, search);
  const sql = `SELECT run FROM reports WHERE ${where.sql} ORDER BY created_at DESC, seq DESC ${page.sql}`;
  return (await query<{ run: GateRun }>(sql, page.parameters)).map(({ run }) => run);
}

export function countRuns(database: Database, search: ReportQuery): Promise<number> {
  return countRows(database, 'reports', conditionsOf(search));
}

function conditionsOf({ id, project_name, branch }: ReportQuery): Conditions {
  return allOf({ 'id = ?': id, 'project_name = ?': project_name, 'branch = ?': branch });
}

export async function getReportJson({ query }: Database, id: string): Promise<string | undefined> {
  return (await query<{ report: string }>('SELECT report FROM reports WHERE id = $1', [id]))[0]?.report;
}

function outlineOf(report: Report): Pick<GateRun, 'name' | 'subject' | 'decision' | 'checks' | 'findings' | 'metrics'> {
  const count = (wanted: CheckStatus): number => report.checks.filter(({ status }) => status === wanted).length;
  return {
    name: report.name ?? null,
    subject: report.subject,
    decision: report.decision,
    checks: { pass: count('pass'), warn: count('warn'), fail: count('fail'), inconclusive: count('inconclusive') },
    findings: report.checks
      .flatMap(({ status, labels, message }) => (status === 'pass' ? [] : [{ status, labels, message }]))
      .slice(0, FINDINGS_KEPT),
    metrics: findScope(report, {})?.metrics ?? {},
  };
}
