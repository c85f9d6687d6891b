import * as fc from 'fast-check';
import { evalReport } from '../html/testing/eval-report.ts';
import { renderMarkdown } from '../markdown.ts';
import { renderText } from '../text.ts';
import { changedSteps } from './changed-steps.ts';
import { changedWords } from './changed-words.ts';
import { exchangeOf } from './exchange.ts';

const marking = (pieces) => pieces.map(({ text, marked }) => (marked ? `<${text}>` : text)).join('');
const linesOf = (result, longest = 300) =>
  exchangeOf(result, longest).map(({ label, pieces }) => `${label}: ${marking(pieces)}`);

/** A report whose one newly failing case has these fields. */
function reportWith(fields) {
  const report = evalReport();
  Object.assign(
    report.cases.find(({ id, model }) => id === 'case-1' && model === 'small'),
    fields,
  );
  return report;
}
const answering = (before, response) => reportWith({ response, baseline: { status: 'passed', response: before } });

describe('changed words', () => {
  test.each([
    ['Refunds take 30 days.', 'Refunds take a while.', 'Refunds take <30 days>.', 'Refunds take <a while>.'],
    ['Yes, it is $5.00 now', 'No, it is $5.50 now', '<Yes>, it is $<5.00> now', '<No>, it is $<5.50> now'],
    ['It is allowed', 'It  is not allowed', 'It is allowed', 'It  is <not> allowed'],
    ['退款需要三天', '退款需要十天', '退款需要<三>天', '退款需要<十>天'],
    ['Nothing alike here', 'Wholly other', 'Nothing alike here', 'Wholly other'],
  ])('of %j and %j', (before, after, ...expected) => {
    expect(Object.values(changedWords(before, after)).map(marking)).toEqual(expected);
  });

  test('lose no character, and leave the same words unmarked on both sides', () => {
    const text = fc.string({ unit: fc.constantFrom('a ', 'b ', 'c\n', '😀', '. '), size: 'medium' });
    const joined = (pieces) => pieces.map((piece) => piece.text).join('');
    return fc.assert(
      fc.property(text, text, (before, after) => {
        const sides = Object.values(changedWords(before, after));
        expect(sides.map(joined)).toEqual([before, after]);
        const [one, other] = sides.map((side) => joined(side.filter(({ marked }) => !marked)).replace(/\s/g, ''));
        if (sides.flat().some(({ marked }) => marked)) expect(one).toBe(other);
      }),
      { seed: 1 },
    );
  });

  test('are shown though they come late in a long answer', () => {
    const [start, end] = ['All is well. '.repeat(5000), ' And so on.'.repeat(5000)];
    const [before, now] = linesOf({ response: `${start}No${end}`, baseline: { response: `${start}Yes${end}` } });
    expect([before, now]).toEqual([expect.stringMatching(/^Before: ….+<Yes>.+…$/), expect.stringContaining('<No>')]);
    expect(now.length).toBeLessThan(310);
  });
});

