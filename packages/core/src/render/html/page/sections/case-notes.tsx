import type { VNode } from 'preact';
import { formatSource } from '../../../../base/errors.ts';
import type { CaseResult } from '../../../../report/case-result.ts';
import type { Report } from '../../../../report/report.ts';
import { causeFindingsOf } from '../../../view/replay.ts';
import { describeGaps, describeReplayOf, expectsCost, replayStateOf } from '../../figures/case-notes.ts';
import { Edit } from '../parts/edit.tsx';
import { Note } from '../parts/status.tsx';

/** The edit that broke a case, what was not measured of it, and what was replayed. */
export function CaseNotes({ result, report }: { result: CaseResult; report: Report }): VNode {
  // A cause names a case by its id, and on another model the same case may pass.
  const causes =
    result.status === 'passed' ? [] : causeFindingsOf(report).filter(({ cases }) => cases?.includes(result.id));
  const gaps = describeGaps(result, expectsCost(report));
  // The first difference from the recording need not be the one that mattered, and would distract from it.
  const replay =
    causes.some(({ edit }) => edit) && replayStateOf(result) === 'live' ? undefined : describeReplayOf(result);
  return (
    <>
      {causes.map(({ tone, subject, message, source, edit }) => (
        <Note tone={tone}>
          {subject && <strong>{subject}: </strong>}
          {message} {source && <code class="muted">{formatSource(source)}</code>}
          {edit && <Edit {...edit} />}
        </Note>
      ))}
      {gaps.length > 0 && (
        <Note tone="warn">
          <strong>Not measured:</strong> {gaps.join(' ')}
        </Note>
      )}
      {replay && (
        <Note tone="info">
          {replay}
          {replayStateOf(result) && <Edit {...result.replay?.difference} />}
        </Note>
      )}
    </>
  );
}
