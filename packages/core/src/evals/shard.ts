export interface Shard {
  /** From 1. */
  index: number;
  count: number;
}
