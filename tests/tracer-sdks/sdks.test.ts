import { runNode, workspace } from '../support/workspace.ts';
import { situations } from './situations.ts';

let results;
beforeAll(async () => {
  const { stdout, stderr } = await runNode([
    '--import',
    'tsx',
    'tests/tracer-sdks/play.ts',
    workspace().path('traces.jsonl'),
  ]);
  results = JSON.parse(stdout.trim().split('\n').at(-1) || stderr);
});

test.each(situations('').map(([name, expected]) => [name, expected]))('%s', (name, expected) => {
  const { plain, traced, problems, records } = results[name];
  expect(traced).toEqual(plain);
  expect(plain.error).not.toBe('Hang');
  expect(problems).toEqual([]);
  const seen = records.map((record) => ({
    output_tokens: undefined,
    ...record,
    cost_usd: record.cost_usd && Number(record.cost_usd.toFixed(9)),
    hasTtft: record.ttft_ms > 0,
  }));
  expect(seen).toMatchObject([expected]);
});
