import type { Path } from '../base/documents/document.ts';
import { lineInJson } from '../base/documents/json.ts';
import { explainErrors } from '../base/documents/validate.ts';
import { GateError, messageOf } from '../base/errors.ts';
import { isRecord } from '../base/fields.ts';
import { describeTooDeep, isDeeperThan, MAX_NESTING } from '../base/values/nesting.ts';
import { impossibleCountIn } from './counts.ts';
import { REPORT_VERSION, type Report } from './report.ts';
import validateReport from './report.validator.ts';

/** A report wraps what its rows held. */
const MAX_REPORT_DEPTH = 2 * MAX_NESTING;

/** Reads a saved `report.json` as untrusted data. `file` is for messages. */
export function parseReport(text: string, file = 'report.json'): Report {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new GateError(`not valid JSON (${messageOf(error)}). Was the report cut off? Write it again.`, { file });
  }
  const version = isRecord(value) ? value.schema_version : undefined;
  if (version !== REPORT_VERSION) {
    const newer = typeof version === 'string' && /^llm-gate\.report\.v\d+$/.test(version);
    const problem = newer
      ? `this report is ${version}, from a newer llm-gate; this one reads ${REPORT_VERSION}. Upgrade llm-gate.`
      : 'not an llm-gate report. Give the report.json that --out writes.';
    throw new GateError(problem, { file });
  }
  if (isDeeperThan(MAX_REPORT_DEPTH, value))
    throw new GateError(`the report is damaged: it is ${describeTooDeep(MAX_REPORT_DEPTH)}. Write it again.`, { file });

  const damaged = ({ path, problem }: { path: Path; problem: string }): GateError =>
    new GateError(`the report is damaged: ${problem} Write it again.`, { file, line: lineInJson(text, path) });
  if (!validateReport(value)) throw damaged(explainErrors(validateReport.errors ?? []));
  const impossible = impossibleCountIn(value);
  if (impossible) throw damaged(impossible);
  return value;
}
