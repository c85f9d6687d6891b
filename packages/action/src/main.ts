import { setOutput } from '@actions/core';
import { describeError, runAction } from './action.ts';
import { Log } from './log.ts';

const log = new Log();
let passed: boolean | undefined;
let cause =
  'The process ended before there was a verdict. Does a module of the suite call process.exit, or never answer?';

// A suite's own code runs in this process. However that ends it, no verdict is not a pass.
process.on('exit', () => {
  if (passed === undefined) {
    setOutput('decision', 'error');
    log.fail({ message: cause });
  }
  process.exitCode = passed ? 0 : 1;
});
process.on('uncaughtException', (error) => {
  cause = describeError(error);
  process.exit();
});

passed = await runAction(process.env, log);
// Nor may a connection that it left open hold the runner.
process.stdout.write('', () => process.exit());
