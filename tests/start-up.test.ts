// What a plain run loads decides how soon it starts. Its time is in bench/startup.ts.
import { join } from 'node:path';
import { jsonl, ROOT, runNode, times, workspace } from './support/workspace.ts';

/** The address and the text of every module that a run loads. */
async function loadedBy(args, files) {
  const { dir, read } = workspace({
    ...files,
    'hooks.mjs': `import { appendFileSync } from 'node:fs';
      export async function load(url, context, next) {
        const loaded = await next(url, context);
        appendFileSync('loaded', url + (loaded.source ?? ''));
        return loaded;
      }`,
    'register.mjs': "(await import('node:module')).register('./hooks.mjs', import.meta.url);",
  });
  const { code } = await runNode(['--import', './register.mjs', join(ROOT, 'dist/cli.js'), ...args], { cwd: dir });
  expect(code).toBe(0);
  return read('loaded');
}

test("a suite with no baseline loads no report's schema, no cloud's sign-in and no MCP client", async () => {
  const loaded = await loadedBy(['run', '--config', 'suite.yaml'], {
    'suite.yaml': 'models: [{ id: m, provider: mock, mock_response: a }]\ncases: [{ question: q, expected: a }]',
  });
  expect(loaded.match(/chunks\/report-schema|AWS4-HMAC-SHA256|notifications\/initialized/g)).toBeNull();
  expect(loaded).toContain('chunks/evals');
});

test('gating telemetry loads nothing of suites', async () => {
  const loaded = await loadedBy(['evaluate', '--telemetry', 'calls.jsonl'], {
    'calls.jsonl': jsonl(times(100, () => ({ status: 'success', latency_ms: 100 }))),
  });
  expect(loaded.match(/dist\/chunks\/(evals|telemetry)/g)).toEqual(['dist/chunks/telemetry']);
});
