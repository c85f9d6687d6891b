// The toolkit's artifact client is large, so this module is loaded on demand.

import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import artifacts from '@actions/artifact';
import { GateError } from '@llm-gate/core/base';
import {
  MAX_RECORDING_MEGABYTES,
  parseReport,
  RECORDING_FILE,
  type Report,
  withRecording,
} from '@llm-gate/core/report';
import type { Job } from '../job.ts';
import { MAX_BYTES, textIn, tooLarge } from './archive.ts';
import type { StoredArtifact } from './stored.ts';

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

export async function downloadReport(job: Job, artifact: StoredArtifact): Promise<Report> {
  const file = `artifact ${artifact.name}`;
  if (artifact.bytes > MAX_BYTES) throw tooLarge(file);
  const archive = await job.log.fold(`Downloading ${artifact.name}`, () => download(job, artifact));
  if (!archive) throw new GateError('it does not match the digest that GitHub recorded at its upload.', { file });
  const report = parseReport(textIn(archive, 'report.json', file), file);
  const read = async (): Promise<string> => textIn(archive, RECORDING_FILE, file, MAX_RECORDING_MEGABYTES);
  return withRecording(report, report.provenance.recording ? { name: file, read } : undefined);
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
