import type { Job } from '../job.ts';

export interface StoredArtifact {
  id: number;
  name: string;
  bytes: number;
  /** `sha256:…`, of the archive. */
  digest?: string;
  /** Absent for an artifact of this run, which needs no token to read. */
  runId?: number;
  /** GitHub still lists it, but its content is gone. */
  isExpired?: boolean;
}

export const NO_ARTIFACT_SERVICE = 'GitHub Enterprise Server lacks the artifact service that this Action uses.';

export const GRANT_ACTIONS_READ = 'Give the job the permissions "actions: read" and "contents: read".';

/** Asks the REST API itself, since the toolkit's list does not say which artifacts have expired. */
export async function listArtifactsOf({ run, github }: Job, runId: number): Promise<StoredArtifact[]> {
  const client = github();
  const artifacts = await client.paginate(client.rest.actions.listWorkflowRunArtifacts, {
    ...run.repository,
    run_id: runId,
    per_page: 100,
  });
  return artifacts.map(({ id, name, size_in_bytes, digest, expired }) => ({
    id,
    name,
    bytes: size_in_bytes,
    digest: digest ?? undefined,
    runId,
    isExpired: expired,
  }));
}
