import type { Progress } from '@llm-gate/node/system';

const BAR_WIDTH = 24;
const TERMINAL_INTERVAL_MS = 100;
const LOG_INTERVAL_MS = 15_000;

/** Runs `work` with a bar on a terminal, or an occasional line in a log. Quick work shows nothing. */
export async function withProgress<T>(work: (onProgress: (progress: Progress) => void) => Promise<T>): Promise<T> {
  const { stderr } = process;
  const interval = stderr.isTTY ? TERMINAL_INTERVAL_MS : LOG_INTERVAL_MS;
  let shownAt = performance.now();
  try {
    return await work((progress) => {
      if (performance.now() - shownAt < interval) return;
      shownAt = performance.now();
      stderr.write(stderr.isTTY ? `\r${bar(progress)}${describe(progress)}\x1b[K` : `${describe(progress)}\n`);
    });
  } finally {
    if (stderr.isTTY) stderr.write('\r\x1b[K');
  }
}

function bar({ done, total }: Progress): string {
  return total ? `${'█'.repeat(Math.round(Math.min(1, done / total) * BAR_WIDTH)).padEnd(BAR_WIDTH, '░')} ` : '';
}

function describe({ task, done, total, unit }: Progress): string {
  const amount = (value: number): number => (unit === 'bytes' ? Math.round(value / 1e6) : value);
  return `${task}: ${amount(done)}${total ? ` of ${amount(total)}` : ''} ${unit === 'bytes' ? 'MB' : unit}`;
}
