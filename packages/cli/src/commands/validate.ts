import { capitalize, formatSource, GateError, plural } from '@llm-gate/core/base';
import { Command } from 'commander';
import { withExample } from '../gate-command.ts';
import { say } from '../output.ts';

interface Flags {
  policy?: string;
  config?: string;
  dataset?: string;
  responses?: string;
}

export function validateCommand(): Command {
  const command = new Command('validate')
    .description('check a policy, a suite or a dataset, with no key and no call')
    .argument('[policy]', 'the same as --policy')
    .option('--policy <file>', 'a policy')
    .option('--config <file>', 'a suite, with every file that it names')
    .option('--dataset <file>', 'a dataset')
    .option('--responses <file>', "saved answers, which must match the dataset's cases");
  withExample(command, 'validate --policy gate.yaml', 'validate --config suite.yaml');
  return command.action(async (file: string | undefined, flags: Flags) => {
    const { policy = file, config, dataset, responses } = flags;
    if (responses !== undefined && dataset === undefined) throw new GateError('--responses needs --dataset.');
    if ((policy ?? config ?? dataset) === undefined)
      throw new GateError('nothing to validate. Give --policy, --config or --dataset.');
    if (policy !== undefined) {
      const { validatePolicy } = await import('@llm-gate/node/commands/validate');
      await validatePolicy(policy);
      say(`${policy} is a valid policy.`);
    }
    if (config !== undefined) {
      const { validateSuite } = await import('@llm-gate/node/commands/validate');
      const { cases, models, calls, notices = [] } = await validateSuite({ config, policy });
      for (const { level, source, message } of notices)
        say(`${capitalize(level)}: ${source ? `${formatSource(source)}: ` : ''}${message}`);
      say(
        `${config} is a valid suite: ${plural(cases, 'case')} on ${plural(models, 'model')}, ${plural(calls, 'call')} in all.`,
      );
    }
    if (dataset !== undefined) {
      const { validateDataset } = await import('@llm-gate/node/commands/validate');
      const { cases, answered } = await validateDataset({ dataset, responses, policy });
      say(`${dataset} is a valid dataset: ${plural(cases, 'case')}, ${answered} with a saved answer.`);
    }
  });
}
