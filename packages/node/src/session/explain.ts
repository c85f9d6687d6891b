// Names the edit that broke a case. It reruns cases as settling does, and from those reruns keeps only their cost.

import type { Around } from '@llm-gate/core/evals';
import { coreOf, type Edit, editsBetween, type Finding, findCauses, type Probe, Take } from '@llm-gate/core/replay';
import {
  type CaseResult,
  type Cause,
  type Evidence,
  explanationOf,
  type RecordedCall,
  resultKey,
  withoutPassages,
} from '@llm-gate/core/report';
import { currentTake } from '../calls/takes.ts';
import { openLocator } from './locate.ts';
import type { Runner } from './session.ts';
import type { Tape } from './tape.ts';

interface Broken {
  result: CaseResult;
  recorded: RecordedCall[];
  edits: Edit[];
}

export interface Scene {
  tape: Tape;
  rerun: Runner['rerun'];
  /** Where the suite is, and the baseline's commit. */
  folder: string;
  commit?: string;
  /** A model was swapped in flight, which no line of the repository did. */
  isRehearsal: boolean;
}

export async function explain(
  evidence: Evidence,
  failing: CaseResult[],
  { tape, rerun, folder, commit, isRehearsal }: Scene,
): Promise<Evidence> {
  const broken = failing.toSorted(bySteadiness).flatMap((result): Broken[] => {
    const [recorded, calls = []] = [tape.recordedFor(result), tape.failureOf(result)];
    // Where no call was seen this time, nothing can be compared.
    return recorded && calls.some(({ overhead }) => !overhead)
      ? [{ result, recorded, edits: editsBetween(recorded, calls) }]
      : [];
  });
  if (broken.length === 0) return evidence;

  let searched = evidence;
  const probe: Probe<Broken> = async (cases, undo) => {
    const { allowed = 0, calls = 0 } = searched.settling ?? {};
    const chosen = searched.stopped ? [] : cases.slice(0, Math.max(0, allowed - calls));
    const results = new Map<string, Awaited<ReturnType<typeof probe>>[number]>();
    const keys = undo.map(({ key }) => key);
    const around: Around = async ({ id, variant }, { id: model }, _, play) => {
      const take = new Take(tape.recordedFor({ id, model, variant }), { undo: keys });
      const attempt = await currentTake.run(take, play);
      results.set(resultKey({ id, model, variant }), {
        passed: attempt.status === 'passed',
        isUndone: take.undone.size === keys.length,
      });
      return attempt;
    };
    const reruns = chosen.map(
      ({ result: { id, model, variant } }) => ({ id, model, variant, side: 'candidate', kind: 'alone' }) as const,
    );
    if (reruns.length > 0) searched = await rerun({ ...searched, measured: evidence.measured }, reruns, around);
    return results.size < chosen.length ? [] : chosen.flatMap(({ result }) => results.get(resultKey(result)) ?? []);
  };

  const isFragile = ({ result }: Broken): boolean => evidence.settling?.excluded?.includes(result.model) === true;
  const parts = [
    await findCauses(
      broken.filter((one) => !isFragile(one)),
      probe,
    ),
    await findCauses(broken.filter(isFragile), async () => []),
  ];
  const found = parts.flatMap((part) => part.found);
  const locate = found.length > 0 ? await openLocator(folder, commit) : () => undefined;
  const causes = found.flatMap((finding) =>
    causesOf(finding, (edit) => (isRehearsal && edit.place === 'model' ? undefined : locate(edit))),
  );
  const explanation = explanationOf([
    {
      causes: evidence.contentMode === 'full' ? causes : causes.map(withoutPassages),
      unexplained: parts
        .flatMap((part) => [...part.unexplained])
        .map(([{ result }, reason]) => ({ cases: [result.id], reason })),
    },
  ]);
  // What ended the search early has no bearing on the verdict, so only the spend is kept.
  const { settling, judge, simulator, earlierTurns } = searched;
  const cap = settling?.cap && { ...settling.cap, reached: evidence.settling?.cap?.reached };
  return {
    ...evidence,
    judge,
    simulator,
    earlierTurns,
    explanation,
    settling: settling && { ...settling, cap, over_budget: evidence.settling?.over_budget },
  };
}

function causesOf(
  { cases, edits, undone, kept }: Finding<Broken>,
  locate: Awaited<ReturnType<typeof openLocator>>,
): Cause[] {
  return edits.map((edit) => {
    // A template may put each case's own text in the same sentence.
    const isShared = cases.every((one) => one.edits.some(({ key, added }) => key === edit.key && added === edit.added));
    const { removed, added } = isShared ? edit : coreOf(edit);
    const ids = cases.map(({ result }) => result.id);
    return {
      cases: ids,
      place: edit.place,
      removed,
      added,
      source: locate(edit),
      undone,
      kept,
      together: edits.length > 1 || undefined,
    };
  });
}

/** A case that used to pass every time shows soonest whether an undoing helps. */
function bySteadiness(a: CaseResult, b: CaseResult): number {
  const slips = ({ history }: CaseResult): number => history?.passed.filter((passed) => passed === 0).length ?? 0;
  return slips(a) - slips(b);
}
