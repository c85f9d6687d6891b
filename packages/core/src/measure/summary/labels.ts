import type { Labels } from '../observation.ts';

/** For a field that the user names, which may be `constructor` or the like. */
export function labelOf(labels: Labels, field: string): string | undefined {
  return Object.hasOwn(labels, field) ? labels[field] : undefined;
}
