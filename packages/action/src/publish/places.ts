import { isAbsolute, relative, resolve, sep } from 'node:path';
import type { Source } from '@llm-gate/core/base';
import type { Report } from '@llm-gate/core/report';
import type { Run } from '../github/run.ts';

/** A file's path from the root of the repository, as GitHub spells it, or `undefined` for a file outside it. */
export function pathInRepository({ workspace }: Pick<Run, 'workspace'>, file: string): string | undefined {
  const path = relative(workspace, resolve(workspace, file));
  const parts = path.split(sep);
  return path === '' || isAbsolute(path) || parts[0] === '..' ? undefined : parts.join('/');
}

/** The page that shows a line as it was measured. */
export function urlOfSource(run: Run, report: Report, { file, line }: Source): string | undefined {
  const path = pathInRepository(run, file);
  // Telemetry is recorded by the job, so the repository has no page for it.
  const isRecorded = report.subject !== 'eval' && report.provenance.inputs.some((input) => input.path === file);
  if (!path || isRecorded) return undefined;
  // A pull request is measured as merged, so the lines are those of the merge.
  const commit = run.event === 'pull_request' ? run.sha : run.commit;
  const encoded = path
    // A lone surrogate would make the encoder throw.
    .replace(/\p{Cs}/gu, '')
    .split('/')
    .map((part) => encodeURIComponent(part).replaceAll('(', '%28').replaceAll(')', '%29'));
  return `${run.url}/blob/${commit}/${encoded.join('/')}${line === undefined ? '' : `#L${line}`}`;
}
