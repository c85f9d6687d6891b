export interface Background {
  /** Runs the task now, or again as soon as it ends. */
  wake(): void;
  stop(): Promise<void>;
}

/** Runs `task` at once and then after every pause, never two at a time. A failure is reported and ends nothing. */
export function repeat(
  pauseMs: number,
  report: (error: unknown) => void,
  task: (signal: AbortSignal) => Promise<void>,
): Background {
  const stopping = new AbortController();
  let wake = (): void => {};

  const running = (async () => {
    while (!stopping.signal.aborted) {
      const woken = new Promise<void>((resolve) => {
        wake = resolve;
      });
      await task(stopping.signal).catch(report);
      const timer = setTimeout(wake, pauseMs);
      await woken;
      clearTimeout(timer);
    }
  })();

  return {
    wake: () => wake(),
    stop() {
      stopping.abort();
      wake();
      return running;
    },
  };
}
