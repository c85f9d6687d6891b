import { stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { checkOptions, isGateError } from '@llm-gate/core/base';
import type { Report } from '@llm-gate/core/report';
import { filesRead, READS_VARIABLE } from '../code/reads.ts';
import { beside } from '../loaders/input-files.ts';
import { codeOf } from '../session/fingerprint.ts';
import type { Plan } from '../session/plan.ts';
import type { ProgressOption } from '../system/progress.ts';
import { openScratch } from '../system/scratch.ts';
import { SUITE_OPTIONS } from './options.ts';
import { gateSuite, type SuiteOptions } from './run-suite.ts';

const POLL_MS = 250;
/** A file that changes during this many passes in a row is one that the application writes, and no one's save. */
const STREAK = { fromStart: 3, later: 20 };

/** One run of the suite. */
export interface Pass {
  /** The files that changed since the pass before. */
  changed: string[];
  run(options: ProgressOption): Promise<Report>;
}

/** Gives a pass at once, and another whenever a file that the last one used changes. Unchanged model calls are replayed. */
export async function* watchSuite(given: SuiteOptions): AsyncGenerator<Pass> {
  const options = checkOptions(given, SUITE_OPTIONS);
  const scratch = await openScratch();
  const log = join(scratch.folder, 'reads');
  const env = { ...(options.env ?? process.env), [READS_VARIABLE]: log };
  const named = new Set([options.config, ...(options.envFile === undefined ? [] : [options.envFile])]);
  let plan: Plan | undefined;
  const onPlan = (planned: Plan): void => {
    plan = planned;
  };
  const run: Pass['run'] = (progress) =>
    gateSuite({ ...options, ...progress, env, cache: join(scratch.folder, 'cache'), cachesInside: true, onPlan }).catch(
      (error) => {
        if (isGateError(error) && error.source) named.add(error.source.file);
        throw error;
      },
    );

  const watcher = new Watcher();
  try {
    for (let changed: string[] = []; ; ) {
      const pass = { start: Date.now(), end: 0 };
      yield { changed, run: (progress) => run(progress).finally(() => (pass.end = Date.now())) };
      const files = [...named, ...(plan ? await filesOf(plan) : []), ...(await filesRead(log))];
      changed = await watcher.changesTo([...new Set(files.map((file) => resolve(file)))], pass);
    }
  } finally {
    await scratch.close();
  }
}

async function filesOf(plan: Plan): Promise<string[]> {
  const { file, inputs, settings } = plan.suite;
  const catalog = settings.pricing_catalog && beside(file, settings.pricing_catalog);
  return [...inputs.map(({ path }) => path), plan.terms.policy?.file, catalog, ...(await codeOf(plan)).keys()].filter(
    (path) => path !== undefined,
  );
}

/** It polls, since an editor may save by replacing a file, which ends a watch on the old one. */
class Watcher {
  private passes = 0;
  /** For each file, during how many of the latest passes in a row it changed. */
  private streaks = new Map<string, number>();

  /** Waits for a change since the pass began. */
  async changesTo(files: string[], { start, end }: { start: number; end: number }): Promise<string[]> {
    const timesOf = (): Promise<(number | undefined)[]> =>
      Promise.all(
        files.map((file) =>
          stat(file).then(
            (stats) => (stats.isFile() ? stats.ctimeMs : undefined),
            () => undefined,
          ),
        ),
      );
    const before = await timesOf();
    const changedAfter = (time: number): string[] => files.filter((_, place) => Math.floor(before[place] ?? 0) > time);
    const [meanwhile, afterwards] = [changedAfter(start), changedAfter(end)];
    this.passes += 1;
    this.streaks = new Map(meanwhile.map((file) => [file, (this.streaks.get(file) ?? 0) + 1]));
    const isRewritten = (file: string): boolean =>
      (this.streaks.get(file) ?? 0) >= Math.max(STREAK.fromStart, Math.min(this.passes, STREAK.later));
    let changed = meanwhile.filter((file) => afterwards.includes(file) || !isRewritten(file));
    while (changed.length === 0) {
      await sleep(POLL_MS);
      const now = await timesOf();
      changed = files.filter((_, place) => now[place] !== before[place]);
    }
    // A save may take several writes.
    await sleep(POLL_MS);
    return changed;
  }
}
