// Holds each answer against the baseline's. Each side enters with the one answer that its report keeps, so that with
// no real change a win is as likely as a loss, however often a case repeats.

import { GateError } from '../base/errors.ts';
import type { Observation } from '../measure/observation.ts';
import { hasCutText } from '../report/bounded-text.ts';
import { type CaseResult, resultKey } from '../report/case-result.ts';
import { counterpartFinder } from '../report/counterparts.ts';
import { type BaselineInput, casesOf, type Evidence } from '../report/evidence.ts';
import { countOutcome, isCompared, type Preference, SCORE_OF_OUTCOME, type Unjudged } from '../report/preference.ts';
import type { Answer, Rival, Verdict } from '../scoring/evaluator.ts';
import type { Evaluator } from '../scoring/evaluators/definition.ts';
import { gistOf, isBlank } from '../scoring/evaluators/preference.ts';
import type { Step } from '../trace/step.ts';
import { hasPreference, type ReadyCase } from './ready.ts';
import { type RunSettings, untilFault } from './run.ts';

/** The baseline's results with their text, where the cases have a use for them. Throws before any call is paid for. */
export function rivalsIn(baseline: BaselineInput | undefined, cases: ReadyCase[]): CaseResult[] | undefined {
  if (!baseline || 'missing' in baseline || !cases.some(hasPreference)) return undefined;
  if ('evidence' in baseline) return baseline.evidence.withText ?? casesOf(baseline.evidence);
  if (baseline.data.content_mode !== 'metadata-only') return baseline.data.cases ?? [];
  throw new GateError(
    `the baseline ${baseline.name} is metadata-only, so it has no answers for the preference evaluator to compare with. Record it again with the content mode full, or give the earlier suite or answers as the baseline.`,
    cases.find(hasPreference)?.preferences[0]?.written.source,
  );
}

/** The evidence with each case's preferences decided. */
export async function compareAnswers(
  evidence: Evidence,
  rivals: CaseResult[],
  cases: ReadyCase[],
  settings: Pick<RunSettings, 'scorer' | 'concurrency' | 'grace' | 'onProgress'>,
): Promise<Evidence> {
  if (evidence.stopped) return evidence;
  const results = casesOf(evidence) ?? [];
  const rivalOf = counterpartFinder(rivals, results);
  const byKey = new Map(cases.map((one) => [resultKey(one), one]));
  const work = results.flatMap((result, place) => {
    const one = byKey.get(resultKey({ id: result.id, variant: result.variant }));
    return one && hasPreference(one) ? { one, result, place } : [];
  });
  const measured = [...results];
  let done = 0;

  const compare = async ({ one, result, place }: (typeof work)[number]): Promise<void> => {
    const pair = pairOf(one, evidence.withText?.[place] ?? result, rivalOf(result), evidence.origin);
    const findings: Finding[] = [];
    for (const evaluator of one.preferences) {
      const found = 'outcome' in pair ? pair : findingOf(await settings.scorer.verdictOn(pair, evaluator));
      findings.push({ evaluator, ...found });
    }
    measured[place] = withFindings(result, findings);
    done += 1;
    settings.onProgress?.(done, work.length);
  };
  const stopped = await untilFault(work, compare, settings);
  return { ...evidence, measured: [...measured], stopped };
}

type Found = (Unjudged | NonNullable<Verdict['judged']>) & { verdict?: Pick<Verdict, 'score' | 'reason'> };
type Finding = Found & { evaluator: Evaluator };

const IDENTICAL: Found = {
  outcome: 'identical',
  verdict: { score: SCORE_OF_OUTCOME.tie, reason: "The answer is the same as the baseline's." },
};

/** A judge would hold the missing end against the answer that was cut. */
const CUT: Found = {
  outcome: 'unscored',
  verdict: { score: null, reason: 'The answers differ, and a report keeps only the start of one. Split the suite.' },
};

/** What the judge is to see, or else why it need not be asked. */
function pairOf(
  one: ReadyCase,
  now: CaseResult,
  was: CaseResult | undefined,
  origin: Evidence['origin'],
): Answer | Found {
  if (!was) return { outcome: 'new' };
  if (was.test && was.test.asks !== now.test?.asks) return { outcome: 'edited' };
  if (now.status === 'errored' || was.status === 'errored' || was.response === undefined) return { outcome: 'errored' };

  const hasHistory = one.messages.some(({ role }) => role === 'assistant');
  const sideOf = (result: CaseResult): Rival => ({
    question: hasHistory ? result.prompt : (result.question ?? result.prompt),
    response: result.response ?? '',
    // Tool calls that only one run could see are no difference between the answers.
    steps: stepsOf(now) && stepsOf(was) && stepsOf(result),
  });
  const [answer, rival] = [sideOf(now), sideOf(was)];
  const isCut = (now.cut || was.cut) && hasCutText([gistOf(answer), gistOf(rival)]);
  if (isCut) return now.answer_digest === was.answer_digest ? IDENTICAL : CUT;
  if (JSON.stringify(gistOf(answer)) === JSON.stringify(gistOf(rival)) && !isBlank(answer)) return IDENTICAL;
  const { reference, references } = one;
  // The contexts of a saved answer are what its own run retrieved, and would favour it.
  return { ...answer, rival, reference, references, contexts: origin === 'saved' ? undefined : one.contexts };
}

/** An application that is not observed may still return its tool calls with the answer. */
function stepsOf({ steps, tool_calls, question, prompt, response }: CaseResult): Step[] | undefined {
  if (steps || !tool_calls) return steps;
  const calls = tool_calls.map(({ name, arguments: input }): Step => ({ kind: 'tool', name, arguments: input }));
  return [{ kind: 'user', text: question ?? prompt }, ...calls, { kind: 'model', text: response }];
}

function findingOf(verdict: Verdict): Found {
  return { ...(verdict.judged ?? { outcome: 'unscored' }), verdict };
}

function withFindings(result: CaseResult, findings: Finding[]): CaseResult {
  const preferences = findings.map(
    ({ evaluator: { name }, verdict: _verdict, ...found }, at): Preference => ({
      name,
      shown_only: result.preferences?.[at]?.shown_only,
      ...found,
    }),
  );
  const [scores, reasons] = [{ ...result.scores }, { ...result.reasons }];
  const unmet = [...(result.unmet ?? [])];
  for (const { evaluator, verdict } of findings) {
    if (!verdict) continue;
    scores[evaluator.name] = verdict.score;
    reasons[evaluator.name] = verdict.reason;
    if (evaluator.required && verdict.score === null) unmet.push(evaluator.name);
  }
  const observations = withRates(result.observations, preferences.filter(isCompared));
  return { ...result, scores, reasons, unmet: unmet.length > 0 ? unmet : undefined, preferences, observations };
}

/** On the first repeat alone, so that a case counts once in the rates. */
function withRates(observations: Observation[], compared: Preference[]): Observation[] {
  if (compared.length === 0) return observations;
  const [won, lost] = [
    countOutcome(compared, 'win') / compared.length,
    countOutcome(compared, 'loss') / compared.length,
  ];
  return observations.map((one, repeat) => (repeat === 0 ? { ...one, measures: { ...one.measures, won, lost } } : one));
}
