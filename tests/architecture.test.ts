// The linter keeps each import pointing down. This checks what it cannot see, and that it really does.
import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT, workspace } from './support/workspace.ts';

const PACKAGES = readdirSync(join(ROOT, 'packages'));

/** Every import in a package's source, as the importing file's path and the specifier. */
function importsOf(name) {
  const source = join(ROOT, 'packages', name, 'src');
  return readdirSync(source, { recursive: true })
    .filter((path) => /\.tsx?$/.test(path) && !/\.test\.|testing\//.test(path))
    .flatMap((path) => {
      const found = readFileSync(join(source, path), 'utf8').matchAll(/(?:from |import\()'([^']+)'/g);
      return [...found].map(([, specifier]) => [path, specifier]);
    });
}

test.each(
  PACKAGES.flatMap((name) => [
    [name, 1],
    [name, 2],
  ]),
)('in %s, no two folders at depth %i import each other', (name, depth) => {
  const folderOf = (path) => (path.split('/').length > depth ? path.split('/', depth).join('/') : undefined);
  const edges = importsOf(name)
    .filter(([, specifier]) => specifier.startsWith('.'))
    .map(([path, specifier]) => [folderOf(path), folderOf(join(dirname(path), specifier))])
    .filter(([from, to]) => from && to && from !== to);
  const known = new Set(edges.map(String));
  expect([...known].filter((edge) => known.has(String(edge.split(',').reverse())))).toEqual([]);
});

test('the linter refuses an import that points up or sideways, of any kind', () => {
  const wrong = {
    'core/src/base/text/a.ts': "export type { A } from '../../report/evidence.ts';",
    'core/src/decision/a.ts': "export const a = import('../evals/run.ts');",
    'node/src/records/a.ts': "export { a } from '../calls/cache.ts';",
    'core/src/api/a.ts': "export { a } from '@llm-gate/node/system';",
    'cli/src/a.ts': "export { a } from '../../core/src/base/errors.ts';",
  };
  const right = { 'core/src/decision/b.ts': "export { a } from '../report/evidence.ts';" };
  const files = Object.entries({ ...wrong, ...right }).map(([path, text]) => [`packages/${path}`, `${text}\n`]);
  const { dir, path } = workspace(Object.fromEntries(files));
  cpSync(join(ROOT, 'biome.json'), path('biome.json'));
  symlinkSync(join(ROOT, 'scripts'), path('scripts'));
  const flags = ['lint', '--vcs-enabled=false', '--reporter=github', 'packages'];
  const { stdout } = spawnSync(join(ROOT, 'node_modules/.bin/biome'), flags, { cwd: dir, encoding: 'utf8' });
  const refused = [...stdout.matchAll(/noRestrictedImports,file=.*?packages\/([^,]+)/g)].map(([, file]) => file);
  expect(refused.sort()).toEqual(Object.keys(wrong).sort());
});
