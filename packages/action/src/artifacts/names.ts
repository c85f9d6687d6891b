import { createHash } from 'node:crypto';
import type { Shard } from '@llm-gate/core/report';

const LONGEST_SLUG = 100;

/** A gate's name, which is safe in an artifact's name and in an HTML comment. No two keys share one. */
export function gateName(key: string): string {
  if (key === '') return 'llm-gate';
  const words = key.slice(0, LONGEST_SLUG).match(/[\w.]+/g) ?? [];
  const digest = words.join('-') === key ? [] : [createHash('sha256').update(key).digest('hex').slice(0, 8)];
  return ['llm-gate', ...words, ...digest].join('-');
}

/** Names are unique within a run, and a run keeps the artifacts of its earlier attempts. */
export function artifactName(key: string, attempt: number, shard?: Shard): string {
  return [gateName(key), shard && `shard-${shard.index}-of-${shard.count}`, attempt > 1 && `attempt-${attempt}`]
    .filter(Boolean)
    .join('--');
}

/** A gate's artifacts among those of one run: its whole report and its shards, each from its latest attempt. */
export function latestOf<T extends { name: string }>(artifacts: T[], key: string): { whole?: T; shards: T[] } {
  const latest = new Map<string | undefined, { artifact: T; attempt: number }>();
  for (const artifact of artifacts) {
    const [, gate, shard, attempt = 1] =
      /^(.+?)(?:--shard-(\d+-of-\d+))?(?:--attempt-(\d+))?$/.exec(artifact.name) ?? [];
    if (gate === gateName(key) && Number(attempt) > (latest.get(shard)?.attempt ?? 0)) {
      latest.set(shard, { artifact, attempt: Number(attempt) });
    }
  }
  const whole = latest.get(undefined)?.artifact;
  latest.delete(undefined);
  return { whole, shards: [...latest.values()].map(({ artifact }) => artifact) };
}
