// What an observed application does differently from its baseline.

import { listSome, plural } from '../../base/text/words.ts';
import type { CaseResult } from '../../report/case-result.ts';
import type { Report } from '../../report/report.ts';
import { isAnswer, modelStepsIn, type Step, toolNameOf, toolStepsIn } from '../../trace/step.ts';

interface Pair {
  before: Step[];
  after: Step[];
  /** It passed in the baseline, and fails now. */
  hasFallen: boolean;
}

/** A smaller change in the number of calls is not worth a line. */
const LEAST_SHIFT = 0.25;

export function describeInsideChanges({ cases = [] }: Report): string[] {
  const models = [...new Set(cases.map(({ model }) => model))];
  return models.flatMap((model) => {
    const pairs = cases.filter((result) => result.model === model).flatMap(pairOf);
    const changes = pairs.length === 0 ? [] : [...modelChanges(pairs), ...callChanges(pairs), ...toolChanges(pairs)];
    return changes.length === 0 ? [] : `Inside ${model}, ${changes.join('; ')}.`;
  });
}

function pairOf({ status, steps, baseline }: CaseResult): Pair[] {
  if (!steps?.some(isAnswer) || !baseline?.steps?.some(isAnswer)) return [];
  // A call that failed did not do all that it would have.
  if (status === 'errored' || baseline.status === 'errored') return [];
  return [{ before: baseline.steps, after: steps, hasFallen: baseline.status === 'passed' && status === 'failed' }];
}

/** Those of `pairs` in which a name is on one side only, for each name that came or went by more than chance. */
function shiftsOf(pairs: Pair[], namesIn: (steps: Step[]) => string[]): Record<'gone' | 'added', [string, Pair[]][]> {
  const named = pairs.map((pair) => ({
    pair,
    before: new Set(namesIn(pair.before)),
    after: new Set(namesIn(pair.after)),
  }));
  const names = [...new Set(named.flatMap(({ before, after }) => [...before, ...after]))];
  const onlyIn = (side: 'before' | 'after', name: string): Pair[] =>
    named.filter((one) => one[side].has(name) && one.before.has(name) !== one.after.has(name)).map(({ pair }) => pair);
  const clear = (side: 'before' | 'after', other: 'before' | 'after'): [string, Pair[]][] =>
    names.flatMap((name): [string, Pair[]][] => {
      const some = onlyIn(side, name);
      const isNews =
        isClear(some.length, onlyIn(other, name).length, pairs.length) || some.some(({ hasFallen }) => hasFallen);
      return isNews ? [[name, some]] : [];
    });
  return { gone: clear('before', 'after'), added: clear('after', 'before') };
}

/** A sign test at about two standard errors. A suite too small for one must have moved as a whole. */
function isClear(oneWay: number, otherWay: number, all: number): boolean {
  return oneWay > 0 && (oneWay === all || oneWay - otherWay >= 2 * Math.sqrt(oneWay + otherWay));
}

function modelChanges(pairs: Pair[]): string[] {
  const { gone, added } = shiftsOf(pairs, (steps) => modelStepsIn(steps).flatMap(({ model }) => model ?? []));
  const [from, to] = [gone, added].map((shifts) => listSome(shifts.map(([name]) => name)));
  if (gone.length > 0 && added.length > 0) return [`the model changed from ${from} to ${to}`];
  return added.length > 0 ? [`it now also uses ${to}`] : gone.length > 0 ? [`it no longer uses ${from}`] : [];
}

function callChanges(pairs: Pair[]): string[] {
  const counts = pairs.map(({ before, after }) => ({
    before: modelStepsIn(before).length,
    after: modelStepsIn(after).length,
  }));
  const mean = (side: 'before' | 'after'): number => counts.reduce((sum, one) => sum + one[side], 0) / counts.length;
  const [from, to] = [mean('before'), mean('after')];
  const moved = (sign: number): number =>
    counts.filter(({ before, after }) => Math.sign(after - before) === sign).length;
  const way = Math.sign(to - from);
  if (Math.abs(to - from) < LEAST_SHIFT * from || way === 0 || !isClear(moved(way), moved(-way), pairs.length))
    return [];
  const [was, is] = [from, to].map((count) => Number(count.toFixed(1)));
  return [`model calls for a case ${way > 0 ? 'rose' : 'fell'} from ${was} to ${is}`];
}

function toolChanges(pairs: Pair[]): string[] {
  const { gone, added } = shiftsOf(pairs, (steps) => toolStepsIn(steps).map(toolNameOf));
  const say = (verb: string, shifts: typeof gone): string[] =>
    shifts.length === 0
      ? []
      : [`it ${verb} ${listSome(shifts.map(([name, some]) => `${name} (${plural(some.length, 'case')})`))}`];
  return [...say('no longer calls', gone), ...say('now calls', added)];
}
