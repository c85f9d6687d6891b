import { renderCalibration, renderCalibrationJson } from '@llm-gate/core/render';
import type { CalibrateOptions } from '@llm-gate/node/commands/calibrate';
import { Command, Option } from 'commander';
import { budgetOption, withExample } from '../gate-command.ts';
import { say } from '../output.ts';
import { withProgress } from '../progress.ts';
import { DEFAULT_CACHE, parseCount } from '../suite-command.ts';

type Flags = Omit<CalibrateOptions, 'cache'> & { cache?: string | true; budget?: number; format: 'text' | 'json' };

export function calibrateCommand(): Command {
  const command = new Command('calibrate')
    .description('measure how far evaluators agree with your own verdicts on saved answers')
    .requiredOption('--dataset <file>', 'saved answers in JSON, JSONL or CSV')
    .requiredOption('--label <column>', 'the column of your verdicts: true for a good answer, false for a bad one')
    .option('--policy <file>', 'its "scoring" section names the evaluators (default: the metrics that need no key)')
    .option('--responses <file>', 'answers by case id, if the rows do not hold them')
    .option('--by <column>', 'also give the figures for each value of this column')
    .option('--concurrency <n>', 'how many answers a judge may be given at once', parseCount)
    .option('--cache [dir]', `keep the models' replies and replay them (default: ${DEFAULT_CACHE})`)
    .addOption(budgetOption())
    .addOption(new Option('--format <format>', 'what to print').choices(['text', 'json']).default('text'));
  withExample(command, 'calibrate --dataset reviewed.csv --label good --policy gate.yaml');

  return command.action(async ({ format, cache, budget: budgetUsd, ...flags }: Flags) => {
    const { calibrate } = await import('@llm-gate/node/commands/calibrate');
    const calibration = await withProgress((onProgress) =>
      calibrate({ ...flags, budgetUsd, cache: cache === true ? DEFAULT_CACHE : cache, onProgress }),
    );
    say(format === 'json' ? renderCalibrationJson(calibration) : renderCalibration(calibration));
  });
}
