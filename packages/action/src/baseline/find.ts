import { groupDigits, messageOf } from '@llm-gate/core/base';
import type { Baseline, MissingBaseline, Notice } from '@llm-gate/core/contract';
import { whyUnhealthy } from '@llm-gate/core/contract';
import { gateName } from '../artifacts/names.ts';
import { GRANT_ACTIONS_READ, NO_ARTIFACT_SERVICE } from '../artifacts/stored.ts';
import { explainFailure } from '../github/client.ts';
import { shortSha, urlOfRun } from '../github/run.ts';
import type { Job } from '../job.ts';
import { findBaseCommit } from './base-commit.ts';
import { candidatesFor, MOST } from './candidates.ts';

export interface BaselineSearch {
  baseline: Baseline | MissingBaseline;
  notices: Notice[];
}

/** The toolkit retries a failing download for half a minute, so an outage must not be tried on every ancestor. */
const MOST_UNUSABLE = 3;
/** After this many in a row, the failures are how the base branch now behaves. */
const MOST_UNHEALTHY = 10;

/** For `baseline: auto`. It never throws: what a missing baseline means is for the policy to say. */
export async function findBaseline(job: Job): Promise<BaselineSearch> {
  if (job.run.isEnterpriseServer) return missing(`${NO_ARTIFACT_SERVICE} Give the path of a report as baseline.`);
  return search(job).catch((error) => missing(explainFailure(error, GRANT_ACTIONS_READ)));
}

async function search(job: Job): Promise<BaselineSearch> {
  const base = await findBaseCommit(job);
  const unusable: string[] = [];
  /** The newest first. */
  const unhealthy: { baseline: Baseline; why: string }[] = [];
  for await (const { commit, runId, artifact } of candidatesFor(job, base)) {
    const { downloadReport } = await import('../artifacts/service.ts');
    try {
      const data = await downloadReport(job, artifact);
      const baseline = { name: artifact.name, data, commit, url: urlOfRun(job.run, runId) };
      const why = whyUnhealthy(data);
      if (why) {
        if (unhealthy.push({ baseline, why }) === MOST_UNHEALTHY) break;
        continue;
      }
      const notices = unusable.map((message): Notice => ({ level: 'warning', message }));
      const [skipped] = unhealthy;
      if (skipped) {
        const more = unhealthy.length > 1 ? `, like ${unhealthy.length - 1} before it` : '';
        const message = `The run of ${shortSha(skipped.baseline.commit ?? '')} is no baseline${more}: ${skipped.why}. The baseline is the last healthy run, ${shortSha(commit)}.`;
        notices.push({ level: 'info', message });
      } else if (commit !== base.sha && !base.isOwnBranch) {
        const message = `The base commit ${shortSha(base.sha)} has no usable report, so the baseline is its nearest ancestor with one, ${shortSha(commit)}. What ${base.branch} changed in between counts as this change's.`;
        notices.push({ level: 'info', message });
      }
      return { baseline, notices };
    } catch (error) {
      unusable.push(`The report of ${shortSha(commit)} cannot be the baseline: ${messageOf(error)}`);
      if (unusable.length === MOST_UNUSABLE) break;
    }
  }
  // With no healthy run in reach, the decision says whether the latest one can be compared with.
  if (unhealthy[0])
    return { baseline: unhealthy[0].baseline, notices: unusable.map((message) => ({ level: 'warning', message })) };
  if (unusable.length > 0) return missing(`${unusable[0]} Run this workflow on ${base.branch} again.`);
  if (base.isOwnBranch)
    return missing(`No earlier run on ${base.branch} has a report, so this one is the first baseline.`);
  return missing(
    `No run of this workflow on ${base.branch} has the artifact ${gateName(job.key)} for ${shortSha(base.sha)} or the ${groupDigits(MOST.commits)} commits before it, or it has expired. Run the workflow on pushes to ${base.branch} too, and see that it does not skip this gate.`,
  );
}

function missing(why: string): BaselineSearch {
  return { baseline: { missing: why }, notices: [] };
}
