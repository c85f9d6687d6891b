import { readFileSync } from 'node:fs';
import type { Plugin } from 'rolldown';

const REQUIRE = /^var (\w+) = require\( '([^']+)' \)(.*);.*$/gm;
const EXPORT = /^module\.exports = /m;
/** It stands beside each function, for callers who fix the parameters once. We are none of them. */
const FACTORY = /^setReadOnly\( main, 'factory', factory \);$/m;

/** They only ask whether the runtime has what every one that we support has. */
const KNOWN: [RegExp, string][] = [
  [/@stdlib\/array-(float|uint)(\d+)\/lib\/index\.js$/, 'export default TYPED;'],
  [/@stdlib\/assert-has-[\w-]+-support\/lib\/index\.js$/, 'export default () => true;'],
];

/**
 * A few functions of @stdlib are 450 CommonJS modules, and setting those up took a tenth of a small run. As ES modules
 * they become one scope, and what is not called is left out.
 */
export const flatStatistics: Plugin = {
  name: 'flat-statistics',
  load(path) {
    if (!/node_modules\/@stdlib\/[^/]+\/lib\/.*\.js$/.test(path)) return undefined;
    for (const [pattern, code] of KNOWN) {
      const [found, kind, bits] = pattern.exec(path) ?? [];
      if (found) return code.replace('TYPED', `${kind === 'float' ? 'Float' : 'Uint'}${bits}Array`);
    }
    const code = readFileSync(path, 'utf8')
      .replace(REQUIRE, (_, name: string, from: string, rest: string) => {
        if (from === 'debug') return `var ${name} = () => () => {};`;
        return rest
          ? `import ${name}$ from '${from}'; var ${name} = ${name}$${rest};`
          : `import ${name} from '${from}';`;
      })
      .replace(EXPORT, 'export default ')
      .replace(FACTORY, '');
    return { code, moduleType: 'js', moduleSideEffects: false };
  },
};
