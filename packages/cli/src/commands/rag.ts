import { Command } from 'commander';
import { withExample, withGateFlags } from '../gate-command.ts';
import { runSuiteCommand, type SuiteFlags, withSuiteFlags } from '../suite-command.ts';

export function ragCommand(): Command {
  const command = new Command('rag')
    .description('run a suite of documents and questions, and diagnose its retrieval')
    .requiredOption('--config <file>', 'the suite, in YAML or JSON');
  withExample(command, 'rag --config rag.yaml');
  return withGateFlags(withSuiteFlags(command)).action(async (flags: SuiteFlags & { config: string }) => {
    const { validateRetrieval } = await import('@llm-gate/node/commands/validate');
    await validateRetrieval(flags.config);
    await runSuiteCommand(flags.config, flags);
  });
}
