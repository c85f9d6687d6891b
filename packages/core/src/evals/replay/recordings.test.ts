import { parseRecording, RecordingWriter } from './recordings.ts';

const attempt = (id, prompt) => ({
  id,
  model: 'm',
  repeat: 0,
  calls: [{ address: 'a', request: { prompt }, reply: { text: 'Yes' } }],
});

test('an attempt that does not fit is left out, and the others are kept', () => {
  const writer = new RecordingWriter();
  for (const one of [attempt('b', 'q'), attempt('huge', 'x'.repeat(64 * 2 ** 20)), attempt('a', 'q')]) writer.add(one);
  expect([...writer.leftOut]).toEqual(['huge']);
  expect(parseRecording(writer.text(['A_API_KEY']), 'f')).toMatchObject({
    key_variables: ['A_API_KEY'],
    attempts: [attempt('a', 'q'), attempt('b', 'q')],
  });
});

const around = (attempts) => `{"schema_version":"llm-gate.recording.v1","key_variables":[],"attempts":${attempts}}`;
test.each([
  ['{', 'not valid JSON'],
  ['{"schema_version":"llm-gate.recording.v9"}', 'not llm-gate.recording.v1'],
  [around('[{"id":1}]'), 'damaged'],
  [around('['.repeat(5000) + ']'.repeat(5000)), 'nested'],
])('a broken recording is refused: %#', (text, problem) => {
  expect(() => parseRecording(text, 'recording.json')).toThrow(new RegExp(`recording.json: .*${problem}`));
});
