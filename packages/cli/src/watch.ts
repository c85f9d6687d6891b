import { relative } from 'node:path';
import { isGateError, listSome } from '@llm-gate/core/base';
import { describeSince } from '@llm-gate/core/render';
import type { Report } from '@llm-gate/core/report';
import type { SuiteOptions } from '@llm-gate/node/commands/run-suite';
import { watchSuite } from '@llm-gate/node/commands/watch-suite';
import { deliver, type OutputFlags, warn } from './output.ts';
import { withProgress } from './progress.ts';

/** Runs until it is interrupted. A mistake in a file is shown, and the next save is waited for. */
export async function watch({ format, out, html, ...options }: SuiteOptions & OutputFlags): Promise<void> {
  let last: Report | undefined;
  for await (const { changed, run } of watchSuite(options)) {
    if (changed.length > 0)
      warn(`\n${'─'.repeat(40)}\nChanged: ${listSome(changed.map((file) => relative('.', file)))}\n`);
    try {
      const report = await withProgress((onProgress) => run({ onProgress }));
      await deliver(report, { format, out, html });
      if (last) warn(`\n${describeSince(last, report)}`);
      last = report;
    } catch (error) {
      if (!isGateError(error)) throw error;
      warn(`error: ${error.message}`);
    }
    warn('\nWatching for changes. Press Ctrl+C to stop.');
  }
}
