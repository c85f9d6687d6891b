import { messageOf } from '@llm-gate/core/base';
import type { Baseline, MissingBaseline, Notice } from '@llm-gate/core/contract';
import { gateName } from '../artifacts/names.ts';
import { GRANT_ACTIONS_READ, NO_ARTIFACT_SERVICE } from '../artifacts/stored.ts';
import { explainFailure } from '../github/client.ts';
import { shortSha, urlOfRun } from '../github/run.ts';
import type { Job } from '../job.ts';
import { findBaseCommit } from './base-commit.ts';
import { candidatesFor } from './candidates.ts';

export interface BaselineSearch {
  baseline: Baseline | MissingBaseline;
  notices: Notice[];
}

/** The toolkit retries a failing download for half a minute, so an outage must not be tried on every ancestor. */
const MOST_UNUSABLE = 3;

/** For `baseline: auto`. It never throws: what a missing baseline means is for the policy to say. */
export async function findBaseline(job: Job): Promise<BaselineSearch> {
  if (job.run.isEnterpriseServer) return missing(`${NO_ARTIFACT_SERVICE} Give the path of a report as baseline.`);
  return search(job).catch((error) => missing(explainFailure(error, GRANT_ACTIONS_READ)));
}

async function search(job: Job): Promise<BaselineSearch> {
  const base = await findBaseCommit(job);
  const unusable: string[] = [];
  for await (const { commit, runId, artifact } of candidatesFor(job, base)) {
    const { downloadReport } = await import('../artifacts/service.ts');
    try {
      const data = await downloadReport(job, artifact);
      const notices = unusable.map((message): Notice => ({ level: 'warning', message }));
      if (commit !== base.sha && !base.isOwnBranch) {
        const message = `The base commit ${shortSha(base.sha)} has no usable report, so the baseline is its nearest ancestor with one, ${shortSha(commit)}. What ${base.branch} changed in between counts as this change's.`;
        notices.push({ level: 'info', message });
      }
      return { baseline: { name: artifact.name, data, commit, url: urlOfRun(job.run, runId) }, notices };
    } catch (error) {
      unusable.push(`The report of ${shortSha(commit)} cannot be the baseline: ${messageOf(error)}`);
      if (unusable.length === MOST_UNUSABLE) break;
    }
  }
  if (unusable.length > 0) return missing(`${unusable[0]} Run this workflow on ${base.branch} again.`);
  if (base.isOwnBranch) return missing(`No earlier run on ${base.branch} has a report, so this one starts the record.`);
  return missing(
    `No run of this workflow on ${base.branch} has the artifact ${gateName(job.key)} for ${shortSha(base.sha)} or an earlier commit, or it has expired. Run the workflow on pushes to ${base.branch} too.`,
  );
}

function missing(why: string): BaselineSearch {
  return { baseline: { missing: why }, notices: [] };
}
