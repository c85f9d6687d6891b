import { basename } from 'node:path';
import { isGateError, messageOf } from '@llm-gate/core/base';
import { runsOn } from '@llm-gate/core/evals';
import type { Environment } from '@llm-gate/core/models';
import type { PlaygroundRequest, PlaygroundResult, PlaygroundSuite } from '../api/playground.ts';
import { Refusal } from '../http/refusal.ts';
import { openSuite } from './open-suite.ts';
import { sampleSuite } from './sample-suite.ts';

export interface Playground {
  suites: PlaygroundSuite[];
  run(request: PlaygroundRequest, signal: AbortSignal): Promise<PlaygroundResult>;
  close(): Promise<void>;
}

/** Checks every suite now, so that a fault in one stops the server from starting. It calls no model. */
export async function openPlayground(files: readonly string[], env: Environment): Promise<Playground> {
  const configs = files.length > 0 ? files : [await sampleSuite()];
  const opened = await Promise.all(configs.map((config) => openSuite(config, env)));
  const entries = new Map(opened.map((open, index) => [String(index + 1), open]));
  return {
    suites: [...entries].map(([id, { plan, scenarios, models }]) => {
      return { id, name: plan.suite.name ?? basename(plan.suite.file), scenarios, models };
    }),
    async run(request, signal) {
      const open = choose(entries, request, 'suite');
      const [one, target] = [choose(open.cases, request, 'scenario'), choose(open.targets, request, 'model')];
      if (open.plan.targets.includes(target) && !runsOn(one, target))
        throw new Refusal(422, 'the suite does not run this scenario on this model. Choose another.', [
          'body',
          'model',
        ]);
      return open.run(one, target, request.settings ?? {}, signal).catch((error) => {
        if (signal.aborted) throw new Refusal(409, 'the run was cancelled.');
        // A missing or refused key, or a spent budget.
        throw isGateError(error) ? new Refusal(409, messageOf(error), ['body', 'model']) : error;
      });
    },
    close: async () => void (await Promise.all(opened.map((open) => open.close()))),
  };
}

function choose<T>(items: Map<string, T>, request: PlaygroundRequest, field: 'suite' | 'scenario' | 'model'): T {
  const item = items.get(request[field]);
  if (!item) throw new Refusal(422, `no ${field} has this id. GET /playground lists them.`, ['body', field]);
  return item;
}