describe('steps', () => {
  const user = { kind: 'user', text: 'Refund 12.' };
  const says = (text) => ({ kind: 'model', text });
  const tool = (name, input = { id: 12 }, more = {}) => ({ kind: 'tool', name, arguments: input, ...more });
  const stepLines = (before, steps, more) =>
    linesOf({ steps, baseline: { steps: before }, ...more }).filter((line) => line.startsWith('Step'));

  test('keys and parallel calls in another order are no difference', () => {
    const before = [
      tool('a', { x: 1, y: { p: 1, q: 2 } }, { result: '{"m":1,"n":2}' }),
      tool('b', 1, { parallel: true }),
    ];
    const after = [tool('b', 1), tool('a', '{"y":{"q":2,"p":1},"x":1}', { result: { n: 2, m: 1 }, parallel: true })];
    expect(changedSteps(before, after)).toEqual([]);
    expect(changedSteps([tool('a'), tool('b')], [tool('b'), tool('a')])).toHaveLength(2);
  });

  test('a reworded greeting does not hide a later missing call', () => {
    const before = [user, says('Hello!'), tool('lookup'), says(), tool('check'), says(), tool('refund'), says('Done.')];
    const after = [user, says('Hi there!'), tool('lookup'), says(), tool('refund'), says('Done.')];
    expect(changedSteps(before, after)).toMatchObject([{ kind: 'missing', at: { before: 4, after: 4 } }]);
    expect(stepLines(before, after)).toEqual(['Step 5: no longer calls check({"id":12})']);
    expect(stepLines(before, after, { unseen: 'another client' })).toEqual([]);
  });

  test('nor does a result that differs in every run', () => {
    const clock = (result) => tool('now', {}, { result });
    expect(stepLines([clock('9:00'), tool('refund')], [clock('9:05')])).toEqual([
      'Step 1: now({}) gave 9:05, where in the baseline it gave 9:00',
      'Step 2: no longer calls refund({"id":12})',
    ]);
  });

  test('of several calls of one tool, the one that went is named', () => {
    const calls = (...ids) => ids.map((id) => tool('get', { id }));
    expect(stepLines(calls(1, 2, 3), calls(2, 4))).toEqual(['Step 1: no longer calls get({"id":1})']);
    expect(stepLines(calls(1), calls(4))).toEqual([
      'Step 1: calls get({"id":4}), where the baseline called get({"id":1})',
    ]);
  });

  test('where the calls are the same, the first other wording is shown, unless it is the answer', () => {
    const talk = (first, last) => [user, says(first), user, says(last)];
    expect(stepLines(talk('Sure.', 'Bye.'), talk('Never.', 'Bye.'))).toEqual([
      'Step 2: the model said "Never.", where in the baseline it said "Sure."',
    ]);
    expect(stepLines(talk('Sure.', 'Bye.'), talk('Sure.', 'Go.'), { response: 'Go.' })).toEqual([]);
  });

  test('an answer that came with calls and no steps shows those', () => {
    expect(linesOf({ tool_calls: [{ name: 'refund', arguments: { id: 1 } }] })).toEqual(['Calls: refund({"id":1})']);
  });

  test('with no baseline, the step that failed and the calls are shown', () => {
    expect(linesOf({ steps: [user, says(), tool('refund', {}, { error: 'tool_error', result: 'Denied' })] })).toEqual([
      'Step 3: refund({}) failed with tool_error (Denied)',
      'Calls: refund({})',
    ]);
  });
});

describe('in a report', () => {
  test('the terminal and the comment mark the same words, before any table', () => {
    const report = answering('Refunds take 30 days.', 'Refunds take a while.');
    const text = renderText(report);
    expect(text).toMatch(
      /failed, unconfirmed: case-1 on small .+\n +Question: When is order 1 refunded\?\n +Before: +Refunds take \[-30 days-\]\.\n +Now: +Refunds take \{\+a while\+\}\.\n[\s\S]+ Scope /,
    );
    expect(renderMarkdown(report)).toContain(
      '**Before:** Refunds take <del>30 days</del>.<br>**Now:** Refunds take <ins>a while</ins>.',
    );
  });

  test('an answer stays text', () => {
    const odd = '\x1b[2J\x9b1m\r\n::error::a ##[error]b \u202e</ins><img src=x> @team';
    const report = answering('It is all as it was ## fine', `It is all as it was ##${odd}`);
    Object.assign(report.cases[4], { steps: [{ kind: 'tool', name: odd, arguments: odd, error: odd }] });
    expect(renderText(report)).toContain('img src');
    expect(renderText(report).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]|##\[/u);
    expect(renderText(report)).not.toMatch(/^\s*::/m);
    expect(renderMarkdown(report)).not.toMatch(/<img|@team|<\/ins><\/ins>/);
  });

  test('only a case that costs far more than its like is listed as expensive', () => {
    expect(renderText(evalReport())).not.toContain('Most expensive');
    expect(renderText(reportWith({ cost_usd: 0.001 }))).toMatch(/Most expensive cases.+\ncase-1 +small.+\n$/);
  });
});
