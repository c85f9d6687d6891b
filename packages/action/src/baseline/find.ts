import { groupDigits, isGateError, messageOf } from '@llm-gate/core/base';
import { type Baseline, type MissingBaseline, type Notice, whyUnhealthy } from '@llm-gate/core/report';
import { gateName } from '../artifacts/names.ts';
import { GRANT_ACTIONS_READ, NO_ARTIFACT_SERVICE } from '../artifacts/stored.ts';
import { explainFailure, isGone } from '../github/client.ts';
import { proposesChange, shortSha, urlOfRun } from '../github/run.ts';
import type { Job } from '../job.ts';
import { type BaseCommit, findBaseCommit } from './base-commit.ts';
import { type GateHistory, historyOf, MOST } from './candidates.ts';

export interface BaselineSearch {
  baseline: Baseline | MissingBaseline;
  notices: Notice[];
}

/** After this many, the older reports are unlikely to be any better. */
const MOST_UNUSABLE = 3;
/** After this many in a row, the failures are how the base branch now behaves. */
const MOST_UNHEALTHY = 10;

/** For `baseline: auto`. It never throws: whether a baseline was needed is for the decision to say. */
export async function findBaseline(job: Job): Promise<BaselineSearch> {
  if (job.run.isEnterpriseServer) return failed(`${NO_ARTIFACT_SERVICE} Give the path of a report as baseline.`);
  return search(job).catch((error) => failed(explainFailure(error, GRANT_ACTIONS_READ)));
}

function failed(why: string): BaselineSearch {
  const missing = `The search for a baseline failed. ${why} To gate without one, set "baseline: none".`;
  return { baseline: { missing, cause: 'search-failed' }, notices: [] };
}

async function search(job: Job): Promise<BaselineSearch> {
  const base = await findBaseCommit(job);
  const history = await historyOf(job, base);
  const unusable: string[] = [];
  /** The newest first. */
  const unhealthy: { baseline: Baseline; why: string }[] = [];
  for await (const { commit, runId, artifact } of history.candidates()) {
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
      // This report may well be sound, and an older one must not take its place because GitHub had a bad minute.
      if (!isGateError(error) && !isGone(error)) {
        const remedy = (error as { response?: unknown }).response ? '' : ' Run the job again later.';
        const why = explainFailure(error, GRANT_ACTIONS_READ);
        return failed(`The report of ${shortSha(commit)} could not be downloaded. ${why}${remedy}`);
      }
      unusable.push(`The report of ${shortSha(commit)} cannot be the baseline: ${messageOf(error)}`);
      if (unusable.length === MOST_UNUSABLE) break;
    }
  }
  // With no healthy run in reach, the decision says whether the latest one can be compared with.
  if (unhealthy[0])
    return { baseline: unhealthy[0].baseline, notices: unusable.map((message) => ({ level: 'warning', message })) };
  return { baseline: await explainAbsence(job, base, history, unusable[0]), notices: [] };
}

async function explainAbsence(
  { run, key }: Job,
  base: BaseCommit,
  history: GateHistory,
  unusable: string | undefined,
): Promise<MissingBaseline> {
  const { branch } = base;
  if (base.isOwnBranch) {
    if (unusable) return { missing: `${unusable} This run's report takes its place.` };
    const missing = (await history.hasRun())
      ? `The earlier reports on ${branch} have expired or are out of reach, so this one is the new baseline.`
      : `No earlier run on ${branch} has a report, so this one is the first baseline.`;
    return { missing };
  }
  if (!unusable && !(await history.hasRun())) {
    return {
      missing: `No run of this workflow on ${branch} has the artifact ${gateName(key)} yet. Run the workflow on pushes to ${branch} too, and see that it does not skip this gate.`,
    };
  }
  const what =
    unusable ??
    `The artifact ${gateName(key)} has expired on ${branch}, or was not found for ${shortSha(base.sha)} or the ${groupDigits(MOST.commits)} commits before it.`;
  const remedy = `Run this workflow on ${branch} again and bring this branch up to date`;
  return { missing: `${what} ${remedy}.`, cause: proposesChange(run) ? 'lost' : undefined };
}
