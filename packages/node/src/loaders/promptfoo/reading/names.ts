/** A second "a" becomes "a (2)". */
export function distinctNames(names: string[]): string[] {
  const taken = new Set<string>();
  const counts = new Map<string, number>();
  return names.map((name) => {
    let free = name;
    while (taken.has(free)) {
      counts.set(name, (counts.get(name) ?? 1) + 1);
      free = `${name} (${counts.get(name)})`;
    }
    taken.add(free);
    return free;
  });
}

/** Whether a filter lets these names through: one exactly, by a start that ends in `*`, or by a group before `:`. */
export function isAllowed(filter: string[] | undefined, ...names: (string | undefined)[]): boolean {
  const fits = (wanted: string, name: string): boolean =>
    name === wanted || name.startsWith(wanted.endsWith('*') ? wanted.slice(0, -1) : `${wanted}:`);
  return filter?.some((wanted) => names.some((name) => name !== undefined && fits(wanted, name))) ?? true;
}
