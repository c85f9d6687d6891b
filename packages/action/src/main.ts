import { setOutput } from '@actions/core';
import { describeError, runAction } from './action.ts';
import { Log } from './log.ts';

const log = new Log();

// Whatever gets this far has left no verdict, and later steps must not read one.
process.on('uncaughtException', (error) => {
  setOutput('decision', 'error');
  log.fail({ message: describeError(error) });
  process.exit(1);
});

process.exitCode = (await runAction(process.env, log)) ? 0 : 1;
