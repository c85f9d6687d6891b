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
