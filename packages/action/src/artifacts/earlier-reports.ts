import { GateError, isGateError } from '@llm-gate/core/base';
import type { Report } from '@llm-gate/core/report';
import { explainFailure } from '../github/client.ts';
import type { Job } from '../job.ts';
import { gateName, latestOf } from './names.ts';
import { GRANT_ACTIONS_READ, listArtifactsOf, NO_ARTIFACT_SERVICE } from './stored.ts';

/** For `report: auto`: what the run that started this one uploaded, or else what this run's earlier jobs did. */
export async function downloadEarlierReports(job: Job): Promise<Report[]> {
  const { trigger, isEnterpriseServer } = job.run;
  if (isEnterpriseServer)
    throw new GateError(`${NO_ARTIFACT_SERVICE} Download the reports, and give their paths as report.`);
  const { downloadReport, listOwnArtifacts } = await import('./service.ts');
  try {
    const listed = await (trigger ? listArtifactsOf(job, trigger.id) : listOwnArtifacts());
    const { whole, shards } = latestOf(
      listed.filter(({ isExpired }) => !isExpired),
      job.key,
    );
    // Beside the shards of this very run, a whole report is what an earlier attempt merged.
    const wanted = whole && (trigger || shards.length === 0) ? [whole] : shards;
    if (wanted.length === 0) {
      const run = trigger ? 'The run that started this one' : 'This run';
      throw new GateError(
        `${run} has no artifact ${gateName(job.key)}. See in its log whether the gate could evaluate, and check that both steps have the same key.`,
      );
    }
    const reports: Report[] = [];
    for (const artifact of wanted) reports.push(await downloadReport(job, artifact));
    return reports;
  } catch (error) {
    if (isGateError(error)) throw error;
    throw new GateError(`The report could not be downloaded. ${explainFailure(error, GRANT_ACTIONS_READ)}`);
  }
}
