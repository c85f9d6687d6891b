import { type Progress, progressLines } from '@llm-gate/node/system';

const BAR_WIDTH = 20;
const TERMINAL_INTERVAL_MS = 100;
const LOG_INTERVAL_MS = 15_000;

/** Runs `work` with a bar on a terminal, or an occasional line in a log. */
export async function withProgress<T>(work: (onProgress: (progress: Progress) => void) => Promise<T>): Promise<T> {
  const { stderr } = process;
  if (!stderr.isTTY) return work(progressLines(LOG_INTERVAL_MS, (line) => stderr.write(`${line}\n`)));
  try {
    return await work(
      progressLines(TERMINAL_INTERVAL_MS, (line, progress) => {
        // A line that wraps cannot be written over.
        const room = (stderr.columns || 80) - 1;
        const whole = bar(progress) + line;
        stderr.write(`\r${whole.length <= room ? whole : line.slice(0, room)}\x1b[K`);
      }),
    );
  } finally {
    stderr.write('\r\x1b[K');
  }
}

function bar({ done, total }: Progress): string {
  return total ? `${'█'.repeat(Math.round(Math.min(1, done / total) * BAR_WIDTH)).padEnd(BAR_WIDTH, '░')} ` : '';
}
