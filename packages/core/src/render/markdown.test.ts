import * as fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { calls, judge } from '../testing/gating.ts';
import { STORIES } from '../testing/stories.ts';
import { renderErrorMarkdown, renderMarkdown } from './markdown.ts';

const inView = (markdown) => markdown.split('</summary>')[0].split('\n').filter(Boolean);
const toHtml = (markdown) => new MarkdownIt({ html: true, linkify: true }).render(markdown);
const tagsOf = (markdown) => toHtml(markdown).match(/<[a-z!/][^\s>]*/gi);

test('a pass is three lines', () => {
  expect(inView(renderMarkdown(STORIES.pass()))).toEqual([
    '### ✅ llm-gate · Go: 18 checks passed',
    '400 requests on 2 routes, compared with main',
    '<details><summary>Details: 18 checks',
  ]);
});

test('a regression says what, where, how much, how sure, why and what to do', () => {
  const [verdict, , cost, latency, advice] = inView(renderMarkdown(STORIES.regression()));
  expect(verdict).toBe('### ❌ llm-gate · No-go: 4 checks failed');
  expect(cost.split('<br>')).toEqual([
    '- ❌ **/chat**: Mean cost rose from $0.001 to $0.0025 (+151%), past the tolerance of +10% of baseline (p &lt; 0.001). Also all traffic (+75%). (gate.yaml:7)',
    "Why: the traffic mix changed: large's share of /chat went from 0% to 50%.",
    "95% interval +129% to +172%, from 200 samples before and 200 now; Welch's t-test.",
  ]);
  expect(latency).toContain('p95 latency rose');
  expect(advice).toContain('What to do');
});

test('an outage leads with the errors, and celebrates no fall in latency', () => {
  const comment = renderMarkdown(STORIES.outage());
  expect(inView(comment)[2]).toMatch(/None of the 400 requests succeeded.*errors are overloaded/);
  expect(comment).toContain('No-go: 1 check failed');
  expect(comment).toContain('Look at the errors first');
  expect(comment).not.toContain('🎉');
});

test('a first run says that nothing was compared', () => {
  expect(inView(renderMarkdown(STORIES.firstRun()))).toEqual([
    expect.stringContaining('⚠️ llm-gate · Go'),
    expect.any(String),
    expect.stringContaining('No baseline, so regressions were not checked. The next push'),
    expect.any(String),
  ]);
});

test('200 failing routes fit on a screen, and in any size limit with the verdict and links', () => {
  const report = STORIES.manyRoutes();
  const links = [{ label: 'Full report', url: 'https://example.test/report' }];
  expect(inView(renderMarkdown(report)).length).toBeLessThan(16);
  for (const maxBytes of [65_000, 5000, 1000]) {
    const comment = renderMarkdown(report, { maxBytes, links });
    expect(Buffer.byteLength(comment)).toBeLessThanOrEqual(maxBytes);
    expect(comment).toMatch(
      /No-go: 402 checks failed.*\[Full report\]\(https:\/\/example.test\/report\).*<\/details>/s,
    );
  }
});

describe("users' text stays text", () => {
  const pieces = [
    '|',
    '\n',
    '\r',
    '`',
    '*',
    '_',
    '\\',
    '<b>',
    '<!--',
    '</details>',
    '[a](b)',
    '![a](b)',
    '&lt;',
    '# ',
    '- ',
  ];
  const awkward = fc
    .array(fc.constantFrom(...pieces, '@octocat', '#12', 'https://example.test', '~~', ' ', 'x'), { maxLength: 8 })
    .map((parts) => `a${parts.join('')}z`);
  const commentOn = (text) => {
    const failing = calls(50, { route: text, status: 'error', error_type: text });
    const policy = { global: { regression: { error_rate: 0 } } };
    return renderMarkdown(judge(policy, failing, calls(50, { route: text })), { title: text });
  };

  test('in routes, error types and titles', () =>
    fc.assert(
      fc.property(awkward, (text) => {
        const comment = commentOn(text).replaceAll('example.test', 'example');
        expect(tagsOf(comment)).toEqual(tagsOf(commentOn('plain')));
        expect(toHtml(comment)).not.toMatch(/@octocat|#12|https:\/\//);
      }),
    ));

  test('in the lines that would accept a regression', () =>
    fc.assert(
      fc.property(awkward, (route) => {
        const [offer, plain] = [route, 'plain'].map((name) => {
          const costing = (cost_usd) => calls(50, { route: name, cost_usd });
          return renderMarkdown(judge({ global: { regression: { avg_cost_usd: 0 } } }, costing(2), costing(1)));
        });
        expect([offer.includes('```yaml'), tagsOf(offer)]).toEqual([true, tagsOf(plain)]);
      }),
    ));

  test('in an error', () => {
    const tags = tagsOf(renderErrorMarkdown('one\n# two\n- three\n===\n<img src=x>\n1. four'));
    expect(new Set(tags)).toEqual(new Set(tagsOf(renderErrorMarkdown('one\ntwo'))));
  });
});

test("a saved report's address becomes a link only if it is a plain web address", () => {
  const report = STORIES.pass();
  report.baseline.url = 'javascript:alert(1)';
  expect(renderMarkdown(report)).not.toContain('javascript');
});
