import { GateError } from '@llm-gate/core/base';
import type { Report } from '@llm-gate/core/report';
import { loadReport } from '@llm-gate/node/system';
import { downloadEarlierReports } from '../artifacts/earlier-reports.ts';
import { type Run, urlOfRun } from '../github/run.ts';
import type { Settings } from '../inputs/settings.ts';
import type { Job } from '../job.ts';

export async function readSavedReports(job: Job, paths: string[]): Promise<Report[]> {
  if (paths.join().toLowerCase() === 'auto') return downloadEarlierReports(job);
  const { reportFiles } = await import('@llm-gate/node/commands/merge-reports');
  const files = await Promise.all(paths.map(reportFiles));
  return Promise.all(files.flat().map((file) => loadReport(file)));
}

/** A finished report is posted as it is. It has been validated, but what it says is only its author's word. */
export function reportToPost(run: Run, [report, ...others]: Report[], settings: Settings): Report {
  if (!report || others.length > 0) {
    throw new GateError(
      'The input report names several reports that are not shards. Post each in a step with its own key.',
    );
  }
  const { options } = settings.subject;
  if (options.policy || 'traffic' in options || !['auto', 'none'].includes(settings.baseline)) {
    throw new GateError(
      'A finished report is not judged again. Give policy, baseline and traffic to the step that made it.',
    );
  }
  if (options.contentMode === 'metadata-only' && report.content_mode === 'full') {
    throw new GateError('This report may contain prompts and responses. Set content-mode on the step that made it.');
  }
  const { baseline } = report;
  // The comment would lend this repository's voice to any link in it.
  const isOwnRun = baseline?.url === urlOfRun(run, Number(baseline?.url?.split('/').at(-1)));
  return {
    ...report,
    baseline: baseline && { ...baseline, url: isOwnRun ? baseline.url : undefined },
  };
}
