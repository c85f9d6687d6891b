import { GateError } from '../base/errors.ts';
import { distinct } from '../base/maps.ts';
import { listSome } from '../base/text/words.ts';
import type { ContentMode } from '../measure/observation.ts';
import { findScope } from '../measure/summary/scope.ts';
import type { Terms } from '../policy/terms.ts';
import type { CaseResult } from '../report/case-result.ts';
import { explanationOf, withoutPassages } from '../report/cause.ts';
import type { Evidence } from '../report/evidence.ts';
import { wasStopped } from '../report/health.ts';
import { type JudgeSpend, totalSpend } from '../report/judge-spend.ts';
import type { Report } from '../report/report.ts';
import { addSettling } from '../report/settling.ts';
import { byCase, interleave } from '../report/shard.ts';
import type { ShardReport } from '../report/shard-set.ts';
import { withoutContent } from '../trace/step.ts';
import { withinCardLimit } from '../trace/task.ts';
import { appliedInSuite } from './policy-scoring.ts';
import { retryNotices } from './retries.ts';

/** The evidence that one job would have had. */
export function mergeShards(
  parts: [ShardReport, ...ShardReport[]],
  contentMode?: ContentMode,
): { evidence: Evidence; terms: Terms } {
  for (const part of parts) refuseIncomplete(part, parts[0]);
  const [{ report: first, shard }] = parts;
  const unswapped = shard.unswapped?.filter((model) => parts.every((part) => part.shard.unswapped?.includes(model)));
  if (unswapped?.length)
    throw new GateError(
      `nothing was swapped, since ${listSome(unswapped)} is never called in any shard. Name a model that is.`,
    );
  const shards = parts.map(({ report }) => report);
  const isFull = contentMode !== 'metadata-only' && shards.every(({ content_mode }) => content_mode === 'full');
  const casesIn = ({ cases = [], content_mode }: Report): CaseResult[] =>
    isFull || content_mode === 'metadata-only' ? cases : cases.map(withoutText);
  const { version: _version, recording: _recording, ...provenance } = first.provenance;
  const prices = distinct(shards.flatMap((report) => report.provenance.prices ?? []));
  const settlings = shards.flatMap(({ reruns }) => reruns ?? []);
  const measured = interleave(shards.map((report) => byCase(casesIn(report)))).flat();
  const spendOf = (field: 'judge' | 'simulator' | 'earlier_turns'): JudgeSpend | undefined =>
    totalSpend(shards.map((report) => report[field]));
  return {
    terms: shard.terms ?? {},
    evidence: {
      origin: 'suite',
      applied: appliedInSuite(shard.terms?.policy),
      name: first.name,
      contentMode: isFull ? 'full' : 'metadata-only',
      measured,
      notices: [...distinct(shards.flatMap(({ notices }) => notices)), ...retryNotices(measured)],
      provenance: { ...provenance, prices: prices.length > 0 ? prices : undefined },
      settling: settlings.length > 0 ? settlings.reduce(addSettling) : undefined,
      explanation: explanationOf(
        shards.map(({ causes, unexplained }) => ({
          causes: isFull ? causes : causes?.map(withoutPassages),
          unexplained,
        })),
      ),
      cards: withinCardLimit(shards.flatMap(({ trace_cards = [] }) => trace_cards)),
      simulator: spendOf('simulator'),
      earlierTurns: spendOf('earlier_turns'),
      judge: spendOf('judge'),
    },
  };
}

/** The cases that a shard lacks may be the ones that failed. */
function refuseIncomplete({ file, report, shard }: ShardReport, first: ShardReport): void {
  if (wasStopped(report))
    throw new GateError(`shard ${shard.index} was stopped before its end. Run it again once the cause is fixed.`, {
      file,
    });
  const { cases = [] } = report;
  const calls = cases.reduce((sum, { observations, quarantined }) => sum + (quarantined ? 0 : observations.length), 0);
  const held = byCase(cases).length;
  // Cases are dealt out in turn, so no shard has more than the first, or two fewer.
  const dealt = byCase(first.report.cases ?? []).length - held;
  const isWhole = calls === findScope(report, {})?.metrics.requests && held === (shard.cases ?? held);
  if (isWhole && (dealt === 0 || dealt === 1)) return;
  throw new GateError(
    `shard ${shard.index} does not contain the cases that were assigned to it. Run it again, and merge its report unedited.`,
    { file },
  );
}

/** Once written, a reason cannot be parted from what it quotes, so it goes too. */
function withoutText(result: CaseResult): CaseResult {
  const {
    prompt: _prompt,
    question: _question,
    response: _response,
    contexts: _contexts,
    tool_calls: _calls,
    unsupported: _unsupported,
    reasons: _reasons,
    answer_digest: _digest,
    error,
    test,
    ...rest
  } = result;
  return {
    ...rest,
    steps: rest.steps?.map(withoutContent),
    replay: rest.replay && { ...rest.replay, difference: undefined },
    test: test && { ...test, checks: test.checks.map(({ text: _text, ...print }) => print) },
    error: error && result.observations.find(({ error_type }) => error_type)?.error_type,
  };
}
