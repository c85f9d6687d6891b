import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './workspace.ts';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const matches = (text, pattern) => [...new Set([...text.matchAll(pattern)].map(([, name]) => name))];

/** The functions that a text calls, and the types that it names in code font. */
function namesIn(text) {
  const capitalised = matches(text, /`([A-Z][a-z]\w+)`/g);
  const called = matches(text, /(?:`|await |^)(\w+)\(/gm);
  const values = [...called, ...matches(text, /`(render\w+|GateError)`/g)].filter((name) => name !== 'require');
  return { values, types: capitalised.filter((name) => !values.includes(name)) };
}

const library = read('docs/library.md');
const tracer = read('docs/tracer.md');

/** By entry point, what the docs say that it exports. */
export const DOCUMENTED_NAMES = {
  'llm-gate': namesIn(library),
  'llm-gate/core': namesIn(library.split('\n## `llm-gate/core`\n')[1]),
  'llm-gate/tracer': {
    values: matches(tracer, /import \{ (\w+) \} from 'llm-gate\/tracer'/g),
    types: namesIn(/^.*the module exports .*/m.exec(tracer)[0]).types,
  },
};
