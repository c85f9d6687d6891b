export interface Closable {
  close(): Promise<void> | void;
}

/** What a run has opened, to be closed together. */
export interface Resources extends Closable {
  keep<T extends Closable>(opened: T): T;
  /** Closes all, the last one first, even if one fails. */
  close(): Promise<void>;
}

export function gatherResources(): Resources {
  const all: Closable[] = [];
  const close = async (): Promise<void> => {
    try {
      await all.pop()?.close();
    } finally {
      if (all.length > 0) await close();
    }
  };
  return {
    keep(opened) {
      all.push(opened);
      return opened;
    },
    close,
  };
}

/** Gives what `open` makes, which then owns the resources. If it fails, they are closed. */
export async function withResources<T>(open: (resources: Resources) => Promise<T>): Promise<T> {
  const resources = gatherResources();
  try {
    return await open(resources);
  } catch (error) {
    await resources.close();
    throw error;
  }
}
