import { groupBy } from '../base/maps.ts';

interface Identity {
  id: string;
  model?: string;
  variant?: string;
}

/** Gives, for each of the results `after`, the one that it had `before`. */
export function counterpartFinder<T extends Identity>(
  before: T[],
  after: Identity[],
): (now: Identity) => T | undefined {
  const [earlier, later] = [groupBy(before, ({ id }) => id), groupBy(after, ({ id }) => id)];
  return (now) => {
    const isAlike = ({ variant }: Identity): boolean => variant === now.variant;
    const alike = earlier.get(now.id)?.filter(isAlike) ?? [];
    // Where the model was swapped, the one result of a case is compared with the one result that it had.
    const isSwap = alike.length === 1 && later.get(now.id)?.filter(isAlike).length === 1;
    return isSwap ? alike[0] : alike.find(({ model }) => model === now.model);
  };
}
