import { dirname } from 'node:path';
import { messageOf } from '@llm-gate/core/base';
import type { Shard } from '@llm-gate/core/report';
import { artifactName } from '../artifacts/names.ts';
import { NO_ARTIFACT_SERVICE } from '../artifacts/stored.ts';
import { urlOfRun } from '../github/run.ts';
import type { Job } from '../job.ts';

export interface Upload {
  /** All in one folder. */
  files: string[];
  retentionDays?: number;
  shard?: Shard;
}

/** Returns the artifact's address. A failure is only a warning. */
export async function uploadReport(
  { run, key, log }: Job,
  { files, retentionDays, shard }: Upload,
): Promise<string | undefined> {
  const name = artifactName(key, run.attempt, shard);
  try {
    if (run.isEnterpriseServer)
      throw new Error(
        `${NO_ARTIFACT_SERVICE} Set "upload-artifact: false", and keep the file at report-path yourself.`,
      );
    const { upload } = await import('../artifacts/service.ts');
    const id = await log.fold(`Uploading ${name}`, () => upload(name, files, dirname(files[0] ?? ''), retentionDays));
    return `${urlOfRun(run, run.id)}/artifacts/${id}`;
  } catch (error) {
    log.warn(`The report was not uploaded, so no later job or run can use it. ${explain(messageOf(error), name)}`);
    return undefined;
  }
}

/** The toolkit wraps its errors, and leaves only their text to tell them by. */
function explain(message: string, name: string): string {
  if (message.includes('storage quota'))
    return 'The storage quota for artifacts is used up. Delete old ones, or lower retention-days.';
  if (message.includes('(409)'))
    return `This run already has an artifact named ${name}. Give each gate of a workflow or matrix a key of its own.`;
  return message;
}
