import { messageOf } from '@llm-gate/core/base';
import { applicationInput, type Completion, failed, type ModelConfig } from '@llm-gate/core/models';
import { withoutStandIns } from '../../calls/stand-ins.ts';
import { type ChildOptions, endOf, killChild, lastWords, startChild } from '../../code/child.ts';
import { readApplicationOutput } from '../application-output.ts';
import { type Backend, elapsedSince, type Limits, limitsOf, tooLarge, withDeadline } from '../backend.ts';
import { withinTrace } from '../spans/environment.ts';

/** Runs the command once for each case. The case goes to standard input, so no prompt is ever seen by a shell. */
export function commandBackend(config: ModelConfig, options: ChildOptions): Backend {
  const limits = limitsOf(config);
  return {
    complete: (request) =>
      runCommand(
        {
          command: config.command ?? [],
          input: `${JSON.stringify(applicationInput(request))}\n`,
          limits,
          signal: request.signal,
        },
        { ...options, env: withinTrace(request.traceparent, options.env) },
        (output) => readApplicationOutput(output, config),
      ),
  };
}

interface CommandRun {
  /** A shell line, or a program and its arguments. */
  command: string | string[];
  input?: string;
  limits: Limits;
  signal?: AbortSignal;
}

/** `read` gets what a successful command printed, and its last words on standard error. */
export function runCommand(
  { command, input, limits, signal: cancel }: CommandRun,
  options: ChildOptions,
  read: (output: string, said: string) => Completion,
): Promise<Completion> {
  const [program = '', ...args] = [command].flat();
  const unstarted = (error: unknown): Completion =>
    failed('application_error', `the command did not start: ${messageOf(error)}`);
  const run = (signal: AbortSignal): Promise<Completion> =>
    new Promise((resolve, reject) => {
      const start = performance.now();
      const child = startChild(
        program,
        args,
        { ...options, env: withoutStandIns(options.env) },
        { shell: typeof command === 'string' },
      );
      const said = lastWords(child);
      const output: Buffer[] = [];
      let size = 0;
      signal.addEventListener('abort', () => killChild(child));
      child.stdout?.on('data', (chunk: Buffer) => {
        size += chunk.length;
        if (size <= limits.maxReplyBytes) return output.push(chunk);
        killChild(child);
        return resolve(tooLarge(limits));
      });
      let latency_ms: number | undefined;
      child.on('exit', () => {
        latency_ms = elapsedSince(start);
      });
      const completionOf = (ending: string): Completion =>
        ending === 'code 0'
          ? { ...read(new TextDecoder().decode(Buffer.concat(output)), said()), latency_ms }
          : failed('application_error', `the command ended with ${ending}${said()}`);
      endOf(child).then(completionOf).then(resolve, reject);
      // It may exit without reading its input.
      child.stdin?.on('error', () => {}).end(input);
    });
  // Arguments that are too long are refused at once, and not by an event.
  return withDeadline(limits, cancel, (signal) => run(signal).catch(unstarted));
}
