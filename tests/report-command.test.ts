import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, workspace } from './support/workspace.ts';

const example = (name) => join(ROOT, 'examples/telemetry', name);
const GATE = ['evaluate', '--telemetry', example('candidate.jsonl'), '--policy', example('gate.yaml')];

const { cli, read, write, path } = workspace();
let original;
beforeAll(async () => {
  original = await cli([...GATE, '--baseline', example('baseline.jsonl'), '--out', 'out', '--html']);
});

test.each([
  ['json', 'out/report.json'],
  ['markdown', 'out/report.md'],
  ['html', 'out/report.html'],
])('a saved report gives the same %s as its run did, and its exit code', async (format, file) => {
  const { code, stdout } = await cli(['report', 'out/report.json', '--format', format]);
  expect(code).toBe(1);
  expect(stdout).toBe(read(file));
});

test('prints text by default, with no colour into a pipe, even in CI', async () => {
  const { stdout } = await cli(['report', 'out/report.json'], { env: { CI: 'true', TERM: 'xterm' } });
  expect(stdout).toBe(original.stdout);
  expect(stdout).toMatch(/^No-go: /);
});

test('a go exits with 0, and writes a page only on request', async () => {
  await cli([...GATE, '--out', 'go']);
  expect(existsSync(path('go/report.html'))).toBe(false);
  write('saved.json', `\ufeff${read('go/report.json').replaceAll('\n', '\r\n')}`);
  const { code, stdout } = await cli(['report', 'saved.json', '--format', 'junit', '--html']);
  expect(code).toBe(0);
  expect(stdout).toMatch(/^<\?xml .+\n<testsuites name="llm-gate" tests="\d+" failures="0"/);
  expect(read('.llm-gate/report.html')).toContain('<title>Go: ');
});

test.each([
  ['missing.json', /missing\.json: no such file/],
  ['out/report.html', /report\.html: not valid JSON/],
])('%s is an error that names the file', async (file, message) => {
  expect(await cli(['report', file])).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(message) });
});

test('--out with a file is an error that leaves the file alone', async () => {
  write('notes.txt', 'mine');
  const { code, stderr } = await cli(['report', 'out/report.json', '--out', 'notes.txt']);
  expect([code, read('notes.txt')]).toEqual([2, 'mine']);
  expect(stderr).toContain('notes.txt: this is a file. Name a folder');
});
