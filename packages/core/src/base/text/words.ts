/** Without `Intl`, whose first use costs more than gating a small file. */
export function groupDigits(value: number): string {
  if (Math.abs(value) < 1000) return String(value);
  return String(value).replace(/^-?\d+/, (digits) => digits.replace(/\B(?=(\d{3})+$)/g, ','));
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${groupDigits(count)} ${count === 1 ? one : many}`;
}

export function truncate(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;
}

/** `a, b, c and 4 more` */
export function listSome(items: readonly string[], most = 3): string {
  const shown = items.length > most ? [...items.slice(0, most), `${groupDigits(items.length - most)} more`] : items;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`;
}

export function capitalize(text: string): string {
  return /^p\d/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);
}

/** The same order on every machine, which `localeCompare` does not give. */
export function compareText(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

/** The start of a hash. A tag, a version or a build number stays whole, since its end is what tells it apart. */
export function shortCommit(commit: string): string {
  return /^(?!\d{1,14}$)[\da-f]+$/i.test(commit) ? commit.slice(0, 7) : commit;
}
