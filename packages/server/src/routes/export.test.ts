import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { evaluateTelemetry } from '@llm-gate/node/commands/evaluate-telemetry';
import { aTrace } from '../testing/client.ts';
import { startTestServer, temporaryFolder } from '../testing/server.ts';

/** The overview's totals for 20 calls, and the gate's for their export. */
async function totalsOf(fieldsOf) {
  const server = await startTestServer();
  await server.post(
    '/traces',
    Array.from({ length: 20 }, (_, index) => aTrace({ status: 'success', ...fieldsOf(index) })),
  );
  await server.scored();
  const telemetry = join(temporaryFolder(), 'calls.jsonl');
  writeFileSync(telemetry, await server.get('/export'));
  const { scopes } = await evaluateTelemetry({ telemetry, env: {} });
  return [(await server.get('/overview')).totals, scopes[0].metrics];
}

test('the gate gives an export the cost and errors that the overview shows', async () => {
  const usage = { model: 'gpt-4o-mini', input_tokens: 1000, output_tokens: 500 };
  const both = await totalsOf((index) => ({
    ...usage,
    id: index < 2 ? `call-${index}` : null,
    ...(index === 5 && { status: 'error', error: 'No quota.' }),
  }));
  for (const totals of both)
    expect(totals).toMatchObject({ requests: 20, errors: 1, total_cost_usd: expect.closeTo(0.009, 8) });
});

test("labels that resemble Langfuse's fields lose the gate no call", async () => {
  const types = ['SPAN', 'EVENT', 'TOOL'];
  for (const totals of await totalsOf((index) => ({ trace_id: `t${index}`, type: types[index] ?? 'GENERATION' }))) {
    expect(totals).toMatchObject({ requests: 20, avg_latency_ms: 120 });
  }
});
