import { groupDigits, plural } from '@llm-gate/core/base';
import { formatValue } from '@llm-gate/core/measure';
import type { Harvest, HarvestOptions } from '@llm-gate/node/commands/harvest';
import { HARVEST_OPTIONS } from '@llm-gate/node/commands/options';
import { defineCommand } from '../define-command.ts';
import { say, warnOfNotices } from '../output.ts';
import { withProgress } from '../progress.ts';

export const harvestCommand = defineCommand('harvest', {
  description: 'add the failing calls in telemetry to a dataset, as new cases',
  options: HARVEST_OPTIONS,
  examples: ['--telemetry calls.jsonl --policy gate.yaml --dataset evals/cases.jsonl'],
  async run(options) {
    const { harvest } = await import('@llm-gate/node/commands/harvest');
    const outcome = await withProgress((onProgress) => harvest({ ...options, onProgress }));
    warnOfNotices(outcome.notices);
    say(describe(outcome, options));
  },
});

/** Counts only, since the calls hold customers' text and this may be a CI log. */
function describe(
  { added, scored, failing, skipped, judge }: Harvest,
  { dataset, dryRun, redact }: HarvestOptions,
): string {
  const caveat = redact === false ? 'with nothing masked' : 'in which names and postal addresses are not masked';
  const unchecked = added.filter(({ contexts, evaluators }) => !contexts && !evaluators).length;
  const counted: [number, string][] = [
    [skipped.duplicate, 'left out as duplicates'],
    [skipped.similar, 'left out as near-duplicates'],
    [skipped.noPrompt, 'left out for having no prompt'],
    [skipped.overLimit, 'left out by --limit'],
    [unchecked, 'with nothing to check yet: add an "expected" answer or an evaluator'],
  ];
  return [
    `${plural(scored, 'call')} scored, ${groupDigits(failing)} failing.`,
    `${dryRun ? 'Would add' : 'Added'} ${plural(added.length, 'case')} to ${dataset}.`,
    ...counted.filter(([count]) => count > 0).map(([count, what]) => `  ${groupDigits(count)} ${what}`),
    ...(judge
      ? [
          `Judge: ${plural(judge.calls, 'call')}, ${judge.cost_usd === null ? 'price unknown' : formatValue(judge.cost_usd, 'usd')}.`,
        ]
      : []),
    ...(added.length > 0 && !dryRun
      ? [`The new cases contain your users' text, ${caveat}. Read them before you commit.`]
      : []),
  ].join('\n');
}
