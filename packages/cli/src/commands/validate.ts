import { GateError } from '@llm-gate/core/errors';
import { Command } from 'commander';
import { withExample } from '../gate-command.ts';
import { say } from '../output.ts';

interface Flags {
  policy?: string;
}

export function validateCommand(): Command {
  const command = new Command('validate')
    .description('check a policy without running anything')
    .argument('[policy]', 'the same as --policy')
    .option('--policy <file>', 'a policy');
  return withExample(command, 'validate --policy gate.yaml').action(async (file: string | undefined, flags: Flags) => {
    const { policy = file } = flags;
    if (policy === undefined) throw new GateError('nothing to validate. Give --policy.');
    const { loadPolicy } = await import('@llm-gate/node/files/policy');
    await loadPolicy(policy);
    say(`${policy} is a valid policy.`);
  });
}
