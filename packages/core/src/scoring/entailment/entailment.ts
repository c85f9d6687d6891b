import { capitalize, listSome, plural } from '../../base/text/words.ts';
import { momentsOf } from '../../measure/statistics/means.ts';
import type { Entailment } from '../../models/provider.ts';
import type { Evaluate, Verdict } from '../evaluator.ts';
import type { Judges } from '../judges/judges.ts';
import { claimsOf, withoutAttribution } from '../quality/claims.ts';
import { groundedness } from '../quality/groundedness.ts';
import { quoteSome } from '../quality/quote.ts';
import { readingOf, type Sentence } from '../quality/reading.ts';
import { passageFinder } from './passages.ts';

/** The lowest score that passes by default. */
export const ENTAILED = 0.65;
const LIKELY = 0.5;
const SURE = 0.9;

interface Claim extends Sentence, Entailment {}

/** Holds each sentence of the answer against the context with an NLI model. */
export function entailment(judges: Judges): Evaluate {
  return async (answer) => {
    const { response } = readingOf(answer);
    const wording = groundedness(answer);
    const passagesFor = passageFinder(answer.contexts ?? []);
    const claims: Claim[] = [];
    for (const sentence of claimsOf(response)) {
      claims.push({
        ...sentence,
        ...(await bestSupport(judges, passagesFor(sentence), withoutAttribution(sentence.text))),
      });
    }
    if (claims.length === 0) return { score: 0, reason: 'The answer makes no claim for the context to support.' };

    const isInvented = ({ start, text }: Claim): boolean =>
      wording.unsupported?.some((span) => span.start >= start && span.start < start + text.length) ?? false;
    // A mean would let many true claims excuse a false one.
    const isFalse = (claim: Claim): boolean =>
      claim.contradicted > SURE || (claim.supported < 1 - SURE && isInvented(claim));
    const veto = claims.some(isFalse) || claims.every(({ supported }) => supported < 1 - SURE);
    return { score: scoreOf(claims, wording.score ?? 0), veto, ...explain(claims) };
  };
}

async function bestSupport(judges: Judges, passages: string[], claim: string): Promise<Entailment> {
  let best: Entailment | undefined;
  for (const passage of passages) {
    const found = await judges.check(passage, claim);
    if (!best || found.supported > best.supported) best = found;
    if (best.supported >= LIKELY) break;
  }
  return best ?? { supported: 0, contradicted: 0 };
}

/** The model alone is no better than the wording alone, but they make different mistakes. */
function scoreOf(claims: Claim[], wording: number): number {
  // A claim that is neither supported nor contradicted counts half.
  const meaning = momentsOf(claims.map(({ supported, contradicted }) => (1 + supported - contradicted) / 2)).mean;
  // A paraphrase may share no word with the context, and passes if the model is sure of all of it.
  const weakest = claims.reduce((least, { supported }) => Math.min(least, supported), 1);
  return (meaning + Math.max(wording, weakest / 2)) / 2;
}

function explain(claims: Claim[]): Omit<Verdict, 'score'> {
  const doubted = claims.filter(({ supported }) => supported < LIKELY);
  const kinds = Object.entries({
    contradicted: doubted.filter(({ contradicted }) => contradicted > LIKELY),
    unsupported: doubted.filter(({ contradicted }) => contradicted <= LIKELY),
  }).filter(([, some]) => some.length > 0);
  if (doubted.length === 0) return { reason: `The context supports the answer's ${plural(claims.length, 'claim')}.` };
  const counts = kinds.map(([kind, { length }]) => `${length} ${length === 1 ? 'is' : 'are'} ${kind}`);
  return {
    reason: `Of ${plural(claims.length, 'claim')}, ${listSome(counts)}.`,
    detail: kinds.map(([kind, some]) => `${capitalize(kind)}: ${quoteSome(some.map(({ text }) => text))}.`).join(' '),
    unsupported: doubted.map(({ text, start }) => ({ start, end: start + text.length })),
  };
}
