import { startStrictProvider } from '../fakes/strict/server.ts';
import { base64, dataUrl, GIF, PDF, png } from '../support/media.ts';
import { contains, project, RUN } from './project.ts';

const PHOTO = png();
const VALIDATE = ['validate', '--config', 'promptfooconfig.yaml'];
const QUESTION = { type: 'text', text: 'What is it?' };
const IMAGE = { type: 'image_url', image_url: { url: '{{photo}}' } };
const [OPENAI, ANTHROPIC, GOOGLE] = ['openai:chat:m', 'anthropic:messages:m', 'google:gemini-3.8-flash'];

let fake;
let heard;
beforeEach(async () => {
  heard = [];
  fake = await startStrictProvider((conversation) => (heard.push(conversation.at(-1)) > 0 ? 'yes' : ''));
});
afterEach(() => fake.close());

function config(id, prompt, one = {}, files = {}) {
  const providers = [{ id, config: { apiBaseUrl: fake.url, apiKey: 'key-for-the-fake-vendor' } }];
  const tests = [{ vars: { photo: 'file://photo.png' }, assert: [contains('yes')], ...one }];
  const isText = typeof prompt === 'string';
  return project(
    { providers, prompts: [isText ? prompt : 'file://chat.json'], tests },
    { 'photo.png': PHOTO, 'chat.json': JSON.stringify(prompt), ...files },
  );
}
const saying = (...content) => [{ role: 'user', content }];

test.each([
  [OPENAI, saying(QUESTION, IMAGE)],
  [ANTHROPIC, saying(QUESTION, IMAGE)],
  [
    ANTHROPIC,
    saying(QUESTION, { type: 'image', source: { type: 'base64', media_type: 'image/png', data: '{{photo}}' } }),
  ],
  [GOOGLE, [{ role: 'user', parts: [QUESTION, { inline_data: { mime_type: 'image/png', data: '{{photo}}' } }] }]],
  [GOOGLE, 'What is it?\n{{photo}}'],
])('%s gets the image in %j, and the report only its name', async (id, prompt) => {
  const report = await config(id, prompt).run();
  expect(heard).toEqual([{ role: 'user', text: 'What is it?', files: [{ type: 'image/png', data: base64(PHOTO) }] }]);
  expect(report.cases).toMatchObject([{ status: 'passed', files: [{ name: 'photo.png' }] }]);
  expect(JSON.stringify(report)).not.toContain('iVBOR');
});

test('a prompt function can send an image, and a changed one is a changed case that misses the cache', async () => {
  const source = `export default ({ vars }) => [{ role: 'user', content: [{ type: 'image_url', image_url: { url: vars.photo } }] }]`;
  const { run, write } = config(OPENAI, 'file://prompt.mjs', {}, { 'prompt.mjs': source });
  const digest = async () => (await run(['--cache', 'cache'])).cases[0].test.asks;
  const before = await digest();
  expect([await digest(), heard.length]).toEqual([before, 1]);
  write('photo.png', png({ shade: 1 }));
  expect([(await digest()) === before, heard.length]).toEqual([false, 2]);
});

test("a provider of one's own gets the data URL, which neither a grader nor the report repeats", async () => {
  const provider = { id: OPENAI, config: { apiBaseUrl: fake.url, apiKey: 'key-for-the-fake-vendor' } };
  const assert = [
    { type: 'javascript', value: `output === '${dataUrl(PHOTO)}'`, metric: 'whole' },
    { type: 'g-eval', value: 'It is right.', provider },
  ];
  const tests = [{ vars: { text: 'file://photo.png' }, assert }];
  const [{ prompt, response, scores }] = await project({ tests }, { 'photo.png': PHOTO }).cases();
  expect(Object.values(scores)[0]).toBe(1);
  for (const text of [prompt, response, heard[0].text])
    expect(text).toMatch(/^(?!.*iVBOR).*\[image\/png;\d+bytes;sha256=/s);
});

test('a PDF is refused, unless promptfoo would not extract its text either', async () => {
  const prompt = saying(QUESTION, { type: 'file', file: { filename: 'a.pdf', file_data: '{{terms}}' } });
  const { cli, run } = config(OPENAI, prompt, { vars: { terms: 'file://a.pdf' } }, { 'a.pdf': PDF });
  expect(await cli(RUN)).toMatchObject({ code: 2, stderr: expect.stringContaining('PROMPTFOO_DISABLE_PDF_AS_TEXT') });
  await run([], { env: { PROMPTFOO_DISABLE_PDF_AS_TEXT: 'true' } });
  expect(heard.map(({ files }) => files)).toEqual([[{ type: 'application/pdf', data: base64(PDF) }]]);
});

describe.each([[undefined], [{ transformVars: '({ ...vars, more: 1 })' }]])('with the options %j', (options) => {
  test.each([
    ['there is no file', OPENAI, 'file://gone.png'],
    ['labelled as JPEG', OPENAI, 'file://x.jpg'],
    ['in place of a file', OPENAI, 'https://example.com/a.png'],
    ['takes no GIF', GOOGLE, 'file://x.gif'],
  ])('validate and run both say: %s', async (problem, id, photo) => {
    const { cli } = config(id, saying(QUESTION, IMAGE), { vars: { photo }, options }, { 'x.jpg': PHOTO, 'x.gif': GIF });
    for (const command of [VALIDATE, RUN])
      expect(await cli(command)).toMatchObject({
        code: 2,
        stderr: expect.stringMatching(new RegExp(`:\\d+.*${problem}`, 's')),
      });
    expect(fake.requests).toEqual([]);
  });
});

test('an image that transformVars names is valid, and is sent', async () => {
  const options = { transformVars: "({ photo: 'file://' + vars.name + '.png' })" };
  const { cli, cases } = config(OPENAI, saying(QUESTION, IMAGE), { vars: { name: 'photo' }, options });
  expect((await cli(VALIDATE)).code).toBe(0);
  expect(await cases()).toMatchObject([{ status: 'passed', files: [{ name: 'photo.png' }] }]);
});
