import { getInput, setOutput } from '@actions/core';
import { context } from '@actions/github';
import { isGateError, messageOf } from '@llm-gate/core/base';
import { redactor } from '@llm-gate/core/models';
import { verdictOf } from '@llm-gate/core/render';
import { reportOfError } from '@llm-gate/core/report';
import { evaluate } from './evaluate/evaluate.ts';
import { type Client, connect } from './github/client.ts';
import { type Env, readRun } from './github/run.ts';
import { type CommentMode, commentModeOf, settingsOf } from './inputs/settings.ts';
import { readInputs, refuseMisspeltInputs } from './inputs/values.ts';
import type { Job } from './job.ts';
import type { Log } from './log.ts';
import { placeOf } from './publish/annotations.ts';
import { keepReport, publishError, publishReport } from './publish/publish.ts';
import { failsStep } from './verdict.ts';

/** Evaluates, publishes, and only then says whether the step passes. */
export async function runAction(env: Env, log: Log): Promise<boolean> {
  const inputs = readInputs(getInput);
  const token = inputs['github-token'];
  let client: Client | undefined;
  const github = (): Client => {
    client ??= connect(token, log);
    return client;
  };
  const job: Job = { run: readRun(context, env), log, key: inputs.key ?? '', token, github };

  // Until the input has been read, nobody is known to want a comment.
  let comment: CommentMode = 'never';
  try {
    comment = commentModeOf(inputs);
    refuseMisspeltInputs(env);
    const settings = settingsOf(inputs);
    const report = await evaluate(job, settings).catch(async (error: unknown) => {
      const measured = reportOfError(error);
      if (measured) await keepReport(job, measured, settings);
      throw error;
    });
    await publishReport(job, report, settings);
    if (!failsStep(report, settings.failOn)) return true;
    log.fail({ message: `${verdictOf(report, { warningsBlock: settings.failOn === 'warning' }).headline}.` });
  } catch (error) {
    // The runner masks secrets in the log, but not in a comment, and an error may quote a file that holds one.
    const message = redactor(env)(describeError(error));
    setOutput('decision', 'error');
    await publishError(job, message, comment);
    log.fail({ message, ...placeOf(isGateError(error) ? error.source : undefined, job.run) });
  }
  return false;
}

export function describeError(error: unknown): string {
  if (isGateError(error)) return error.message;
  return `llm-gate hit a bug of its own: ${(error as Partial<Error> | null)?.stack ?? messageOf(error)}`;
}
