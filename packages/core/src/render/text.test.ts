import { calls, judge } from '../testing/gating.ts';
import { renderText } from './text.ts';

const reportOn = (...routes) =>
  judge(
    { routes: { '*': { max_p95_latency_ms: 1000 } } },
    routes.flatMap((route) => calls(10, { route, latency_ms: 1800, cost_usd: 0.0042 })),
  );

test('the table is aligned, wide characters too, in units that a person would use', () => {
  const rows = renderText(reportOn('/chat', '/検索'))
    .split('\n')
    .filter((line) => line.endsWith('$0.0042'));
  expect(rows).toHaveLength(3);
  expect(new Set(rows.map((row) => row.replace(/[検索]/g, '..').length)).size).toBe(1);
  expect(rows[1]).toMatch(/^FAIL {2}\/chat +10 +0% +1\.8 s +\$0\.0042$/);
});

test('a route cannot issue a workflow command or move the cursor', () => {
  const text = renderText(reportOn('x\n::error::boom', '::stop-commands::a', 'a ##[error]b', '\x1b[2Jc'));
  expect(text).not.toMatch(/^\s*::|##\[/m);
  expect(text).not.toContain('\x1b');
});

test('long names that start alike are still told apart in the table', () => {
  const start = '/api/v2/customer_support/conversations/enterprise_accounts/messages';
  const rows = renderText(reportOn(`${start}/summarize`, `${start}/translate`)).match(/^FAIL {2}….*\$0\.0042$/gm);
  expect(rows).toEqual([expect.stringContaining('/summarize '), expect.stringContaining('/translate ')]);
});
