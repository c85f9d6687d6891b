import MarkdownIt from 'markdown-it';
import { around, calls, judge } from '../../testing/gating.ts';
import { STORIES } from '../../testing/stories.ts';
import { evalReport, reportQuoting } from '../html/testing/eval-report.ts';
import { renderMarkdown } from '../markdown.ts';
import { formatText, renderText } from '../text.ts';
import { viewOf } from './view.ts';

/** The words of a block that no format may leave out. */
function wordsOf(block) {
  if (block.kind === 'advice') return [block.text];
  if (block.kind === 'table') return block.table.rows.flatMap(({ cells }) => cells);
  if (block.kind === 'note') return block.items;
  return block.items.flatMap(({ subject, message, name, reason, title, outlook }) =>
    [subject, message, name, reason, title, outlook].filter(Boolean),
  );
}

const asRead = (markdown) =>
  new MarkdownIt({ html: true })
    .render(markdown)
    .replaceAll('\u200b', '')
    .replaceAll('&lt;', '<')
    .replaceAll('&quot;', '"');

test.each([
  ['a regression', STORIES.regression],
  ['an outage', STORIES.outage],
  ['an eval', evalReport],
  ['every section', () => reportQuoting('a *b* <c')],
])('text and Markdown both say all that the view of %s holds', (_, make) => {
  const report = make();
  const view = viewOf(report);
  const words = [...view.summary, ...view.sections.flatMap(({ blocks }) => blocks)].flatMap(wordsOf);
  expect(words.length).toBeGreaterThan(10);
  for (const said of [formatText(view), asRead(renderMarkdown(report))])
    expect(words.filter((word) => !said.includes(word))).toEqual([]);
});

test('a view has only the blocks and sections that have something to say', () => {
  const { summary, sections } = viewOf(judge('global: { max_error_rate: 0.1 }', calls(20)));
  expect([summary, sections.map(({ id }) => id)]).toEqual([[], ['scopes', 'checks']]);
});

test('a caller that fails on warnings gets its own decision, with the same tally', () => {
  const report = STORIES.firstRun();
  const [lenient, strict] = [false, true].map((warningsBlock) => viewOf(report, { warningsBlock }).verdict);
  expect(lenient).toMatchObject({ status: 'warn', decision: 'Go' });
  expect(strict).toMatchObject({
    status: 'fail',
    decision: 'Blocked, since fail-on is "warning"',
    tally: lenient.tally,
  });
});

test('a comment celebrates an improvement only under a go', () => {
  const run = (cost) =>
    calls(100, (index) => ({ cost_usd: around(cost, index), latency_ms: around(1000 / cost, index) }));
  const commentOn = (regression) => renderMarkdown(judge({ global: { regression } }, run(1), run(2)));
  expect(commentOn({ avg_cost_usd: '10%' })).toContain('🎉');
  expect(commentOn({ avg_cost_usd: '10%', p95_latency_ms: '10%' })).not.toContain('🎉');
});

test('a terminal gets no notices, which go to standard error', () => {
  const report = { ...STORIES.pass(), notices: [{ level: 'warning', message: 'Half of the lines were blank.' }] };
  expect(renderText(report)).not.toContain('Half of');
  expect(formatText(viewOf(report))).toContain('Warning: Half of');
});
