import type { ModelConfig } from '@llm-gate/core/contract';
import { applicationInput, type Completion, failed } from '@llm-gate/core/models';
import { type ChildOptions, lastWords, startChild, stopChild } from '../../system/processes/child.ts';
import { readApplicationOutput } from '../application-output.ts';
import { type Backend, elapsedSince, limitsOf, tooLarge, withDeadline } from '../backend.ts';

/** Runs the command once for each case. The case goes to standard input, so no prompt is ever seen by a shell. */
export function commandBackend(config: ModelConfig, options: ChildOptions): Backend {
  const limits = limitsOf(config);
  const [program = '', ...args] = [config.command ?? []].flat();

  const run = (input: string, signal: AbortSignal): Promise<Completion> =>
    new Promise((resolve) => {
      const start = performance.now();
      const child = startChild(program, args, options, { shell: typeof config.command === 'string' });
      const said = lastWords(child);
      const output: Buffer[] = [];
      let size = 0;
      signal.addEventListener('abort', () => stopChild(child));
      child.stdout?.on('data', (chunk: Buffer) => {
        size += chunk.length;
        if (size <= limits.maxReplyBytes) return output.push(chunk);
        stopChild(child);
        return resolve(tooLarge(limits));
      });
      child.on('error', ({ message }) => resolve(failed('application_error', `the command did not start: ${message}`)));
      child.on('close', (code, killedBy) => {
        const latency_ms = elapsedSince(start);
        if (code !== 0)
          resolve(failed('application_error', `the command ended with ${killedBy ?? `code ${code}`}${said()}`));
        else resolve({ ...readApplicationOutput(new TextDecoder().decode(Buffer.concat(output)), config), latency_ms });
      });
      // It may exit without reading its input.
      child.stdin?.on('error', () => {}).end(input);
    });

  return {
    complete: (request) =>
      withDeadline(limits, request.signal, (signal) => run(`${JSON.stringify(applicationInput(request))}\n`, signal)),
  };
}
