import { oneOf } from '@llm-gate/core/base';
import { renderCalibration, renderCalibrationJson } from '@llm-gate/core/render';
import { CALIBRATE_OPTIONS } from '@llm-gate/node/commands/options';
import { defineCommand } from '../define-command.ts';
import { OUTPUT_OPTIONS, say } from '../output.ts';
import { withProgress } from '../progress.ts';

export const calibrateCommand = defineCommand('calibrate', {
  description: 'measure how far evaluators agree with your own verdicts on saved answers',
  options: { ...CALIBRATE_OPTIONS, format: { ...OUTPUT_OPTIONS.format, ...oneOf('text', 'json') } },
  examples: ['--dataset answers.csv --config suite.yaml', '--dataset reviewed.csv --label good --policy gate.yaml'],
  async run({ format, ...options }) {
    const { calibrate } = await import('@llm-gate/node/commands/calibrate');
    const calibration = await withProgress((onProgress) => calibrate({ ...options, onProgress }));
    say(format === 'json' ? renderCalibrationJson(calibration) : renderCalibration(calibration));
  },
});
