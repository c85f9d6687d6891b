import { jsonl, workspace } from '../../../../tests/support/workspace.ts';
import { evaluateTelemetry } from '../commands/evaluate-telemetry.ts';

test('the folders of a partitioned export give the columns that its files lack', async () => {
  const { path } = workspace({
    'calls/route=%2Fcaf%C3%A9/tenant=acme/part-0.json': jsonl([{ latency_ms: 1 }, { latency_ms: 2, tenant: 'own' }]),
    'calls/route=100%/tenant=NULL/part-0.csv': 'latency_ms,status\n4,ok\n',
    'calls/route=__HIVE_DEFAULT_PARTITION__/tenant=name.jsonl': jsonl([{ latency_ms: 8 }]),
    'gate.yaml': 'cohorts: [tenant]',
  });
  const { scopes } = await evaluateTelemetry({ telemetry: path('calls'), policy: path('gate.yaml') });
  expect(scopes.map(({ labels, measures }) => [labels, measures.latency_ms.sum])).toEqual([
    [{}, 15],
    [{ route: '/café' }, 3],
    [{ route: '100%' }, 4],
    [{ tenant: 'acme' }, 1],
    [{ tenant: 'own' }, 2],
  ]);
});

describe('what Spark and Delta keep beside the data', () => {
  const row = (latency_ms) => jsonl([{ latency_ms }]);
  const total = async (telemetry) => (await evaluateTelemetry({ telemetry })).scopes[0].measures.latency_ms.sum;

  test.each([
    ['calls', 3],
    ['calls/**/*.json', 3],
    ['calls/_temporary', 4],
    ['calls/_temporary/*/*.json', 4],
  ])('is read only when it is named: %s', async (name, sum) => {
    const { path } = workspace({
      'calls/part-0.json': row(1),
      'calls/_older/part-0.json': row(2),
      'calls/_temporary/0/part-0.json': row(4),
    });
    expect(await total(path(name))).toBe(sum);
  });

  test('a Delta table is refused, and a pattern reads its files without the log', async () => {
    const { path } = workspace({
      'calls/part-0.parquet': row(1),
      'calls/_delta_log/0.json': jsonl([{ add: { path: 'part-0.parquet' } }]),
      'calls/_delta_log/0.checkpoint.parquet': row(2),
    });
    await expect(total(path('calls'))).rejects.toThrow(/Delta table.*Export its current rows/);
    expect(await total(path('calls/**/*.parquet'))).toBe(1);
  });
});
