import type { VNode } from 'preact';
import { formatSource } from '../../../../base/errors.ts';
import { capitalize, groupDigits, plural } from '../../../../base/text/words.ts';
import { formatPair, formatValue } from '../../../../measure/metrics/format.ts';
import { isPreference, measureOf, SCORE_PREFIX } from '../../../../measure/metrics/measures.ts';
import { type CaseResult, type Draw, isOnlyCompared, type Standing } from '../../../../report/case-result.ts';
import { drawOf, unpackDraws } from '../../../../report/draws.ts';
import type { Report } from '../../../../report/report.ts';
import { rerunCommand } from '../../../view/advice.ts';
import { Files } from '../parts/files.tsx';
import { Readings } from '../parts/layout.tsx';
import { Preferences } from '../parts/preferences.tsx';
import { FinishNote, Note } from '../parts/status.tsx';
import { Scores } from '../parts/text.tsx';
import { Answers, Prompts } from './case-exchange.tsx';
import { CaseNotes } from './case-notes.tsx';

const STANDINGS: Record<Standing, string> = {
  broken: 'Its reruns confirm that it fails now.',
  suspect: 'It passed before and fails now, with too few runs to rule out chance.',
  fixed: 'It failed before, and its reruns confirm that it passes now.',
  cleared: 'It passed when it was tried again, so this looks like chance.',
  flaky: 'It is flaky: it passes only some of the time.',
  'always-failing': 'It fails on the base branch too, so this change did not break it.',
};

/** The report in a page also has pictures of its cases' files. */
type ShownReport = Report & { pictures?: Record<string, string> };

export function CaseEvidence({ result, report }: { result: CaseResult; report: ShownReport }): VNode {
  const { id, status, finish, reasons, failed, unmet, preferences } = result;
  const scores = Object.fromEntries(
    Object.entries(result.scores).filter(([name]) => !preferences?.some((one) => one.name === name)),
  );
  const [measures, notes] = [measuresOf(result), notesOf(result)];
  const command = status === 'passed' || isOnlyCompared(result) ? undefined : rerunCommand(report, id);
  return (
    <div class="stack">
      {explanationsOf(result).map((text) => (
        <Note key={text} tone="info">
          {text}
        </Note>
      ))}
      {finish && <FinishNote finish={finish} />}
      <CaseNotes result={result} report={report} />
      <Prompts result={result} />
      {result.files && (
        <Files files={result.files} pictures={report.pictures} isWithheld={report.content_mode !== 'full'} />
      )}
      <Answers result={result} />
      {preferences && <Preferences result={result} />}
      {Object.keys(scores).length > 0 && (
        <Scores scores={scores} reasons={reasons} failed={failed ?? unmet} thresholds={thresholdsOf(result)} />
      )}
      {measures.length > 0 && <Readings readings={measures} />}
      {notes.length > 0 && <p class="muted">{notes.join(' · ')}</p>}
      {command && (
        <p class="muted">
          To run it again: <code>{command}</code>
        </p>
      )}
    </div>
  );
}

/** What decided the result, and what it means for this change. */
function explanationsOf(result: CaseResult): string[] {
  const { quarantined, standing, baseline, model, quality, test, repeats } = result;
  const needed = test?.threshold;
  const [has, needs] =
    quality === undefined || needed === undefined || repeats ? [] : formatPair(quality, needed, 'score');
  return [
    quarantined !== undefined && `It is quarantined, so no check counts it. The reason: ${quarantined}`,
    [standing && STANDINGS[standing], ...recordOf(result)].filter(Boolean).join(' '),
    baseline?.model !== undefined && `The model changed from ${baseline.model} to ${model}.`,
    has && `Its quality, the weighted mean of the scores that count, is ${has}. It needs ${needs}.`,
  ].flatMap((text) => text || []);
}

function recordOf({ history, reruns: { alone = [], rounds = [] } = {} }: CaseResult): string[] {
  const tell = (draws: Draw[], noun: string, when: string): string[] => {
    const sum = (part: 'passed' | 'total'): number => draws.reduce((total, draw) => total + draw[part], 0);
    return sum('total') > 0
      ? [`It passed ${groupDigits(sum('passed'))} of ${plural(sum('total'), noun)} ${when}.`]
      : [];
  };
  const again = [...alone.map((status) => drawOf({ status })), ...rounds];
  return [...tell(unpackDraws(history), 'attempt', 'on the base branch'), ...tell(again, 'rerun', 'in this run')];
}

/** Release 1 did not record which evaluators count. A negated one has no score to reach. */
function thresholdsOf({ test }: CaseResult): Map<string, number | undefined> | undefined {
  return (
    test &&
    new Map(
      test.checks.map(({ name, kind, floors }) => [
        name,
        kind?.startsWith('not ') ? undefined : (floors?.threshold ?? 1),
      ]),
    )
  );
}

/** What was measured besides the scores, such as how well retrieval used its context. */
function measuresOf({ observations: [only, ...repeats], scores, steps }: CaseResult): string[][] {
  if (repeats.length > 0) return [];
  return Object.entries(only?.measures ?? {}).flatMap(([name, value]) => {
    const measure = measureOf(name);
    const isShownElsewhere =
      name === 'passed' ||
      name === 'scored' ||
      isPreference(name) ||
      Object.hasOwn(scores, name.replace(SCORE_PREFIX, ''));
    // A transcript numbers and prices its steps, and shows that none failed or was repeated.
    const isNone = value === 0 && (measure?.worse === 'higher' || measure?.unit === 'count');
    const isInTranscript = steps && (isNone || name === 'steps' || name === 'cost_per_success_usd');
    if (!measure || isShownElsewhere || isInTranscript) return [];
    return [[measure.label, measure.rate ? (value ? 'yes' : 'no') : formatValue(value, measure.unit)]];
  });
}

function notesOf({ repeats, unmet, retries, baseline, source }: CaseResult): string[] {
  const needed = repeats?.needed === undefined ? '' : `, and needs ${repeats.needed}`;
  return [
    repeats && `Passed ${repeats.passed} of ${plural(repeats.total, 'repeat')}${needed}`,
    unmet?.length && `Required and not met: ${unmet.join(', ')}`,
    retries && `${plural(retries, 'failed attempt')} retried`,
    baseline && baseline.response === undefined && `${capitalize(baseline.status)} in the baseline`,
    source && formatSource(source),
  ].filter((note) => typeof note === 'string');
}
