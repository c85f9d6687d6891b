import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { setOutput, summary } from '@actions/core';
import { formatSource, messageOf } from '@llm-gate/core/base';
import {
  groupChecks,
  type MarkdownOptions,
  renderErrorMarkdown,
  renderMarkdown,
  renderText,
} from '@llm-gate/core/render';
import type { Report } from '@llm-gate/core/report';
import { writeReport } from '@llm-gate/node/system';
import { shortSha, urlOfRun } from '../github/run.ts';
import type { CommentMode, Settings } from '../inputs/settings.ts';
import type { Job } from '../job.ts';
import { isFailure } from '../verdict.ts';
import { annotationsOf } from './annotations.ts';
import { uploadReport } from './artifact.ts';
import { postComment } from './comment.ts';
import { urlOfSource } from './places.ts';

/** The runner drops a summary of over 1 MiB whole. */
const MAX_SUMMARY_BYTES = 1_000_000;

/** Puts a report everywhere that people and later steps look. What GitHub refuses is a warning, and changes no verdict. */
export async function publishReport(job: Job, report: Report, settings: Settings): Promise<void> {
  const { run, log } = job;
  const { shard } = report;
  const warningsBlock = settings.failOn === 'warning';
  log.info(renderText(report, { warningsBlock }));
  for (const { message, source } of report.notices)
    log.info(`Note: ${source ? `${formatSource(source)}: ` : ''}${message}`);

  setOutput('decision', report.decision);
  setOutput('failed-checks', groupChecks(report).blocking.length);
  const artifactUrl = await keepReport(job, report, settings);
  if (shard) {
    log.info(
      `This is shard ${shard.index} of ${shard.count}. The verdict comes from the job that merges them, with "report: auto".`,
    );
    return;
  }

  const page: MarkdownOptions = {
    ...pageOf(job, artifactUrl),
    warningsBlock,
    urlOf: (source) => urlOfSource(run, report, source),
  };
  const render = (maxBytes: number): string => renderMarkdown(report, { ...page, maxBytes });
  await show(job, render, settings.comment, isFailure(report, settings.failOn));
  // Last, so that a warning of the steps above still finds room.
  for (const annotation of annotationsOf(report, run)) log.annotate(annotation);
}

/** Saves the report for later steps and runs. Returns the artifact's address. */
export async function keepReport(job: Job, report: Report, settings: Settings): Promise<string | undefined> {
  const files = await writeReport(report, await mkdtemp(join(job.run.temp, 'llm-gate-')), { html: true });
  setOutput('report-path', files[0]);
  const { uploadArtifact, retentionDays } = settings;
  const url = uploadArtifact ? await uploadReport(job, { files, retentionDays, shard: report.shard }) : undefined;
  setOutput('artifact-url', url);
  return url;
}

/** An earlier commit's verdict must not be left standing as if it were this one's. */
export async function publishError(job: Job, message: string, comment: CommentMode): Promise<void> {
  await show(job, () => renderErrorMarkdown(message, pageOf(job)), comment, true);
}

function pageOf({ run, key }: Job, artifactUrl?: string): MarkdownOptions {
  const links = [
    ...(artifactUrl ? [{ label: 'Full report', url: artifactUrl }] : []),
    { label: `Run for ${shortSha(run.commit)}`, url: urlOfRun(run, run.trigger?.id ?? run.id) },
  ];
  return { title: key || undefined, links };
}

async function show(
  job: Job,
  render: (maxBytes: number) => string,
  comment: CommentMode,
  hasFailed: boolean,
): Promise<void> {
  await summary
    .addRaw(render(MAX_SUMMARY_BYTES))
    .write()
    .catch((error) => job.log.warn(`The job summary was not written. ${messageOf(error)}`));
  if (comment === 'never') return;
  setOutput('comment-url', await postComment(job, { render, mayCreate: comment === 'always' || hasFailed }));
}
