import { oneLine } from '../base/text/escape.ts';
import { groupDigits, listSome, plural } from '../base/text/words.ts';
import { formatValue } from '../measure/metrics/format.ts';
import type { Agreement, Calibration, EvaluatorAgreement, Share } from '../report/calibration.ts';
import { renderTable } from './text.ts';
import { numeric, text } from './view/blocks.ts';

const MOST_IDS = 10;

export function renderCalibration({
  dataset,
  label,
  by,
  good,
  bad,
  unlabelled,
  evaluators,
  judge,
}: Calibration): string {
  const blank = unlabelled > 0 ? `, leaving out ${plural(unlabelled, 'row')} with no verdict` : '';
  const figures = ['Scored', 'Bad passed', 'Good failed', 'Kappa', 'AUROC'].map(numeric);
  const tableOf = (title: string, rows: (Agreement & { name: string })[]): string[] =>
    renderTable({
      columns: [text(title), ...figures],
      rows: rows.map((row) => ({ cells: [row.name || '(blank)', ...cellsOf(row)] })),
    });

  const blocks = [
    [`${dataset}: ${groupDigits(good)} good and ${plural(bad, 'bad answer')} by "${label}"${blank}.`],
    [...tableOf('Evaluator', evaluators), 'In brackets: the 95% interval. By chance, kappa is 0 and AUROC is 0.5.'],
    ...evaluators.map((one) => [
      `${one.name}${one.threshold === null ? '' : `, which passes at ${one.threshold}`}:`,
      ...[...linesOf(one), ...(one.groups ? tableOf(by ?? '', one.groups) : [])].map((line) => `  ${line}`),
    ]),
    judge
      ? [
          `Judge: ${plural(judge.calls, 'call')}, ${judge.cost_usd === null ? 'price unknown' : formatValue(judge.cost_usd, 'usd')}.`,
        ]
      : [],
  ];
  return blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

function cellsOf({ scored, bad_passed, good_failed, kappa, auroc }: Agreement): string[] {
  const withInterval = (one: Share | null): string =>
    one ? `${percent(one.share)} (${percent(one.low)} to ${percent(one.high)})` : 'n/a';
  return [
    groupDigits(scored),
    withInterval(bad_passed),
    withInterval(good_failed),
    kappa?.toFixed(2) ?? 'n/a',
    auroc?.toFixed(3) ?? 'n/a',
  ];
}

function linesOf({ best, disagreements, unscored, macro_auroc }: EvaluatorAgreement): string[] {
  const { bad_passed, good_failed } = disagreements;
  const ids = (what: string, list: string[]): string | false =>
    list.length > 0 && `${what}: ${listSome(list, MOST_IDS)}.`;
  return [
    best &&
      `On these rows "threshold: ${best.threshold}" does best: ${percent(best.bad_passed?.share)} of the bad passed, and ${percent(best.good_failed?.share)} of the good failed.`,
    ids('Bad, but passed', bad_passed),
    ids('Good, but failed', good_failed),
    bad_passed.length + good_failed.length === 0 && 'It disagrees on no answer that it scored.',
    ids(
      'Not scored, and in no figure',
      unscored.map(({ id }) => id),
    ),
    unscored[0] && `The reason for the first: ${unscored[0].reason}`,
    typeof macro_auroc === 'number' && `The mean AUROC of the groups is ${macro_auroc.toFixed(3)}.`,
  ].flatMap((line) => (line ? oneLine(line) : []));
}

const percent = (share: number | undefined): string => formatValue(share, 'share');
