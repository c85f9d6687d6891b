import fc from 'fast-check';
import { editsOf, undoEdits } from './edits.ts';

const address = 'https://models.test/v1/chat/completions';
const chat = (system, more) => ({
  model: 'm',
  messages: [
    { role: 'system', content: system },
    { role: 'user', content: 'Hi' },
  ],
  ...more,
});
const listed = (before, after) =>
  editsOf([{ address, request: before }], { address, body: after }).map(({ place, removed, added }) => [
    place,
    removed,
    added,
  ]);
const undone = (before, after, undo) => undoEdits([{ address, request: before }], { address, body: after }, undo).body;

test.each([
  ['a line added at the end', 'One.', 'One.\nTwo. Three.', [['', 'Two. Three.']]],
  ['a line removed', 'One.\nTwo.\nThree.', 'One.\nThree.', [['Two.', '']]],
  [
    'neighbouring lines',
    'Be brief.\nUse English.',
    'Be very brief.\nSay hello.\nUse plain English.',
    [
      ['Be brief.', 'Be very brief.'],
      ['', 'Say hello.'],
      ['Use English.', 'Use plain English.'],
    ],
  ],
  [
    'two sentences of one line',
    'Be brief. Be kind. Use English.',
    'Be long. Be kind. Use French.',
    [
      ['Be brief.', 'Be long.'],
      ['Use English.', 'Use French.'],
    ],
  ],
  ['only spacing', 'One.\nTwo.', 'One.\n\nTwo.', [['One.\nTwo.', 'One.\n\nTwo.']]],
])('%s', (_, before, after, edits) => {
  expect(listed(chat(before), chat(after))).toEqual(edits.map((edit) => [undefined, ...edit]));
});

test('undoing one edit leaves the others', () => {
  const after = chat('Zero.\nOne. Bad.\nThree.', { temperature: 1 });
  const only = (text) =>
    undone(chat('One. Good.\nTwo.\nThree.\nFour.'), after, ({ removed, added }) => removed === text || added === text);
  expect(only('Bad.')).toEqual(chat('Zero.\nOne. Good.\nThree.', { temperature: 1 }));
  expect(only('Four.')).toEqual(chat('Zero.\nOne. Bad.\nThree.\nFour.', { temperature: 1 }));
  expect(only('1')).toEqual(chat('Zero.\nOne. Bad.\nThree.'));
});

test('the same word changed on two lines is two edits', () => {
  const [before, after] = ['must', 'may'].map((verb) => chat(`You ${verb} greet.\nYou ${verb} look it up.`));
  const [, second] = editsOf([{ address, request: before }], { address, body: after });
  expect(undone(before, after, ({ key }) => key === second.key)).toEqual(chat('You may greet.\nYou must look it up.'));
});

test('tools are told apart by name, and their order is an edit of its own', () => {
  const tool = (name, description = 'Does.') => ({ type: 'function', function: { name, description } });
  expect(
    listed(
      chat('', { tools: [tool('a'), tool('b'), tool('c')] }),
      chat('', { tools: [tool('b', 'Undoes.'), tool('a')] }),
    ),
  ).toEqual([
    ['tools.order', 'a, b', 'b, a'],
    ['tools.b.description', 'Does.', 'Undoes.'],
    ['tools.c', JSON.stringify(tool('c')), ''],
  ]);
});

test('a model in the address is undone there, and another host never is', () => {
  const at = (host, model) => `https://${host}/v1/models/${model}:generateContent`;
  const request = undoEdits(
    [{ address: at('a.test', 'old'), request: {} }],
    { address: at('b.test', 'new'), body: {} },
    () => true,
  );
  expect(request).toEqual({ address: at('b.test', 'old'), body: {} });
});

test('an edit of a template has one key, whatever a case fills in', () => {
  const keyFor = (question) =>
    editsOf([{ address, request: chat(`Question: ${question}`) }], { address, body: chat(`Riddle: ${question}`) })[0]
      .key;
  expect(keyFor('Where is it?')).toBe(keyFor('How much is left'));
});

test('undoing every edit gives the old request, and undoing none the new', () => {
  const text = fc
    .array(fc.constantFrom('Be brief.', 'Be kind.', 'No', ' ', '\n', '\r\n\r\n', '好。'))
    .map((parts) => parts.join(''));
  const message = fc.record({
    role: fc.constantFrom('system', 'user'),
    content: fc.oneof(text, fc.array(fc.record({ text }))),
  });
  const body = fc.record(
    { messages: fc.array(message, { maxLength: 4 }), stop: fc.array(text), seed: fc.nat(2) },
    { requiredKeys: ['messages'] },
  );
  fc.assert(
    fc.property(body, body, (before, after) => {
      expect([undone(before, after, () => true), undone(before, after, () => false)]).toEqual([before, after]);
    }),
  );
});
