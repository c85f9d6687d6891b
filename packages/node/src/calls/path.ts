import type { Budget, Completion } from '@llm-gate/core/models';
import { withinBudget } from './budget.ts';
import { openCache } from './cache.ts';
import type { Call, Callee, Middleware } from './call.ts';
import { timed } from './quiet.ts';
import { scrub } from './scrub.ts';
import { replayRecording, undoEdits } from './takes.ts';

const fromCache: Middleware =
  (next, { entryOf, bill }, { cache }) =>
  async (request) => {
    const entry = cache && entryOf(request);
    if (!entry) return next(request);
    const forget = (): Promise<void> => cache.remove(entry.key);
    const completion = await cache.get(entry.key, entry.layout);
    if (!completion) return { ...(await next(request)), forget };
    return { completion, ...(await bill(completion, request)), replayed: true, forget };
  };

const intoCache: Middleware =
  (next, { entryOf, keeps = () => true }, { cache }) =>
  async (request) => {
    const result = await next(request);
    const entry = cache && !result.completion.failure && keeps(result.completion) && entryOf(request);
    if (entry) await cache.put(entry.key, result.completion, entry.layout);
    return result;
  };

/** It is outside the budget, since a call that timed out may be billed. */
const againIfCrowded: Middleware =
  (next, { config: { max_retries: mostTimes = 2 } }) =>
  async (request) => {
    let result = await next(request);
    for (let again = 0; result.completion.wasCrowded && again < mostTimes; again += 1) {
      const failures = 1 + (result.completion.retries ?? 0);
      result = await next(request);
      result.completion.retries = failures + (result.completion.retries ?? 0);
    }
    return result;
  };

/** From the outside in. A replayed call spends nothing, and a reply is kept even if the budget then stops the run. */
const PATH: Middleware[] = [undoEdits, replayRecording, fromCache, againIfCrowded, withinBudget, intoCache];

/** Every call to a model takes this path, whether a case, a judge, a simulated user or an application makes it. */
export async function openPath<Request>(
  callee: Callee<Request>,
  { cache, budget, isOverhead }: { cache?: string; budget?: Budget; isOverhead?: boolean },
): Promise<Call<Request>> {
  const send: Call<Request> = async (request) => {
    const complete = (): Promise<Completion> => callee.complete(request);
    const once = callee.isTimedApart ? complete : () => timed(complete);
    const { afterwards, ...answer } = await (callee.inTurn ? callee.inTurn(once, request) : once());
    const completion = scrub(afterwards ? await afterwards(answer) : answer, callee.redact);
    return { completion, ...(await callee.bill(completion, request)) };
  };
  const shared = { budget, isOverhead, cache: cache === undefined ? undefined : await openCache(cache) };
  const call = PATH.reduceRight((next, step) => step(next, callee, shared), send);
  return (request) => {
    callee.onCall?.();
    return call(request);
  };
}
