// What a plain run loads decides how soon it starts. Its time is in bench/startup.ts.
import { join } from 'node:path';
import { ROOT, runNode, workspace } from './support/workspace.ts';

test("a suite with no baseline loads no report's schema, no cloud's sign-in and no MCP client", async () => {
  const { dir, read } = workspace({
    'suite.yaml': 'models: [{ id: m, provider: mock, mock_response: a }]\ncases: [{ question: q, expected: a }]',
    'hooks.mjs': `import { appendFileSync } from 'node:fs';
      export async function load(url, context, next) {
        const loaded = await next(url, context);
        appendFileSync('loaded', url + (loaded.source ?? ''));
        return loaded;
      }`,
    'register.mjs': "(await import('node:module')).register('./hooks.mjs', import.meta.url);",
  });
  const args = ['--import', './register.mjs', join(ROOT, 'dist/cli.js'), 'run', '--config', 'suite.yaml'];
  expect((await runNode(args, { cwd: dir })).code).toBe(0);
  expect(read('loaded').match(/chunks\/report-schema|AWS4-HMAC-SHA256|notifications\/initialized/g)).toBeNull();
  expect(read('loaded')).toContain('chunks/evals');
});
