/** Spreads texts evenly over slots or shards. It is FNV-1a, with its high bits folded into the low ones. */
export function quickHashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at += 1) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash ^ (hash >>> 15)) >>> 0;
}
