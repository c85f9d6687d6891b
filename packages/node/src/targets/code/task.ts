import { messageOf } from '@llm-gate/core/base';
import type { ApplicationInput, Completion, ModelConfig, ProviderRequest } from '@llm-gate/core/models';
import { applicationInput, failed } from '@llm-gate/core/models';
import { readReturned } from '../application-output.ts';
import { type Backend, elapsedSince, limitsOf, withDeadline } from '../backend.ts';
/** Answers a case as a `module` does: with text, or with `{ response }` and what else it knows. */
export type TaskFunction = (input: ApplicationInput) => unknown;

/** Calls a function of the program that is running the eval. */
export function taskBackend(task: TaskFunction, config: ModelConfig): Backend {
  const call = async (request: ProviderRequest): Promise<Completion> => {
    const start = performance.now();
    try {
      // A copy, or a task that edits its input would change the case's next repeat.
      const reply = await task(JSON.parse(JSON.stringify(applicationInput(request))));
      return { ...readReturned(reply, config), latency_ms: elapsedSince(start) };
    } catch (error) {
      return failed('application_error', `the task failed: ${messageOf(error)}`);
    }
  };
  return { complete: (request) => withDeadline(limitsOf(config), request.signal, () => call(request)) };
}
