/** One of the places of a run, of which there are as many as calls may be under way. */
export interface Place {
  /** Lets another case have it. Once left, leaving does nothing. */
  leave(): void;
  /** Waits for a free one, unless it has one. Those who had one before go first. */
  take(): Promise<void>;
}

/** Gives a function that makes a place, which is yet to be taken. `count` is asked again whenever one is left. */
export function sharePlaces(count: () => number): () => Place {
  let taken = 0;
  const returning: (() => void)[] = [];
  const arriving: (() => void)[] = [];
  return () => {
    let [isTaken, queue] = [false, arriving];
    return {
      async take() {
        if (isTaken) return;
        if (taken < count() && returning.length + arriving.length === 0) taken += 1;
        else await new Promise<void>((resolve) => queue.push(resolve));
        [isTaken, queue] = [true, returning];
      },
      leave() {
        if (!isTaken) return;
        isTaken = false;
        taken -= 1;
        while (taken < count() && returning.length + arriving.length > 0) {
          taken += 1;
          (returning.shift() ?? arriving.shift())?.();
        }
      },
    };
  };
}
