import { foldText, includesText } from '../../base/text/fold.ts';
import type { Answer, Verdict } from '../evaluator.ts';
import { leadingYesOrNo, letterIn, loneLetterIn, yesOrNoIn } from '../expected/choices.ts';
import { clausesOf } from '../expected/clauses.ts';
import { isContradicted } from '../expected/contradictions.ts';
import { faultOfFacts, type Reading } from '../expected/facts.ts';
import { abstains } from '../quality/abstention.ts';
import { quote } from '../quality/quote.ts';
import { checkTerms } from '../quality/terms.ts';
import { compareFields, structureIn } from './json-fields.ts';

/** Clauses are compared in pairs, so of a longer text only its start and its end are read. */
const LONGEST_ANSWER = 20_000;
const LONGEST_EXPECTED = 2000;

/** Whether the answer states the expected one. It reads words and numbers, and needs no model. */
export function statesExpected({ question = '', response, reference = '' }: Answer): Verdict {
  const fault = faultOf(question, response, reference);
  if (!fault) return { score: 1, reason: 'The answer states the expected answer.' };
  return { score: 0, reason: `The answer ${fault}.`, detail: `Expected ${quote(reference)}.` };
}

function faultOf(question: string, response: string, reference: string): string | undefined {
  if (foldText(response).trim() === foldText(reference).trim()) return undefined;
  const [wanted, given] = [structureIn(reference), structureIn(response.replace(/^\s*```\w*|```\s*$/g, ''))];
  if (wanted && given) return compareFields(wanted, given).score === 1 ? undefined : 'is other JSON than expected';

  const letter = loneLetterIn(reference);
  if (letter) return letterIn(response) === letter ? undefined : 'does not choose the expected letter';

  const reading: Reading = { asked: read(question), expected: read(reference), given: read(response, LONGEST_ANSWER) };
  const decision = leadingYesOrNo(reference);
  const said = decision && (yesOrNoIn(response) ?? (decision.isAll ? impliedYesOrNo(reading, response) : undefined));
  if (decision && said !== undefined) {
    if (said !== decision.isYes) return `says ${said ? 'yes' : 'no'}`;
    return decision.isAll ? undefined : faultOfFacts({ ...reading, expected: reading.expected.slice(1) }, 'conflicts');
  }
  if (decision?.isAll) return 'says neither yes nor no';
  if (decision) reading.expected.shift();

  // A bare "Yes" answers "Is shipping free?" as well as "Shipping is free" does.
  const bare = leadingYesOrNo(response);
  if (bare?.isAll && bare.isYes === impliedYesOrNo({ ...reading, given: reading.expected }, reference))
    return undefined;
  if (abstains(reference) && abstains(response)) return undefined;
  if (reading.expected.some(({ terms }) => terms.length > 0)) return faultOfFacts(reading, 'all');
  // Nothing but function words or symbols, such as "before" or "+".
  const term = reference.replace(/(?<=\p{L})\.\s*$/u, '');
  const isFound = /\p{L}/u.test(term)
    ? checkTerms(response, [{ term, wanted: true }]).score === 1
    : includesText(response, term.trim());
  return isFound ? undefined : 'does not state the expected answer';
}

function read(text: string, longest = LONGEST_EXPECTED): Reading['given'] {
  const half = longest / 2;
  return clausesOf(text.length > longest ? `${text.slice(0, half)}\n${text.slice(-half)}` : text);
}

/** "Dogs are not allowed" answers "Are dogs allowed?" by saying it again, or by saying its opposite. */
function impliedYesOrNo({ asked, given }: Reading, response: string): boolean | undefined {
  const question = asked.at(-1);
  if (!question?.terms.length || abstains(response)) return undefined;
  if (isContradicted(question, given)) return false;
  const words = question.terms.filter(({ amount }) => !amount);
  return given.some(({ stems, isNegated }) => !isNegated && words.every(({ stem }) => stems.has(stem))) || undefined;
}
