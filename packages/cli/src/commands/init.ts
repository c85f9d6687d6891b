import { basename, join, resolve } from 'node:path';
import { quoteForShell } from '@llm-gate/core/base';
import { TELEMETRY_OPTIONS } from '@llm-gate/node/commands/options';
import { defineCommand } from '../define-command.ts';
import { say, warnOfNotices } from '../output.ts';

export const initCommand = defineCommand('init', {
  description: 'write gate.yaml and a workflow, overwriting nothing',
  options: {
    telemetry: {
      ...TELEMETRY_OPTIONS.telemetry,
      isRequired: false,
      help: 'fit the limits to this traffic; without it, gate your promptfoo config, or write a suite for your project',
    },
    baseline: { ...TELEMETRY_OPTIONS.baseline, help: 'fit a floor on the pass rate to this report.json of your suite' },
  },
  examples: ['--telemetry calls.jsonl', '--baseline report.json'],
  async run(options) {
    const { initProject } = await import('@llm-gate/node/commands/init/init');
    const { files, findings, notices, command: next } = await initProject(options);
    warnOfNotices(notices);
    const paragraphs = [
      files.map(({ path, isNew }) => (isNew ? `Wrote ${path}` : `Kept ${path}, which was already there`)),
      findings,
      ['For a first verdict, run:', `  ${[...ownCommand(), ...next].map(quote).join(' ')}`],
      ['Then fill in the lines marked EDIT in those files, and push.'],
    ];
    say(
      paragraphs
        .map((lines) => lines.join('\n'))
        .filter(Boolean)
        .join('\n\n'),
    );
  },
});

/** Only pip, or a global install with npm, puts `llm-gate` on the PATH of the user's own shell. */
function ownCommand(): string[] {
  const [, script = ''] = process.argv;
  if (script.endsWith(join('llm_gate', 'dist', 'cli.js'))) return ['llm-gate'];
  if (basename(script) !== 'llm-gate') return ['node', script];
  if (script.startsWith(resolve('node_modules'))) return ['npx', '--no', '--', 'llm-gate'];
  return script.includes('node_modules') ? ['node', script] : ['llm-gate'];
}

function quote(word: string): string {
  const quoted = quoteForShell(word);
  return process.platform === 'win32' && quoted !== word ? `"${word}"` : quoted;
}
