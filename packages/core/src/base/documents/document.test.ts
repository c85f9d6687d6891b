import { parsePolicy } from '../../policy/parse.ts';
import { parseDocument } from './document.ts';

const YAML =
  'global:\n  max_error_rate: 0.05\n  max_p95_latency_ms: { limit: 2000, severity: warn }\nsignificance: false\n';
const JSON_TEXT = JSON.stringify(parseDocument(YAML, 'gate.yaml').value, null, 2);

const meaningOf = (text, file) =>
  JSON.stringify(parsePolicy(text, file), (key, value) => (key === 'source' || key === 'file' ? undefined : value));

test.each(
  [
    ['CRLF', YAML.replaceAll('\n', '\r\n')],
    ['CR alone', YAML.replaceAll('\n', '\r')],
    ['blank lines', YAML.replaceAll('\n', '\n\n  \n')],
    ['a title as a comment', `# Release gate\n---\n${YAML}`],
    [
      'another letter case',
      YAML.replace('global', 'Global').replace('max_error_rate', 'maxErrorRate').replace('warn', 'WARN'),
    ],
    ['numbers as text', YAML.replace('0.05', '"0.05"').replace('2000', "'2000'").replace('false', '"no"')],
    ['trailing zeros', YAML.replace('0.05', '0.050').replace('2000', '2000.0')],
    ['JSON', JSON_TEXT, 'gate.json'],
    [
      'JSON with CRLF, a comment and a trailing comma',
      `// gate\r\n${JSON_TEXT.replace('false', 'false,')}`,
      'gate.json',
    ],
  ].map(([name, text, file = 'gate.yaml']) => ({ name, text, file })),
)('a policy saved with $name means the same', ({ text, file }) => {
  expect(meaningOf(text, file)).toBe(meaningOf(YAML, 'gate.yaml'));
});

test.each([
  ['gate.yaml', YAML.replace('0.05', '0,05'), /gate.yaml:2: .*comma/],
  ['gate.yaml', YAML.replace('  max_error', '\tmax_error'), /gate.yaml:2: .*Tabs/],
  ['gate.yaml', YAML.replace('global:', 'global:\u00a0'), /gate.yaml:1: .*non-breaking space/],
  ['gate.yaml', `\`\`\`yaml\n${YAML}\`\`\`\n`, /gate.yaml:1: .*Markdown fence/],
  ['gate.yaml', `Release gate\n${YAML}`, /gate.yaml:1: not valid YAML/],
  ['gate.yaml', `${YAML}---\nconfidence: 0.9\n`, /gate.yaml:5: a second document/],
  ['gate.yaml', `${YAML}global: {}\n`, /gate.yaml:5: "global" is given twice/],
  ['gate.yaml', `${YAML}Global: {}\n`, /gate.yaml:5: .*two spellings/],
  ['gate.json', JSON_TEXT.replace('"warn"', '“warn”'), /gate.json:6: .*curly quotes/],
  ['gate.json', '{\n"global": {},\n"global": {}\n}', /gate.json:3: "global" is given twice/],
])('%s names the line and the cause: %j', (file, text, message) => {
  expect(() => parsePolicy(text, file)).toThrow(message);
});

test('an unquoted template is not silently read as a map', () => {
  expect(() => parseDocument('body:\n  question: {{ prompt }}', 'suite.yaml')).toThrow(/suite.yaml:2: .*Put quotes/);
});

test('a key keeps its digits, and __proto__ is a key like any other', () => {
  for (const [file, text] of [
    ['a.yaml', '007: x\n__proto__: y'],
    ['a.json', '{"007": "x", "__proto__": "y"}'],
  ]) {
    expect(Object.entries(parseDocument(text, file).value)).toEqual([
      ['007', 'x'],
      ['__proto__', 'y'],
    ]);
  }
});

test.each([
  ['a.json', `${'['.repeat(100)}1${']'.repeat(100)}`],
  ['a.yaml', `${'['.repeat(100)}1${']'.repeat(100)}`],
  ['a.yaml', `${'- '.repeat(100)}1`],
])('%s may be 100 levels deep (%#)', (file, text) => {
  expect(parseDocument(text, file).value.flat(99)).toEqual([1]);
});

test('hundreds of items may share an anchor', () => {
  const { value } = parseDocument(
    `- &shared { a: 1 }\n${'- *shared\n- { <<: *shared, b: 2 }\n'.repeat(150)}`,
    'a.yaml',
  );
  expect(value.slice(-2)).toEqual([{ a: 1 }, { a: 1, b: 2 }]);
});

test.each([
  ['a.json', '['.repeat(101) + ']'.repeat(101), /^a\.\w+:1: .* deeper than the limit of 100/],
  ['a.json', '['.repeat(50_000) + ']'.repeat(50_000), /^a\.\w+:1: .* deeper than the limit of 100/],
  ['a.yaml', '['.repeat(101) + ']'.repeat(101), /^a\.\w+:1: .* deeper than the limit of 100/],
  ['a.yaml', '&self [*self]', /^a\.\w+:1: .* deeper than the limit of 100/],
  [
    'a.yaml',
    Array.from({ length: 12 }, (_, n) => `- &a${n} [${Array(9).fill(n ? `*a${n - 1}` : 'x')}]`).join('\n'),
    /alias/,
  ],
])('a file past the limits is refused (%#)', (file, text, message) => {
  expect(() => parseDocument(text, file)).toThrow(message);
});
