import { groupDigits, plural } from '@llm-gate/core/base';
import { formatValue } from '@llm-gate/core/measure';
import type { Harvest, HarvestOptions } from '@llm-gate/node/commands/harvest';
import { Command, InvalidArgumentError } from 'commander';
import { budgetOption, withExample } from '../gate-command.ts';
import { say, warnOfNotices } from '../output.ts';
import { withProgress } from '../progress.ts';
import { parseCount } from '../suite-command.ts';

export function harvestCommand(): Command {
  const command = new Command('harvest')
    .description('add the failing calls in telemetry to a dataset, as new cases')
    .requiredOption('--telemetry <files...>', 'files or globs, or - for standard input')
    .requiredOption('--dataset <file>', 'a .jsonl or .json file, which is created if need be')
    .option('--policy <file>', 'its evaluators and minimum scores say which calls fail')
    .option('--route <route>', 'look at these routes alone, where * matches any text')
    .option('--where <field=value...>', 'only the calls with these values, where * matches any text')
    .option('--since <time>', 'leave out earlier calls: a date and time, or an age such as 24h')
    .option('--until <time>', 'leave out the calls at this time and later')
    .option('--redact', 'mask keys, IBANs, e-mail addresses, phone numbers and card numbers (the default)')
    .option('--no-redact', "write users' text as it is")
    .option('--similar <count>', 'keep this many of each group of near-duplicates (default: 3)', parseCount)
    .option('--min-quality <score>', "the lowest quality that passes (default: the policy's, or 0.7)", parseScore)
    .addOption(budgetOption())
    .option('--include-errors', 'add calls that ended in an error too')
    .option('--limit <count>', 'add at most this many cases', parseCount)
    .option('--dry-run', 'say what would be added: write nothing, and call no judge');
  withExample(command, 'harvest --telemetry calls.jsonl --policy gate.yaml --dataset evals/cases.jsonl');
  return command.action(async ({ budget: budgetUsd, ...flags }: HarvestOptions & { budget?: number }) => {
    const { harvest } = await import('@llm-gate/node/commands/harvest');
    const outcome = await withProgress((onProgress) => harvest({ ...flags, budgetUsd, onProgress }));
    warnOfNotices(outcome.notices);
    say(describe(outcome, flags));
  });
}

function parseScore(text: string): number {
  if (!/^(0?\.\d+|0|1(\.0+)?)$/.test(text)) throw new InvalidArgumentError('Write a score from 0 to 1, such as 0.7.');
  return Number(text);
}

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
