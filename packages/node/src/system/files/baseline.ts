import { open } from 'node:fs/promises';
import { GateError } from '@llm-gate/core/base';
import {
  asBaseline,
  type Baseline,
  type BaselineInput,
  type FreshBaseline,
  type MissingBaseline,
  REPORT_MARK,
  type Report,
} from '@llm-gate/core/report';
import { loadReport } from './report.ts';

export type BaselineOption = string | Report | Baseline | MissingBaseline;

/** A path is an earlier report, or else the same kind of input as the candidate, which `read` reads. */
export async function baselineFrom(
  baseline: BaselineOption | undefined,
  read?: (path: string) => Promise<Omit<FreshBaseline, 'name'>>,
): Promise<BaselineInput | undefined> {
  if (typeof baseline !== 'string') return baseline && asBaseline(baseline);
  refuseGitBaseline(baseline);
  if (read && !(await isReport(baseline))) return { name: baseline, ...(await read(baseline)) };

  return asBaseline(await loadReport(baseline), baseline);
}

export function isGitBaseline(baseline: string): boolean {
  return baseline.startsWith('git:');
}

export function refuseGitBaseline(baseline: string): void {
  if (!isGitBaseline(baseline)) return;
  throw new GateError(
    `the baseline ${baseline} runs a suite as it was, so it goes only with a suite. Give a saved report or an earlier file.`,
  );
}

const PEEK_BYTES = 1 << 20;

/** Looks at both ends of the file, since a tool that sorts keys moves the version from the one to the other. */
export async function isReport(path: string): Promise<boolean> {
  const file = await open(path).catch(() => undefined);
  try {
    const stats = await file?.stat();
    if (!file || !stats?.isFile()) return false;
    const length = Math.min(stats.size, PEEK_BYTES);
    for (const position of new Set([0, stats.size - length])) {
      const { buffer } = await file.read(Buffer.alloc(length), 0, length, position);
      if (REPORT_MARK.test(buffer.toString('latin1'))) return true;
    }
    return false;
  } finally {
    await file?.close();
  }
}
