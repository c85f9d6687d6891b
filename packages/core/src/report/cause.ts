import { groupBy } from '../base/maps.ts';
import type { Source } from '../base/source.ts';

/** One edit of the requests that newly failing cases send, and the evidence that it broke them. */
export interface Cause {
  cases: string[];
  /** Where in the request it is, such as `temperature` or `tools.lookup_order.description`. Absent for a prompt. */
  place?: string;
  /** Either is empty where text was only added or only removed. Both are absent under `metadata-only`. */
  removed?: string;
  added?: string;
  /** Where the text is in the repository, if one line could be told. */
  source?: Source;
  /** Further attempts with the edit undone, and with it kept. Absent if it is the only edit, which needs no test. */
  undone?: Passes;
  kept?: Passes;
  /** The other edits that have this mark and the same cases were undone with it, since it alone was not enough. */
  together?: boolean;
}

export interface Passes {
  passed: number;
  total: number;
}

/** Newly failing cases for which no edit can be named. */
export interface Unexplained {
  cases: string[];
  /** `untested`: their requests differ in several places, and they could not be run again to tell which matters. */
  reason: 'same-requests' | 'no-edit-helps' | 'untested';
}

export interface Explanation {
  causes?: Cause[];
  unexplained?: Unexplained[];
}

/** Shards each search for themselves, and only the verdict says which cases are newly failing. */
export function explanationOf(parts: Explanation[], isFailing: (id: string) => boolean = () => true): Explanation {
  const joined = <Entry extends { cases: string[] }>(
    entries: Entry[],
    keyOf: (entry: Entry) => unknown,
    add: (a: Entry, b: Entry) => Entry,
  ): Entry[] | undefined => {
    const groups = groupBy(entries, (entry) => JSON.stringify(keyOf(entry)));
    const all = [...groups.values()].flatMap((group) => {
      const cases = [...new Set(group.flatMap(({ cases }) => cases))].filter(isFailing);
      return cases.length > 0 ? [{ ...group.reduce(add), cases }] : [];
    });
    return all.length > 0 ? all : undefined;
  };
  return {
    causes: joined(
      parts.flatMap(({ causes = [] }) => causes),
      // With neither text nor a line, two edits cannot be told to be one.
      ({ place, removed, added, source, undone, together, cases }) => [
        place,
        removed,
        added,
        source,
        !undone,
        together,
        (added ?? source) === undefined && cases,
      ],
      (a, b) => ({ ...a, undone: addPasses(a.undone, b.undone), kept: addPasses(a.kept, b.kept) }),
    ),
    unexplained: joined(
      parts.flatMap(({ unexplained = [] }) => unexplained),
      ({ reason }) => reason,
      (first) => first,
    ),
  };
}

function addPasses(a?: Passes, b?: Passes): Passes | undefined {
  return a && b && { passed: a.passed + b.passed, total: a.total + b.total };
}

export function withoutPassages({ removed: _removed, added: _added, ...cause }: Cause): Cause {
  return cause;
}
