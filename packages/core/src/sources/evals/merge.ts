import { GateError } from '../../base/errors.ts';
import { distinct } from '../../base/maps.ts';
import { listSome } from '../../base/text/words.ts';
import { withoutContent } from '../../contract/calls/episode.ts';
import type { Evidence } from '../../contract/evidence.ts';
import type { Terms } from '../../contract/policy/terms.ts';
import type { CaseResult } from '../../contract/report/case-result.ts';
import type { JudgeSpend } from '../../contract/report/judge-spend.ts';
import { addSpend } from '../../contract/report/judge-spend.ts';
import type { Report } from '../../contract/report/report.ts';
import { addSettling } from '../../contract/report/settling.ts';
import { byCase, interleave, type Shard } from '../../contract/report/shard.ts';
import { withinCardLimit } from '../../contract/tasks/task.ts';
import type { ContentMode } from '../../measure/observation.ts';
import { findScope } from '../../measure/summary/scope.ts';

export interface NamedReport {
  /** Its path, for messages. */
  file: string;
  report: Report;
}

type Part = NamedReport & { shard: Shard };

/** The evidence that one job would have had. */
export function mergeShards(reports: NamedReport[], contentMode?: ContentMode): { evidence: Evidence; terms: Terms } {
  const parts = inOrder(reports);
  const [{ report: first, shard }] = parts;
  const shards = parts.map(({ report }) => report);
  const isFull = contentMode !== 'metadata-only' && shards.every(({ content_mode }) => content_mode === 'full');
  const casesIn = ({ cases = [], content_mode }: Report): CaseResult[] =>
    isFull || content_mode === 'metadata-only' ? cases : cases.map(withoutText);
  const { version: _version, ...provenance } = first.provenance;
  const prices = distinct(shards.flatMap((report) => report.provenance.prices ?? []));
  const settlings = shards.flatMap(({ reruns }) => reruns ?? []);
  return {
    terms: shard.terms ?? {},
    evidence: {
      origin: 'suite',
      name: first.name,
      contentMode: isFull ? 'full' : 'metadata-only',
      measured: interleave(shards.map((report) => byCase(casesIn(report)))).flat(),
      notices: distinct(shards.flatMap(({ notices }) => notices)),
      provenance: { ...provenance, prices: prices.length > 0 ? prices : undefined },
      settling: settlings.length > 0 ? settlings.reduce(addSettling) : undefined,
      cards: withinCardLimit(shards.flatMap(({ trace_cards = [] }) => trace_cards)),
      simulator: shards.flatMap(({ simulator }) => simulator ?? []).reduce<JudgeSpend | undefined>(addSpend, undefined),
      judge: shards.flatMap(({ judge }) => judge ?? []).reduce<JudgeSpend | undefined>(addSpend, undefined),
    },
  };
}

function inOrder(reports: NamedReport[]): [Part, ...Part[]] {
  const parts = reports.map(({ file, report }): Part => {
    if (report.shard) return { file, report, shard: report.shard };
    throw new GateError('this report is not a shard. Merge only the reports that "run --shard" wrote.', { file });
  });
  const [first, ...rest] = parts.toSorted((a, b) => a.shard.index - b.shard.index);
  if (!first) throw new GateError('there are no reports to merge. Give the report.json of every shard.');

  const { count } = first.shard;
  const runOf = ({ shard, report }: Part): string =>
    JSON.stringify([shard.count, shard.fingerprint, report.provenance.commit]);
  const files = new Map([[first.shard.index, first.file]]);
  for (const part of rest) {
    const { file, shard } = part;
    if (runOf(part) !== runOf(first)) {
      const cause = 'the suite, the policy, the filters, the commit or the number of shards differ';
      throw new GateError(`not from the same run as ${first.file}: ${cause}. Run all shards again.`, { file });
    }
    if (files.has(shard.index)) {
      throw new GateError(`shard ${shard.index} of ${count} is in ${files.get(shard.index)} too. Keep one.`, { file });
    }
    files.set(shard.index, file);
  }
  if (files.size < count) {
    const indexes = Array.from({ length: Math.min(count, files.size + 100) }, (_, index) => index + 1);
    const missing = indexes.filter((index) => !files.has(index)).map(String);
    const subject =
      missing.length === 1 ? `shard ${missing[0]} of ${count} is` : `shards ${listSome(missing, 8)} of ${count} are`;
    throw new GateError(`${subject} missing. Check that every job finished and saved its report.`);
  }
  for (const part of [first, ...rest]) refuseIncomplete(part, first);
  return [first, ...rest];
}

/** The cases that a shard lacks may be the ones that failed. */
function refuseIncomplete({ file, report, shard }: Part, first: Part): void {
  const { cases = [] } = report;
  const calls = cases.reduce((sum, { observations, quarantined }) => sum + (quarantined ? 0 : observations.length), 0);
  const held = byCase(cases).length;
  // Cases are dealt out in turn, so no shard has more than the first, or two fewer.
  const dealt = byCase(first.report.cases ?? []).length - held;
  const isWhole = calls === findScope(report, {})?.metrics.requests && held === (shard.cases ?? held);
  if (isWhole && (dealt === 0 || dealt === 1)) return;
  throw new GateError(
    `shard ${shard.index} does not hold the cases that it was dealt. Run it again, and merge its report unedited.`,
    { file },
  );
}

/** Once written, a reason cannot be parted from what it quotes, so it goes too. */
function withoutText(result: CaseResult): CaseResult {
  const {
    prompt: _prompt,
    question: _question,
    response: _response,
    unsupported: _unsupported,
    reasons: _reasons,
    error,
    test,
    ...rest
  } = result;
  return {
    ...rest,
    steps: rest.steps?.map(withoutContent),
    test: test && { ...test, checks: test.checks.map(({ text: _text, ...print }) => print) },
    error: error && result.observations.find(({ error_type }) => error_type)?.error_type,
  };
}
