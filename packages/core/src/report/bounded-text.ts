import { mapTexts } from '../base/fields.ts';
import { groupDigits } from '../base/text/words.ts';
import type { Step } from '../trace/step.ts';
import type { CaseResult } from './case-result.ts';

/** Of prompts, answers and reasons in one report. Even when all of it is escaped, the report can be read back. */
export const MOST_REPORT_CHARACTERS = 30_000_000;

const CUT_MARK = /… \[([\d,]+) more characters were cut\]$/;

/** With no text longer than `limit`. */
export function withTextCut(result: CaseResult, limit: number): CaseResult {
  if (textsOf(result).every((text) => text.length <= limit)) return result;
  const { prompt, question, response, contexts, tool_calls, error, reasons, baseline, unsupported, steps } = result;
  const cut = <T>(part: T): T => mapTexts(part, (text) => cutText(text, limit)) as T;
  const cutSteps = (some?: Step[]): Step[] | undefined => some?.map((step) => ({ ...step, ...cut(contentOf(step)) }));
  return {
    ...result,
    ...cut({ prompt, question, response, contexts, tool_calls, error, reasons }),
    baseline: baseline && {
      ...baseline,
      prompt: cut(baseline.prompt),
      response: cut(baseline.response),
      steps: cutSteps(baseline.steps),
    },
    steps: cutSteps(steps),
    unsupported: unsupported?.filter(({ end }) => end <= limit),
    cut: true,
  };
}

/** Cuts the longest texts, all to one length, until the cases fit a report. */
export function withinTextBudget(cases: CaseResult[], budget = MOST_REPORT_CHARACTERS): CaseResult[] {
  const lengths: number[] = [];
  for (const result of cases) for (const { length } of textsOf(result)) lengths.push(length);
  if (lengths.reduce((sum, length) => sum + length, 0) <= budget) return cases;
  lengths.sort((a, b) => a - b);
  let left = budget;
  for (const [index, length] of lengths.entries()) {
    const share = Math.floor(left / (lengths.length - index));
    if (length > share) return cases.map((result) => withTextCut(result, share));
    left -= length;
  }
  return cases;
}

export function hasCutText(value: unknown): boolean {
  const texts: string[] = [];
  mapTexts(value, (text) => texts.push(text));
  return texts.some((text) => CUT_MARK.test(text));
}

function textsOf(result: CaseResult): string[] {
  const { prompt, question, response, contexts, tool_calls, error, reasons = {}, baseline, steps = [] } = result;
  const texts = [
    prompt,
    question,
    response,
    error,
    baseline?.prompt,
    baseline?.response,
    ...Object.values(reasons),
  ].filter((text) => text !== undefined);
  mapTexts([contexts, tool_calls], (text) => texts.push(text));
  for (const step of [...steps, ...(baseline?.steps ?? [])]) {
    mapTexts(contentOf(step), (text) => texts.push(text));
  }
  return texts;
}

function contentOf(step: Step): object {
  if (step.kind === 'tool') return { arguments: step.arguments, result: step.result };
  return step.kind === 'retrieval' ? { text: step.text, documents: step.documents } : { text: step.text };
}

function cutText(text: string, limit: number): string {
  const body = text.replace(CUT_MARK, '');
  if (body.length <= limit) return text;
  const earlier = Number(CUT_MARK.exec(text)?.[1]?.replaceAll(',', '') ?? 0);
  // A slice would keep the whole text alive, so it is copied.
  const kept = structuredClone(body.slice(0, limit).replace(/[\uD800-\uDBFF]$/, ''));
  return `${kept}… [${groupDigits(earlier + body.length - kept.length)} more characters were cut]`;
}
