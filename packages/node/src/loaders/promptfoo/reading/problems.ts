import {
  compareText,
  type Document,
  didYouMean,
  fieldsOf,
  formatSource,
  GateError,
  isGateError,
  messageOf,
  nearest,
  type Source,
} from '@llm-gate/core/base';
import type { Redact } from '@llm-gate/core/models';
import type { Notice } from '@llm-gate/core/report';
import { distance } from 'fastest-levenshtein';

const MOST_LISTED = 50;

/** Gathers what is wrong with a config, so that the user learns all of it at once. */
export class Problems {
  private readonly faults = new Map<string, Source | undefined>();
  private readonly notes = new Map<string, Notice>();

  get areFatal(): boolean {
    return this.faults.size > 0;
  }

  refuse(problem: string, source?: Source): undefined {
    this.faults.set(new GateError(problem, source).message, source);
  }

  /** Each message is given once, at the first place that it is about. */
  warn(message: string, source: Source, level: Notice['level'] = 'warning'): void {
    if (!this.notes.has(message)) this.notes.set(message, { level, message, source });
  }

  /** Gives `undefined` if the work throws. An error that names no place is put at `source`. */
  async attempt<T>(source: Source, work: () => T | Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      if (!isGateError(error) || !error.source) return this.refuse(messageOf(error), source);
      this.faults.set(error.message, error.source);
      return undefined;
    }
  }

  /** A key that promptfoo ignores gets a warning, unless a check would be lost with it. */
  checkKeys(
    { value, sourceOf }: Document,
    place: string,
    known: readonly string[],
    deciding: readonly string[] = [],
  ): void {
    for (const [key, inner] of Object.entries(fieldsOf(value))) {
      if (known.includes(key)) continue;
      const meant = nearest(key, [...known, ...deciding]);
      const isSlip =
        meant !== undefined &&
        deciding.includes(meant) &&
        !(meant in fieldsOf(value)) &&
        distance(key.toLowerCase(), meant.toLowerCase()) <= 2;
      if (isSlip || (/^(assert(s|ions?)?|__expected\d*)$/i.test(key) && inner !== null)) {
        const remedy = didYouMean(key, known) || ' Put assertions under "assert" in a test or in "defaultTest".';
        this.refuse(`nothing reads "${key}" in ${place}, so a check would be lost.${remedy}`, sourceOf([key]));
      } else if (!/^(_|x-|\$)/.test(key)) {
        this.warn(`"${key}" in ${place} has no effect.${didYouMean(key, known)}`, sourceOf([key]));
      }
    }
  }

  /** Throws if anything was refused, and otherwise gives the warnings. */
  finish(redact: Redact): Notice[] {
    const faults = [...this.faults].sort(
      ([, a], [, b]) => compareText(a?.file ?? '', b?.file ?? '') || (a?.line ?? 0) - (b?.line ?? 0),
    );
    const [first] = faults;
    if (!first)
      return [...this.notes.values()]
        .slice(0, MOST_LISTED)
        .map((notice) => ({ ...notice, message: redact(notice.message) }));
    const [opening, source] = first;
    const rest = faults.slice(1, MOST_LISTED).map(([message]) => message);
    if (faults.length > MOST_LISTED) rest.push(`There are ${faults.length - MOST_LISTED} more problems.`);
    const problem = opening.slice(source ? formatSource(source).length + 2 : 0);
    throw new GateError(redact([problem, ...rest].join('\n')), source);
  }
}
