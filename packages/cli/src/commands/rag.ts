import { GateError } from '@llm-gate/core/base/errors';
import { Command } from 'commander';
import { withExample, withGateFlags } from '../gate-command.ts';
import { runSuiteCommand, type SuiteFlags, withSuiteFlags } from '../suite-command.ts';

export function ragCommand(): Command {
  const command = new Command('rag')
    .description('run a suite of documents and questions, and diagnose its retrieval')
    .requiredOption('--config <file>', 'the suite, in YAML or JSON');
  withExample(command, 'rag --config rag.yaml');
  return withGateFlags(withSuiteFlags(command)).action(async (flags: SuiteFlags & { config: string }) => {
    const { loadSuite } = await import('@llm-gate/node/sources/evals/load');
    const suite = await loadSuite(flags.config);
    if (!suite.cases.some(({ retrieval }) => retrieval)) {
      const remedy = 'Add "documents", and "context_ids" to each question, or use "llm-gate run".';
      throw new GateError(`no case retrieves a document. ${remedy}`, { file: flags.config });
    }
    await runSuiteCommand(flags.config, flags);
  });
}
