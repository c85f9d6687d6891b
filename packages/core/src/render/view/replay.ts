// What was replayed from the baseline's recording, and which edit broke a case.

import { formatSource } from '../../base/errors.ts';
import { groupBy } from '../../base/maps.ts';
import { groupDigits, listSome, plural, truncate } from '../../base/text/words.ts';
import { formatValue } from '../../measure/metrics/format.ts';
import type { CaseResult } from '../../report/case-result.ts';
import type { Cause, Passes, Unexplained } from '../../report/cause.ts';
import type { Report } from '../../report/report.ts';
import type { Finding } from './blocks.ts';
import { metOutage } from './outage.ts';

/** Less is not worth a line in every comment. */
const WORTH_SAVING = { usd: 0.1, share: 0.25 };
const LONGEST_PASSAGE = 300;
/** A date, a time, a timestamp or an id. */
const CHANGING =
  /\d{4}-\d\d-\d\d|\d\d?[:/.]\d\d?[:/.]\d\d|\d\d?:\d\d|\d{9}|(?=[a-f-]*\d)[\da-f][\da-f-]{7}|\b(mon|tues|wednes|thurs|fri|satur|sun)day\b/i;

export function describeReplay({ cases = [], judge }: Report): string[] {
  const total = (amount: (result: CaseResult) => number | undefined): number =>
    cases.reduce((sum, result) => sum + (amount(result) ?? 0), 0);
  const tried = cases.filter(({ replay }) => replay && replay.repeated_usd === undefined);
  if (tried.length === 0) {
    const [repeated, spent] = [
      total(({ replay }) => replay?.repeated_usd),
      total(({ cost_usd }) => cost_usd) + (judge?.cost_usd ?? 0),
    ];
    if (repeated < WORTH_SAVING.usd || repeated < WORTH_SAVING.share * spent) return [];
    return [
      `Replay would have saved ${formatValue(repeated, 'usd')} or more, since that went on requests which the baseline has recorded.`,
    ];
  }
  const ids = [...groupBy(cases, ({ id }) => id).values()];
  const whole = ids.filter((results) => results.every(({ replay }) => replay?.answers === 'all')).length;
  const partly =
    ids.filter((results) => results.some(({ replay }) => replay && replay.answers !== 'none')).length - whole;
  const saved = total(({ replay }) => replay?.saved_usd);
  const parts = [
    `${groupDigits(whole)} of ${plural(ids.length, 'case')} replayed`,
    partly > 0 && `${groupDigits(partly)} more in part`,
    saved > 0 && `${formatValue(saved, 'usd')} saved`,
  ];
  const obstacle = describeObstacle(tried);
  return whole + partly + obstacle.length === 0 ? [] : [`${parts.filter(Boolean).join(', ')}.`, ...obstacle];
}

/** An edit of the prompt is meant to make its cases live, so only a difference that nobody made is named. */
function describeObstacle(tried: CaseResult[]): string[] {
  const differing = tried.flatMap(({ id, replay }) => (replay?.difference ? { id, ...replay.difference } : []));
  const changing = differing.filter(({ removed, added }) => CHANGING.test(removed) && CHANGING.test(added));
  const [first] = changing.length > 0 ? changing : differing.length === tried.length ? differing : [];
  if (!first) return [];
  const example = `"${first.added}" where the recording has "${first.removed}"`;
  if (changing.length === 0)
    return first.added && first.removed ? [`Every case's request differs from its recording. One has ${example}.`] : [];
  const count = plural(new Set(changing.map(({ id }) => id)).size, 'case');
  return [
    `A date or an id kept ${count} from being replayed: a request has ${example}. Give it a fixed value in evals.`,
  ];
}

export function causeFindingsOf({ decision, cases = [], causes = [], unexplained = [] }: Report): Finding[] {
  // The provider's own error has said where to look, and only reruns can show that an edit brought it on.
  const down = new Set(cases.filter(metOutage).map(({ id }) => id));
  const sound = causes
    .map((cause) => (cause.undone ? cause : { ...cause, cases: cause.cases.filter((id) => !down.has(id)) }))
    .filter((cause) => cause.cases.length > 0);
  const broken = new Set(cases.flatMap(({ id, standing }) => (standing === 'broken' ? id : [])));
  const found = sound.map(
    (cause): Finding => ({
      tone: decision === 'go' ? 'warn' : 'fail',
      subject: 'Cause',
      message: describeCause(cause, sound, broken),
      source: cause.source,
      cases: cause.cases,
      edit: { removed: cause.removed, added: cause.added },
      evidence: Object.entries({ Removed: cause.removed, Added: cause.added }).flatMap(([label, text]) =>
        text ? { label, text: truncate(text, LONGEST_PASSAGE) } : [],
      ),
    }),
  );
  const open = unexplained.filter((one) => !one.cases.every((id) => down.has(id)));
  return [
    ...found,
    ...open.map((one): Finding => ({ tone: 'info', message: describeUnexplained(one), cases: one.cases })),
  ];
}

function describeCause(cause: Cause, all: Cause[], broken: Set<string>): string {
  const { cases, undone, kept, together } = cause;
  // The finding above it has named them.
  const isAll = broken.size > 1 && [...broken].every((id) => cases.includes(id));
  const these = isAll ? `the ${groupDigits(broken.size)} newly failing cases` : listSome(cases);
  if (!undone || !kept) return `The only edit in the requests of ${these} is ${nameOf(cause)}.`;
  const others = together ? all.filter((one) => one !== cause && one.together && one.cases[0] === cases[0]) : [];
  const edits = listSome([cause, ...others].map(nameOf));
  const share = ({ passed, total }: Passes): string => `${passed} of ${total}`;
  const counts = `${these} ${cases.length === 1 ? 'passes' : 'pass'} ${share(undone)} attempts; with ${others.length > 0 ? 'them' : 'it'}, ${share(kept)}`;
  return `With ${edits} undone, ${counts}.`;
}

function nameOf({ source, place, added }: Cause): string {
  const line = source && (source.line === undefined ? formatSource(source) : `line ${source.line} of ${source.file}`);
  if (line) return added === '' ? `the removal at ${line}` : line;
  return `the change of ${place === undefined ? 'the prompt' : place === 'model' ? 'the model' : place}`;
}

function describeUnexplained({ cases, reason }: Unexplained): string {
  const these = listSome(cases);
  switch (reason) {
    case 'same-requests':
      return `The prompts, tools and model settings of ${these} are the same as in the baseline, so look for the cause in the code around the calls, in the case's checks, or at the provider.`;
    case 'no-edit-helps':
      return `No edit explains ${these}: undoing the changes in the requests did not bring back a pass. Look for the cause in the code around the calls.`;
    case 'untested':
      return `The requests of ${these} differ from the baseline's in several places, which were not tested one by one. That takes reruns, which settle allows.`;
  }
}
