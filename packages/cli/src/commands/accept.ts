import { PATH, required, TEXT } from '@llm-gate/core/base';
import { acceptanceLine } from '@llm-gate/core/report';
import { GATE_OPTIONS } from '@llm-gate/node/commands/options';
import { defineCommand } from '../define-command.ts';
import { say } from '../output.ts';

export const acceptCommand = defineCommand('accept', {
  description: "add a report's regressions to the policy, as changes that were made on purpose",
  options: {
    report: { ...required(PATH), flag: '<report>', help: 'the report.json of the blocked run' },
    reason: { ...required(TEXT), flag: '--reason <text>', help: 'why the change is intended, for the reviewer' },
    policy: { ...GATE_OPTIONS.policy, help: "the policy to add them to (default: the report's, or a new gate.yaml)" },
  },
  examples: ['out/report.json --reason "Moved to the larger model."'],
  async run(options) {
    const { acceptRegressions } = await import('@llm-gate/node/commands/accept');
    const { file, entries, isNew, remaining } = await acceptRegressions(options);
    say(
      [
        entries.length > 0 ? `Added to ${file}:` : `${file} already accepts these regressions.`,
        ...entries.map((entry) => `  - ${acceptanceLine(entry)}`),
        ...(isNew ? [`The run had no policy, so give it this one: --policy ${file}`] : []),
        ...remaining.map(({ message }) => `Still blocks, since it is not a regression: ${message}`),
      ].join('\n'),
    );
  },
});
