import { GateError } from '@llm-gate/core/base';
import { loadReport } from '../system/files/report.ts';
/** The ids of the cases that failed or errored in a saved report. */
export async function failedCasesIn(file: string): Promise<string[]> {
  const { cases } = await loadReport(file);
  if (!cases) throw new GateError('this report has no cases. Give the report.json that "run" wrote.', { file });
  const ids = new Set(cases.filter(({ status }) => status === 'failed' || status === 'errored').map(({ id }) => id));
  if (ids.size === 0)
    throw new GateError('no case failed in this report, so there is nothing to run. Leave out --only-failed.', {
      file,
    });
  return [...ids];
}
