import { costCapOf, runsOn } from '@llm-gate/core/evals';
import { isApplication } from '@llm-gate/core/models';
import {
  casesOf,
  DEFAULT_SETTLE,
  type Evidence,
  rerunsAllowed,
  type Settling,
  type Shard,
} from '@llm-gate/core/report';
import type { Plan } from '../session/plan.ts';

/** An application or an MCP server that takes no retries may have side effects, so it is rerun only when `settle` is written. */
export function settlingOf(
  { targets, cases }: Plan,
  written: number | undefined,
  sides: Evidence[],
  shard?: Shard,
): Settling | undefined {
  if (written === 1) return undefined;
  const planned = sides
    .flatMap((side) => casesOf(side) ?? [])
    .reduce((sum, { observations }) => sum + observations.length, 0);
  const once = cases.filter(({ script }) => script?.mcp?.some(({ max_retries }) => max_retries === 0));
  const fragile = targets
    .filter(
      (target) =>
        ('config' in target && target.config.max_retries === 0 && isApplication(target.config)) ||
        once.some((one) => runsOn(one, target)),
    )
    .map(({ id }) => id);
  return {
    allowed: rerunsAllowed(written ?? DEFAULT_SETTLE, planned, shard?.count),
    calls: 0,
    cost_usd: 0,
    excluded: written === undefined && fragile.length > 0 ? fragile : undefined,
    cap: written === undefined ? costCapOf(sides, shard?.count) : undefined,
  };
}
