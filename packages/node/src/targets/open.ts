import { savedTarget } from '@llm-gate/core/evals';
import type { Resources } from '../system/resources.ts';
import { taskBackend } from './code/task.ts';
import { connect, connectApplication } from './connect.ts';
import type { ConnectOptions } from './options.ts';
import type { Connector, OpenTarget, TargetSpec } from './spec.ts';

/** Connects a target of any kind. Whatever must be closed afterwards goes to the resources, also after a fault. */
export async function openTarget(spec: TargetSpec, options: ConnectOptions, { keep }: Resources): Promise<OpenTarget> {
  const connector: Connector = {
    model: async (config, env = options.env) => keep(await connect(config, { ...options, env })),
    application: async (config, backend) => keep(await connectApplication(config, backend, options)),
    keep,
  };
  switch (spec.kind) {
    case 'configured':
      return connector.model(spec.config, spec.env);
    case 'function':
      return connector.application(spec.config, taskBackend(spec.task, spec.config));
    case 'composed':
      return spec.open(connector);
    case 'saved':
      return savedTarget(spec.answers);
  }
}
