import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatSource } from '../../../../base/errors.ts';
import { capitalize, plural, truncate } from '../../../../base/text/words.ts';
import type { CaseResult } from '../../../../contract/report/case-result.ts';
import { formatValue } from '../../../../measure/metrics/format.ts';
import { measureOf, SCORE_PREFIX } from '../../../../measure/metrics/measures.ts';
import { stateOf } from '../../../report/lines.ts';
import type { CaseColumn, CaseRow } from '../../figures/case-rows.ts';
import { firstDifference } from '../../figures/transcript.ts';
import { Readings } from '../parts/layout.tsx';
import { CaseStatusMark } from '../parts/status.tsx';
import { Passage, Scores } from '../parts/text.tsx';
import { Transcript } from '../parts/transcript.tsx';

export const MEASURED_COLUMNS = [
  { column: 'quality', unit: 'score' },
  { column: 'latency_ms', unit: 'ms' },
  { column: 'cost_usd', unit: 'usd' },
] as const;

/** A row of the case table, which opens to show the evidence. */
export function CaseEntry({ row, columns }: { row: CaseRow; columns: CaseColumn[] }): VNode {
  const [isOpen, setOpen] = useState(false);
  const { result, change, reason } = row;
  return (
    <>
      <tr class="case">
        <td class="of-status">
          <CaseStatusMark status={result.status} />
          {(change || result.standing) && <small>{change?.replace('-', ' ') ?? stateOf(result)}</small>}
        </td>
        <td class="of-id">
          <button type="button" class="disclosure" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {result.id}
            {result.variant !== undefined && ` (${result.variant})`}
          </button>
          {reason && <small class="muted">{truncate(reason, 140)}</small>}
        </td>
        {columns.includes('model') && <td class="of-model">{result.model}</td>}
        {MEASURED_COLUMNS.filter(({ column }) => columns.includes(column)).map(({ column, unit }) => (
          <td key={column} class={`of-${column}`}>
            {formatValue(result[column], unit)}
          </td>
        ))}
      </tr>
      {isOpen && (
        <tr class="evidence">
          <td colSpan={columns.length}>
            <Evidence result={result} />
          </td>
        </tr>
      )}
    </>
  );
}

function Evidence({ result }: { result: CaseResult }): VNode {
  const { prompt, response, unsupported, baseline, error, scores, reasons, steps } = result;
  const marked = steps && baseline?.steps ? firstDifference(baseline.steps, steps) : -1;
  const [measures, notes] = [measuresOf(result), notesOf(result)];
  return (
    <div class="stack">
      {prompt !== undefined && <Passage title="Prompt" text={prompt} />}
      <div class="side-by-side">
        {steps && baseline?.steps && (
          <Transcript title={`Baseline (${baseline.status})`} steps={baseline.steps} marked={marked} />
        )}
        {steps && (
          <Transcript
            title={baseline ? `Candidate (${result.status})` : 'Conversation'}
            steps={steps}
            marked={marked}
          />
        )}
        {!steps && baseline?.response !== undefined && (
          <Passage title={`Baseline (${baseline.status})`} text={baseline.response} />
        )}
        {!steps && response !== undefined && (
          <Passage
            title={baseline ? `Candidate (${result.status})` : 'Response'}
            text={response}
            unsupported={unsupported}
          />
        )}
        {error !== undefined && <Passage title="Error" text={error} />}
      </div>
      {Object.keys(scores).length > 0 && <Scores scores={scores} reasons={reasons} />}
      {measures.length > 0 && <Readings readings={measures} />}
      {notes.length > 0 && <p class="muted">{notes.join(' · ')}</p>}
    </div>
  );
}

/** What was measured besides the scores, such as how well retrieval used its context. */
function measuresOf({ observations: [only, ...repeats], scores }: CaseResult): string[][] {
  if (repeats.length > 0) return [];
  return Object.entries(only?.measures ?? {}).flatMap(([name, value]) => {
    const measure = measureOf(name);
    const isShownElsewhere =
      name === 'passed' || name === 'scored' || Object.hasOwn(scores, name.replace(SCORE_PREFIX, ''));
    if (!measure || isShownElsewhere) return [];
    return [[measure.label, measure.rate ? (value ? 'yes' : 'no') : formatValue(value, measure.unit)]];
  });
}

function notesOf({ repeats, unmet, finish, replayed, baseline, source }: CaseResult): string[] {
  const needed = repeats?.needed === undefined ? '' : `, and needs ${repeats.needed}`;
  return [
    repeats && `Passed ${repeats.passed} of ${plural(repeats.total, 'repeat')}${needed}`,
    unmet?.length && `Required and not met: ${unmet.join(', ')}`,
    finish && `Finish reason: ${finish}`,
    replayed && `${plural(replayed, 'call')} from the cache`,
    baseline && baseline.response === undefined && `${capitalize(baseline.status)} in the baseline`,
    source && formatSource(source),
  ].filter((note) => typeof note === 'string');
}
