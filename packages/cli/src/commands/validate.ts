import { capitalize, formatSource, GateError, plural } from '@llm-gate/core/base';
import { DATASET_OPTIONS, GATE_OPTIONS, SUITE_OPTIONS } from '@llm-gate/node/commands/options';
import { defineCommand } from '../define-command.ts';
import { say } from '../output.ts';

export const validateCommand = defineCommand('validate', {
  description: 'check a policy, a suite or a dataset, with no key and no call',
  options: {
    policy: GATE_OPTIONS.policy,
    config: { ...SUITE_OPTIONS.config, isRequired: false, help: 'a suite, with every file that it names' },
    dataset: { ...DATASET_OPTIONS.dataset, isRequired: false },
    responses: DATASET_OPTIONS.responses,
  },
  examples: ['--policy gate.yaml', '--config suite.yaml'],
  async run({ policy, config, dataset, responses }) {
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
  },
});
