/** One of the places of a run, of which there are as many as calls may be under way. */
export interface Place {
  /** Lets another case have it. Once left, leaving does nothing. */
  leave(): void;
  /** Waits for a free one, unless it has one. Those who had one before go first. */
  take(): Promise<void>;
}

/** Gives a function that makes a place, which is yet to be taken. */
export function sharePlaces(count: number): () => Place {
  let free = count;
  const returning: (() => void)[] = [];
  const arriving: (() => void)[] = [];
  return () => {
    let [isTaken, queue] = [false, arriving];
    return {
      async take() {
        if (isTaken) return;
        if (free > 0) free -= 1;
        else await new Promise<void>((resolve) => queue.push(resolve));
        [isTaken, queue] = [true, returning];
      },
      leave() {
        if (!isTaken) return;
        isTaken = false;
        const next = returning.shift() ?? arriving.shift();
        if (next) next();
        else free += 1;
      },
    };
  };
}
