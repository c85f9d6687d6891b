import { PATH, required } from '@llm-gate/core/base';
import { loadReport } from '@llm-gate/node/system';
import { defineCommand } from '../define-command.ts';
import { deliver, SAVED_OUTPUT_OPTIONS } from '../output.ts';

export const reportCommand = defineCommand('report', {
  description: 'render a saved report in any format, and exit with its decision',
  options: { file: { ...required(PATH), flag: '<file>', help: 'a report.json' }, ...SAVED_OUTPUT_OPTIONS },
  examples: [
    'out/report.json --format junit > junit.xml',
    'out/report.json --format csv > answers.csv',
    'out/report.json --html --out site',
  ],
  async run({ file, ...output }) {
    await deliver(await loadReport(file), output);
  },
});
