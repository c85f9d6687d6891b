import { existsSync } from 'node:fs';
import { isAbsolute, relative } from 'node:path';
import { addAcceptances } from '@llm-gate/core/api';
import { GateError } from '@llm-gate/core/base';
import { type AcceptFile, acceptanceKey, parsePolicy } from '@llm-gate/core/policy';
import { blocksAny, type Check, isAcceptable, proposeAcceptances } from '@llm-gate/core/report';
import { MAX_POLICY_MEGABYTES } from '../system/files/policy.ts';
import { readText } from '../system/files/read-text.ts';
import { loadReport } from '../system/files/report.ts';
import { writeWhole } from '../system/files/write.ts';
export interface AcceptOptions {
  /** The path of the `report.json` whose regressions are intended. */
  report: string;
  reason: string;
  /** Default: the policy that the report was checked against, or a new `gate.yaml`. */
  policy?: string;
}

export interface Accepted {
  file: string;
  entries: AcceptFile[];
  /** The report had no policy, so the gate must now be given this one. */
  isNew: boolean;
  /** They block too, and no entry can excuse them. */
  remaining: Check[];
}

/** Adds an `accept` entry to the policy for each regression that blocked a report. */
export async function acceptRegressions(options: AcceptOptions): Promise<Accepted> {
  const reason = options.reason.trim();
  if (!reason) throw new GateError('the reason is empty. Say why the change is intended, for the reviewer.');
  const report = await loadReport(options.report);
  const proposed = proposeAcceptances(report, reason);
  const remaining = report.checks.filter((check) => blocksAny([check], report.policy) && !isAcceptable(check));
  if (proposed.length === 0) {
    const remedy =
      remaining.length > 0
        ? ` What blocks it is not a regression, so fix it or edit the policy: ${remaining[0]?.message}`
        : '';
    throw new GateError(`no regression blocks this report, so there is nothing to accept.${remedy}`, {
      file: options.report,
    });
  }

  const isNew = report.policy.file === undefined;
  const file = options.policy ?? report.policy.file ?? 'gate.yaml';
  // A report may come from anywhere, so it does not get to name a file elsewhere.
  const way = relative('', file);
  // There is no relative path to another drive.
  if (options.policy === undefined && (way.startsWith('..') || isAbsolute(way)))
    throw new GateError(`its policy, ${file}, is outside this folder. Name the policy with --policy.`, {
      file: options.report,
    });
  const text = isNew && !existsSync(file) ? '' : await readText(file, MAX_POLICY_MEGABYTES);
  const present = new Set((text.trim() ? parsePolicy(text, file).accept : [])?.map(acceptanceKey));
  const parsed = parsePolicy({ accept: proposed }).accept ?? [];
  const entries = proposed.filter((_, at) => parsed[at] && !present.has(acceptanceKey(parsed[at])));
  if (entries.length > 0) {
    const edited = addAcceptances(text, entries, file);
    parsePolicy(edited, file);
    await writeWhole([[file, edited]]);
  }
  return { file, entries, isNew, remaining };
}
