import { GateError, oneOf, plural } from '@llm-gate/core/base';
import { describeNotice } from '@llm-gate/core/report';
import { DATASET_OPTIONS, GATE_OPTIONS, SUITE_OPTIONS } from '@llm-gate/node/commands/options';
import { defineCommand } from '../define-command.ts';
import { OUTPUT_OPTIONS, say } from '../output.ts';

export const validateCommand = defineCommand('validate', {
  description: 'check a policy, a suite or a dataset, with no key and no call',
  options: {
    policy: GATE_OPTIONS.policy,
    config: { ...SUITE_OPTIONS.config, isRequired: false, help: 'a suite, with every file that it names' },
    dataset: { ...DATASET_OPTIONS.dataset, isRequired: false },
    responses: DATASET_OPTIONS.responses,
    envFile: SUITE_OPTIONS.envFile,
    format: { ...OUTPUT_OPTIONS.format, ...oneOf('text', 'json') },
  },
  examples: ['--policy gate.yaml', '--config suite.yaml'],
  async run({ policy, config, dataset, responses, envFile, format }) {
    if (responses !== undefined && dataset === undefined) throw new GateError('--responses needs --dataset.');
    if ((policy ?? config ?? dataset) === undefined)
      throw new GateError('nothing to validate. Give --policy, --config or --dataset.');
    const { validateDataset, validatePolicy, validateSuite } = await import('@llm-gate/node/commands/validate');
    const found: Record<string, object> = {};
    const tell = (line: string): unknown => format === 'json' || say(line);
    if (policy !== undefined) {
      const notices = await validatePolicy(policy);
      found.policy = { file: policy, ...(notices.length > 0 && { notices }) };
      for (const notice of notices) tell(describeNotice(notice));
      tell(`${policy} is a valid policy.`);
    }
    if (config !== undefined) {
      const { cases, models, calls, notices } = await validateSuite({ config, policy, envFile });
      found.suite = { file: config, cases, models, calls, notices };
      for (const notice of notices) tell(describeNotice(notice));
      tell(
        `${config} is a valid suite: ${plural(cases, 'case')} on ${plural(models, 'model')}, ${plural(calls, 'call')} in all.`,
      );
    }
    if (dataset !== undefined) {
      const { cases, answered } = await validateDataset({ dataset, responses, policy, envFile });
      found.dataset = { file: dataset, cases, answered };
      tell(`${dataset} is a valid dataset: ${plural(cases, 'case')}, ${answered} with a saved answer.`);
    }
    if (format === 'json') say(JSON.stringify(found, null, 2));
  },
});
