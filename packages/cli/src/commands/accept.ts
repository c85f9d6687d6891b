import { acceptanceLine } from '@llm-gate/core/report';
import { Command } from 'commander';
import { withExample } from '../gate-command.ts';
import { say } from '../output.ts';

export function acceptCommand(): Command {
  const command = new Command('accept')
    .description("add a report's regressions to the policy, as changes that were made on purpose")
    .argument('<report>', 'the report.json of the blocked run')
    .requiredOption('--reason <text>', 'why the change is intended, for the reviewer')
    .option('--policy <file>', "the policy to add them to (default: the report's, or a new gate.yaml)");
  withExample(command, 'accept out/report.json --reason "Moved to the larger model."');

  return command.action(async (report: string, flags: { reason: string; policy?: string }) => {
    const { acceptRegressions } = await import('@llm-gate/node/commands/accept');
    const { file, entries, isNew, remaining } = await acceptRegressions({ report, ...flags });
    say(
      [
        entries.length > 0 ? `Added to ${file}:` : `${file} already accepts these regressions.`,
        ...entries.map((entry) => `  - ${acceptanceLine(entry)}`),
        ...(isNew ? [`The run had no policy, so give it this one: --policy ${file}`] : []),
        ...remaining.map(({ message }) => `Still blocks, since it is not a regression: ${message}`),
      ].join('\n'),
    );
  });
}
