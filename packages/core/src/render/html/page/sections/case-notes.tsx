import type { VNode } from 'preact';
import { formatSource } from '../../../../base/errors.ts';
import { type CaseResult, isReplayed, resultKey } from '../../../../report/case-result.ts';
import type { Report } from '../../../../report/report.ts';
import { causeFindingsOf } from '../../../view/replay.ts';
import { describeGaps, describeReuse, expectsCost, replayOf } from '../../figures/case-notes.ts';
import { Edit } from '../parts/edit.tsx';
import { Note } from '../parts/status.tsx';

/** The edit that broke a case, what was not measured of it, and what was replayed. */
export function CaseNotes({ result, report }: { result: CaseResult; report: Report }): VNode {
  // A cause names a case by its id, and on another model the same case may pass, or never have passed.
  const isBroken = report.case_changes?.some(
    (one) => one.change === 'newly-failing' && resultKey(one) === resultKey(result),
  );
  const causes = isBroken ? causeFindingsOf(report).filter(({ cases }) => cases?.includes(result.id)) : [];
  const gaps = describeGaps(result, expectsCost(report));
  // The first difference from the recording need not be the one that mattered, and would distract from it.
  const reuse = causes.some(({ edit }) => edit) && !isReplayed(result) ? '' : describeReuse(result);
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
      {reuse && (
        <Note tone="info">
          {reuse}
          <Edit {...replayOf(result)?.difference} />
        </Note>
      )}
    </>
  );
}
