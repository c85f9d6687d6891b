// Whether any case of a suite broke. If none did, each case's pass rate is drawn from one beta distribution, and holds
// on both sides. The answer is a Bayes factor, which stays valid however the cases were chosen for more attempts.

import { getOrCreate } from '../../base/maps.ts';
import type { Proportion } from './rates.ts';

export interface CaseRecord {
  before: Proportion;
  after: Proportion;
  /** The others only show how flaky the suite is. */
  canBreak: boolean;
  /** Below 1 for cases that fail together, as one piece of evidence. */
  weight: number;
}

export interface CaseOdds {
  /** That it broke, if any case did. */
  chance: number;
  /** Its own attempts fit its old rate better than a break. */
  fitsChance: boolean;
}

/** A broken case passes one attempt in twenty on average, and most often none. */
const BROKEN = { passes: 0.5, fails: 9.5 };
/** What the suite's mean says of one case, in attempts: from nothing, in a deterministic suite, to nearly all. */
const STRENGTHS = Array.from({ length: 13 }, (_, step) => 2 ** (step - 7));
/** One run in ten meets a provider that spoils a few or many of the attempts, whatever the case. */
const SPELLS = [
  { spoiled: 0, prior: 0.9 },
  { spoiled: 0.05, prior: 0.05 },
  { spoiled: 0.25, prior: 0.05 },
];
/** Models and providers change, so no record is worth more attempts than this. */
const LONGEST_RECORD = 100;

/** `odds` is how much better "some cases broke" explains the attempts than "none did". */
export function weighBreaks(records: CaseRecord[]): { odds: number; cases: CaseOdds[] } {
  const kinds = new Map<string, CaseRecord & { broke: number; asBroken: number; asUsual: number }>();
  const kindOf = records.map(({ before, after, canBreak, weight }) => {
    const create = () => ({ before, after, canBreak, weight: 0, broke: 0, asBroken: 0, asUsual: 0 });
    const kind = getOrCreate(kinds, [before.hits, before.count, after.hits, after.count, canBreak].join(), create);
    kind.weight += weight;
    return kind;
  });
  // Half a case each way keeps the mean of a flawless suite short of 1.
  const mean = records.reduce((sum, { before }) => sum + before.hits / before.count, 0.5) / (records.length + 1);
  // One broken case is as likely as a few, or as half of the suite.
  const shares = Array.from({ length: 1 + Math.log(records.length) / Math.log(3) }, (_, step) => 0.5 / 3 ** step);

  const worlds = STRENGTHS.flatMap((strength) =>
    SPELLS.map(({ spoiled, prior }) => {
      let logChance = Math.log(prior);
      const ratios = [...kinds.values()].map(({ before, after, canBreak, weight }) => {
        const scale = Math.min(1, LONGEST_RECORD / before.count);
        const known = { hits: Math.round(before.hits * scale), count: Math.round(before.count * scale) };
        const [passes, fails] = [mean * strength, (1 - mean) * strength];
        const usual = logChanceOf(after, passes + known.hits, fails + known.count - known.hits, spoiled);
        logChance += weight * (logChanceOf(known, passes, fails) + usual);
        return canBreak ? Math.exp(Math.min(MOST_LOG, logChanceOf(after, BROKEN.passes, BROKEN.fails) - usual)) : 1;
      });
      return { logChance, ratios };
    }),
  );
  const all = [...kinds.values()];
  const withBreaks = worlds.flatMap(({ logChance, ratios }) =>
    shares.map((share) => {
      const gains = ratios.map((ratio) => 1 - share + share * ratio);
      const gain = gains.reduce((sum, one, at) => sum + (all[at]?.weight ?? 0) * Math.log(one), 0);
      return { share, ratios, gains, logChance: logChance + gain - Math.log(shares.length) };
    }),
  );
  const total = logSumOf(withBreaks.map(({ logChance }) => logChance));
  for (const { share, ratios, gains, logChance } of withBreaks) {
    const posterior = Math.exp(logChance - total);
    for (const [at, kind] of all.entries()) {
      const [ratio = 1, gain = 1] = [ratios[at], gains[at]];
      kind.broke += (posterior * share * ratio) / gain;
      kind.asBroken += (posterior * ratio) / gain;
      kind.asUsual += posterior / gain;
    }
  }
  return {
    odds: Math.exp(total - logSumOf(worlds.map(({ logChance }) => logChance))),
    cases: kindOf.map(({ broke, asBroken, asUsual }) => ({ chance: broke, fitsChance: asUsual > asBroken })),
  };
}

/** Keeps a ratio finite. */
const MOST_LOG = 700;

/** Of these attempts, at a rate from Beta(`passes`, `fails`). Each failure is either the case's own or was `spoiled`. */
function logChanceOf({ hits, count }: Proportion, passes: number, fails: number, spoiled = 0): number {
  const failures = count - hits;
  let ofOwn = 0;
  for (let made = 0; made < hits; made += 1)
    ofOwn += Math.log(((1 - spoiled) * (passes + made)) / (passes + fails + made));
  const ways = [ofOwn + (failures > 0 ? failures * Math.log(spoiled) : 0)];
  for (let own = 1; own <= failures; own += 1) {
    const fail = ((1 - spoiled) * (fails + own - 1)) / (passes + fails + hits + own - 1);
    ofOwn += Math.log((fail * (failures - own + 1)) / own);
    ways.push(ofOwn + (own < failures ? (failures - own) * Math.log(spoiled) : 0));
  }
  return logSumOf(ways);
}

function logSumOf(logs: number[]): number {
  const most = logs.reduce((a, b) => Math.max(a, b));
  return most + Math.log(logs.reduce((sum, log) => sum + Math.exp(log - most), 0));
}
