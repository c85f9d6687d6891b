import { formatValue } from '@llm-gate/core/measure';
import { Passage, Tiles } from '@llm-gate/core/page';
import type { VNode } from 'preact';
import type { Trace } from '../../../api/traces.ts';
import { formatDuration } from './metrics.ts';

type Usage = Pick<Trace, 'latency_ms' | 'input_tokens' | 'output_tokens' | 'cost_usd'> &
  Partial<Pick<Trace, 'ttft_ms' | 'quality' | 'cost_estimated'>>;

const FIGURES = [
  ['latency_ms', 'Latency', 'ms'],
  ['ttft_ms', 'First token', 'ms'],
  ['input_tokens', 'Input tokens', 'count'],
  ['output_tokens', 'Output tokens', 'count'],
  ['cost_usd', 'Cost', 'usd'],
  ['quality', 'Quality', 'score'],
] as const;

/** What was measured of one call. */
export function UsageTiles({ usage }: { usage: Usage }): VNode | null {
  const tiles = FIGURES.filter(([field]) => typeof usage[field] === 'number').map(([field, label, unit]) => ({
    label,
    value: unit === 'ms' ? formatDuration(usage[field]) : formatValue(usage[field], unit),
    note: field === 'cost_usd' && usage.cost_estimated ? 'estimated from tokens' : undefined,
  }));
  return tiles.length > 0 ? <Tiles tiles={tiles} /> : null;
}

export function Contexts({ contexts }: { contexts: string[] }): VNode[] {
  return contexts.map((text, index) => (
    <Passage title={contexts.length > 1 ? `Context ${index + 1}` : 'Context'} text={text} />
  ));
}
