import type { Plugin } from 'rolldown';
import { Visitor } from 'rolldown/utils';

/** It changes nothing, and unlike an empty spread the minifier keeps it. */
const FIRST_MEMBER = '__proto__: Object.prototype, ';

/**
 * On Node 20, each object made by `{ ...some, more }` gets a hidden class of its own. That takes ten times as long to
 * make, and defeats the caches of all code that reads it. With any member before the spread, such objects share one.
 */
export const sharedShapes: Plugin = {
  name: 'shared-shapes',
  transform: {
    filter: { id: /packages[\\/](core|node)[\\/]src[\\/].*\.ts$/, code: /\{\s*\.\.\./ },
    handler(code) {
      const starts: number[] = [];
      new Visitor({
        ObjectExpression({ properties: [first, second] }) {
          if (first?.type === 'SpreadElement' && second) starts.push(first.start);
        },
      }).visit(this.parse(code, { lang: 'ts' }));
      const cuts = [0, ...starts.sort((a, b) => a - b)];
      return cuts.map((start, at) => code.slice(start, cuts[at + 1])).join(FIRST_MEMBER);
    },
  },
};
