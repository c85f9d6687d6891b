// The toolkit's artifact client is large, so this module is loaded on demand.
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import artifacts from '@actions/artifact';
import { GateError, messageOf } from '@llm-gate/core/errors';
import { parseReport } from '@llm-gate/core/report/parse';
import type { Report } from '@llm-gate/core/report/report';
import { MAX_REPORT_MEGABYTES } from '@llm-gate/node/files/report';
import { unzipSync } from 'fflate';
import type { Job } from '../job.ts';
import type { StoredArtifact } from './stored.ts';

const REPORT_FILE = 'report.json';
const MAX_BYTES = MAX_REPORT_MEGABYTES * 1024 * 1024;

/** Returns the new artifact's id. */
export async function upload(
  name: string,
  files: string[],
  folder: string,
  retentionDays?: number,
): Promise<number | undefined> {
  return (await artifacts.uploadArtifact(name, files, folder, { retentionDays })).id;
}

export async function listOwnArtifacts(): Promise<StoredArtifact[]> {
  return (await artifacts.listArtifacts()).artifacts.map(({ id, name, size, digest }) => ({
    id,
    name,
    bytes: size,
    digest,
  }));
}

/** An archive may be a fork's work, so it is never unpacked: its report is read out of it, and nothing else. */
export async function downloadReport(job: Job, artifact: StoredArtifact): Promise<Report> {
  const file = `artifact ${artifact.name}`;
  if (artifact.bytes > MAX_BYTES) throw tooLarge(file);
  const archive = await job.log.fold(`Downloading ${artifact.name}`, () => download(job, artifact));
  if (!archive) throw new GateError('it does not match the digest that GitHub recorded at its upload.', { file });
  return parseReport(new TextDecoder().decode(reportIn(archive, file)), file);
}

/** `undefined` when the digest differs. */
async function download(
  { run, token = '' }: Job,
  { id, digest, runId }: StoredArtifact,
): Promise<Uint8Array | undefined> {
  const { owner: repositoryOwner, repo: repositoryName } = run.repository;
  const findBy = runId === undefined ? undefined : { token, workflowRunId: runId, repositoryOwner, repositoryName };
  const path = await mkdtemp(join(run.temp, 'llm-gate-download-'));
  try {
    const { digestMismatch } = await artifacts.downloadArtifact(id, {
      path,
      findBy,
      expectedHash: digest,
      skipDecompress: true,
    });
    const [name = ''] = await readdir(path);
    return digestMismatch ? undefined : await readFile(join(path, name));
  } finally {
    await rm(path, { recursive: true, force: true });
  }
}

function reportIn(archive: Uint8Array, file: string): Uint8Array {
  let size: number | undefined;
  let report: Uint8Array | undefined;
  try {
    report = unzipSync(archive, {
      filter: ({ name, originalSize }) => {
        if (name !== REPORT_FILE || size !== undefined) return false;
        size = originalSize;
        return size <= MAX_BYTES;
      },
    })[REPORT_FILE];
  } catch (error) {
    throw new GateError(`not a zip archive (${messageOf(error)}).`, { file });
  }
  if (report) return report;
  throw size === undefined ? new GateError(`it holds no ${REPORT_FILE}.`, { file }) : tooLarge(file);
}

function tooLarge(file: string): GateError {
  return new GateError(`larger than the limit of ${MAX_REPORT_MEGABYTES} MB.`, { file });
}
