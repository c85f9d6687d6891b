import { createHash } from 'node:crypto';
import { startFakeProvider } from '../fakes/provider.ts';
import { CLOUD_APIS, STRICT_APIS, startStrictProvider } from '../fakes/strict/server.ts';
import { base64, dataUrl, GIF, PDF, png } from '../support/media.ts';
import { jsonl, times, workspace } from '../support/workspace.ts';
import { asks, mock, priced, statuses } from './suites.ts';

const [DARK, LIGHT] = [png(), png({ shade: 255 })];
const FILES = { 'a.png': DARK, 'b.png': LIGHT, 'terms.pdf': PDF };
const APIS = { ...STRICT_APIS, ...CLOUD_APIS };
const env = { LLM_GATE_KEY: 'key-for-the-fake-vendor' };
const RUN = ['run', '--config', 'suite.json'];

const sent = (bytes, type = 'image/png') => ({ type, data: base64(bytes) });
const image = (url) => ({ type: 'image_url', image_url: { url } });
const text = (words) => ({ type: 'text', text: words });
const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

const fakes = [];
afterEach(() => Promise.all(fakes.splice(0).map((fake) => fake.close())));

async function vendor(answer = () => 'yes') {
  const heard = [];
  const fake = await startStrictProvider((conversation) => {
    heard.push(conversation);
    return answer(conversation);
  });
  fakes.push(fake);
  const model = (api = 'openai', more = {}) => ({
    id: 'm',
    ...APIS[api],
    base_url: fake.url,
    api_key_env: 'LLM_GATE_KEY',
    ...more,
  });
  return { fake, heard, model };
}

function project(suite, files = {}) {
  const written = (more) => JSON.stringify({ models: [mock('m')], concurrency: 1, ...suite, ...more }, null, 1);
  const folder = workspace({ 'suite.json': written(), ...FILES, ...files });
  return {
    ...folder,
    edit: (more) => folder.write('suite.json', written(more)),
    run: (...args) => folder.cli([...RUN, ...args], { env }),
    json: (...args) => folder.report([...RUN, ...args], { env }),
  };
}

const RECEIPT = asks('a', { files: ['a.png'] });

describe('a model', () => {
  test.each(Object.keys(APIS))('behind %s gets the files of a case, its turns and its parts', async (api) => {
    const { fake, heard, model } = await vendor();
    const cases = [
      asks('a', { files: ['a.png', 'terms.pdf'], turns: [{ user: 'And these?', files: ['b.png', 'terms.pdf'] }] }),
      asks('b', { question: undefined, messages: [{ role: 'user', content: [image(dataUrl(LIGHT)), text('So?')] }] }),
      asks('c', { question: undefined, files: ['a.png'] }),
    ];
    const report = await project({ models: [model(api)], cases }).json();
    expect([statuses(report), fake.refusals]).toEqual([['passed', 'passed', 'passed'], []]);
    const document = sent(PDF, 'application/pdf');
    expect(heard.slice(1)).toEqual([
      [
        { role: 'user', text: 'Is a so?', files: [sent(DARK), document] },
        { role: 'assistant', text: 'yes' },
        { role: 'user', text: 'And these?', files: [sent(LIGHT), document] },
      ],
      [{ role: 'user', text: 'So?', files: [sent(LIGHT)] }],
      [{ role: 'user', text: '', files: [sent(DARK)] }],
    ]);
  });

  test("gets a template's parts in their order, and a conversation's files with its first turn", async () => {
    const { fake, model } = await vendor();
    const prompt = [{ role: 'user', content: [image('{{ photo }}'), text('Q: {{ question }}')] }];
    const cases = [
      asks('a', { question: undefined, vars: { photo: 'b.png' }, files: ['a.png'], turns: ['One', 'Two'] }),
    ];
    await project({ models: [model()], prompt, cases }).json();
    expect(fake.requests[0].body.messages).toEqual([
      { role: 'user', content: [image(dataUrl(LIGHT)), text('Q: One'), image(dataUrl(DARK))] },
    ]);
  });

  test("gets the files of a dataset's rows, from the dataset's folder", async () => {
    const { heard, model } = await vendor();
    const source = { type: 'base64', media_type: 'image/png', data: base64(DARK) };
    const files = {
      'data/one, two.png': LIGHT,
      'data/rows.csv':
        'question,Files,expected_keywords\nSo?,"one, two.png, ../a.png",yes\nSo?,../b.png,yes\nSo?,,yes\n',
      'rows.jsonl': jsonl([
        { messages: [{ role: 'user', content: [text('So?'), { type: 'image', source }] }], expected: 'yes' },
        { turns: [{ user: 'So?', files: ['b.png'] }], expected: 'yes' },
        { question: 'Review these.', files: ['src/main.ts'], expected: 'yes' },
      ]),
    };
    await project({ models: [model()], dataset: ['data/rows.csv', 'rows.jsonl'] }, files).json();
    expect(heard.map(([{ files }]) => files)).toEqual([
      [sent(LIGHT), sent(DARK)],
      [sent(LIGHT)],
      undefined,
      [sent(DARK)],
      [sent(LIGHT)],
      undefined,
    ]);
  });
});

test('a judge sees the files that had been sent by the turn that it grades', async () => {
  const { heard, model } = await vendor(() => '{"reason":"Right.","score":1}');
  const evaluators = [{ type: 'rubric', value: 'It is right.' }];
  const turns = [
    { user: 'One', files: ['a.png'], evaluators },
    { user: 'Two', files: ['b.png'] },
  ];
  const report = await project({ judge: model('anthropic'), cases: [{ id: 'a', turns, evaluators }] }).json();
  expect(statuses(report)).toEqual(['passed']);
  expect(heard.map(([, { files }]) => files)).toEqual([[sent(DARK)], [sent(DARK), sent(LIGHT)]]);
});

test('the judge of a preference sees the file, in both orders', async () => {
  const { heard, model } = await vendor(() => '{"reason":"Alike.","better":"neither","difference":"small"}');
  const { run, edit } = project({ judge: model(), evaluators: [{ type: 'preference' }], cases: [RECEIPT] });
  await run('--out', 'main');
  edit({ models: [mock('m', { mock_response: 'Why, yes' })] });
  await run('--baseline', 'main/report.json');
  expect(heard.map(([, { files }]) => files)).toEqual([[sent(DARK)], [sent(DARK)]]);
});

test('applications of every kind get the files', async () => {
  const service = await startFakeProvider(({ body }) => ({
    body: { response: body.photo === base64(DARK) ? 'yes' : 'no' },
  }));
  fakes.push(service);
  const wanted = JSON.stringify([
    'Is a so?',
    [{ name: 'a.png', media_type: 'image/png', data: base64(DARK) }],
    [text('Is a so?'), image(dataUrl(DARK))],
  ]);
  const check = `({ prompt, files, messages }) => JSON.stringify([prompt, files, messages[0].content]) === ${JSON.stringify(wanted)} ? 'yes' : 'no'`;
  const files = {
    'app.mjs': `export default ${check}`,
    'command.cjs': `console.log((${check})(JSON.parse(require('fs').readFileSync(0, 'utf8'))))`,
    'app.py': `import json\ndef answer(case):\n    return 'yes' if [case['prompt'], case['files'], case['messages'][0]['content']] == json.loads(${JSON.stringify(wanted)}) else 'no'\n`,
  };
  const models = [
    { id: 'module', provider: 'module', module: 'app.mjs' },
    { id: 'python', provider: 'python', module: 'app.py' },
    { id: 'command', provider: 'command', command: ['node', 'command.cjs'] },
    { id: 'http', provider: 'http', url: service.url, body: { photo: '{{ files[0].data }}' } },
  ];
  const report = await project({ models, cases: [RECEIPT] }, files).json();
  expect(statuses(report)).toEqual(times(4, () => 'passed'));
});

describe('before any call, it is exit 2', () => {
  const MB = 2 ** 20;
  const listing = (...files) => ({ files });
  const saying = (...content) => ({ question: undefined, messages: [{ role: 'user', content }] });

  test.each(
    [
      ['gone.png: no such file', listing('gone.png')],
      ['gone.png: no such file', { turns: [{ user: 'And?', files: ['gone.png'] }] }],
      ['this is not a file', listing('.')],
      ['labelled as JPEG, but its content is PNG', listing('x.jpg'), { 'x.jpg': DARK }],
      ['labelled as JPEG, but its content is PNG', saying(image(dataUrl(DARK, 'image/jpeg')))],
      ['its content is not a PNG', listing('x.png'), { 'x.png': '' }],
      ['the image is damaged', listing('x.png'), { 'x.png': DARK.subarray(0, 12) }],
      ['Git LFS pointer', listing('x.png'), { 'x.png': 'version https://git-lfs.github.com/spec/v1\n' }],
      ['larger than the limit of 20 MB', listing('x.png'), { 'x.png': png({ padding: 20 * MB }) }],
      ['neither a path nor a data URL', saying(image('https://example.com/a.png'))],
      ['a PDF, in a part for an image', saying(image('terms.pdf'))],
      ['with no "image_url"', saying({ type: 'image_url' })],
      ['only the user can send', { messages: [{ role: 'system', content: [image('a.png')] }] }],
      ['takes no GIF', listing('x.gif'), { 'x.gif': GIF }, 'gemini'],
      ['images of up to 5 MB', listing('x.png'), { 'x.png': png({ padding: 5 * MB }) }, 'vertexClaude'],
      ['8000 pixels a side', listing('x.png'), { 'x.png': png({ width: 8001 }) }, 'anthropic'],
      [
        'requests of up to 32 MB',
        listing(...times(7, () => 'x.png')),
        { 'x.png': png({ padding: 4 * MB }) },
        'anthropic',
      ],
      ['images of up to 3.75 MB', listing('x.png'), { 'x.png': png({ padding: 4 * MB }) }, 'bedrock'],
      ['up to 5 documents', listing(...times(6, () => 'terms.pdf')), {}, 'bedrock'],
      ['needs text beside terms.pdf', { question: undefined, files: ['terms.pdf'] }, {}, 'bedrock'],
      ['takes no PDF', listing('terms.pdf'), {}, 'openai', { provider: 'ollama' }],
      ['reads only text', listing('a.png'), {}, 'openai', { api_model: 'o3-mini' }],
      ['supports_multimodal is false', listing('a.png'), {}, 'openai', { supports_multimodal: false }],
    ].map((row) => [row[0], row.slice(1)]),
  )('for: %s', async (problem, [one, files, api, settings]) => {
    const { fake, model } = await vendor();
    const { code, stderr } = await project(
      { models: [model(api, settings)], cases: [asks('a'), asks('b', one)] },
      files,
    ).run();
    expect([code, fake.requests]).toEqual([2, []]);
    expect(stderr).toMatch(/suite\.json:\d+: /);
    expect(stderr).toContain(problem);
  });

  test("for a row's file, at its line, also under validate", async () => {
    const rows = { 'rows.jsonl': jsonl([RECEIPT, asks('b', { files: ['gone.png'] })]) };
    const { code, stderr } = await project({ dataset: 'rows.jsonl' }, rows).cli(['validate', '--config', 'suite.json']);
    expect([code, stderr]).toEqual([2, expect.stringContaining('rows.jsonl:2: gone.png: no such file')]);
  });

  test('for a judge or an application that would go without the file', async () => {
    const { fake, model } = await vendor();
    const judged = {
      judge: model('openai', { api_model: 'o3-mini' }),
      evaluators: [{ type: 'rubric', value: 'Good.' }],
    };
    expect((await project({ ...judged, cases: [RECEIPT] }).run()).stderr).toContain('the judge reads only text');
    const models = [{ id: 'app', provider: 'http', url: fake.url, body: { question: '{{ prompt }}' } }];
    expect((await project({ models, cases: [RECEIPT] }).run()).stderr).toContain("would not get this case's files");
    expect(fake.requests).toEqual([]);
  });
});

describe("a file's content", () => {
  test('is in the cache key and the digest of its case, whose id stays', async () => {
    const { fake, model } = await vendor();
    const cases = ['a.png', 'b.png'].map((file) => asks('a', { id: undefined, files: [file] }));
    const { json, write } = project({ models: [model()], cases });
    const before = await json('--cache', 'cache');
    write('a.png', png({ shade: 9 }));
    const after = await json('--cache', 'cache');
    expect(fake.requests).toHaveLength(3);
    const isSame = (of) => after.cases.map((one, place) => of(one) === of(before.cases[place]));
    expect([isSame(({ id }) => id), isSame(({ test }) => test.asks)]).toEqual([
      [true, true],
      [false, true],
    ]);
  });

  test("is no part of a case's digest where the suite's prompt sends it", async () => {
    const prompt = [{ role: 'user', content: [image('a.png'), text('{{ question }}')] }];
    const { json, write } = project({ prompt, cases: [asks('a')] });
    const before = await json();
    write('a.png', LIGHT);
    expect((await json()).cases[0].test.asks).toBe(before.cases[0].test.asks);
  });

  test('must be the same in every shard', async () => {
    const { run, cli, write } = project({ cases: [RECEIPT, asks('b')] });
    const merge = async () => {
      await run('--shard', '2/2', '--out', 'two');
      return (await cli(['merge', 'one/report.json', 'two/report.json'])).code;
    };
    await run('--shard', '1/2', '--out', 'one');
    expect(await merge()).toBe(0);
    write('a.png', LIGHT);
    expect(await merge()).toBe(2);
  });

  test('is not counted as text by an estimate or a budget', async () => {
    const { model } = await vendor();
    const models = [model('openai', { ...priced(10), max_tokens: 10 })];
    const { json, run } = project(
      { models, cases: [RECEIPT] },
      { 'a.png': png({ width: 750, height: 400, padding: 2e6 }) },
    );
    const { input_tokens } = await json('--dry-run');
    expect(input_tokens).toBeGreaterThan(400);
    expect(input_tokens).toBeLessThan(430);
    expect((await run('--budget', '0.05')).code).toBe(0);
    expect((await run('--budget', '0.005')).code).toBe(2);
  });

  test('is in no report but the page, which has bounded pictures, and none under metadata-only', async () => {
    const large = png({ padding: 2 ** 20 });
    const cases = [RECEIPT, asks('b', { files: ['large.png', 'terms.pdf'] })];
    const { run, read, cli, write } = project({ cases }, { 'large.png': large });
    await run('--out', 'full', '--html');
    await run('--out', 'bare', '--html', '--content-mode', 'metadata-only');
    for (const folder of ['full', 'bare']) {
      expect(JSON.parse(read(`${folder}/report.json`)).cases[0].files).toEqual([
        { name: 'a.png', media_type: 'image/png', bytes: DARK.length, sha256: sha256(DARK) },
      ]);
    }
    const pictures = (name) => read(name).match(/data:[\w/]+;base64,[\w+/=]+/g);
    expect(['full/report.html', 'full/report.json', 'bare/report.html'].map(pictures)).toEqual([
      [dataUrl(DARK)],
      null,
      null,
    ]);

    await cli(['report', 'full/report.json', '--html', '--out', 'later']);
    write('a.png', png({ shade: 1 }));
    await cli(['report', 'full/report.json', '--html', '--out', 'changed']);
    expect(['later/report.html', 'changed/report.html'].map(pictures)).toEqual([[dataUrl(DARK)], null]);
  });
});

describe('with a recording', () => {
  const seesDark = ([{ text, files }]) => (files[0].data === base64(DARK) && !text.includes('Guess') ? 'yes' : 'no');

  test.each(['openai', 'anthropic', 'bedrock'])(
    'a changed image is sent to %s, and named in few words',
    async (api) => {
      const { fake, model } = await vendor(seesDark);
      const { run, json, read, write } = project(
        { models: [model(api)], cases: [RECEIPT, asks('b', { files: ['c.png'] })] },
        { 'c.png': DARK },
      );
      await run('--out', 'main', '--record');
      expect(read('main/recording.json')).not.toContain(base64(DARK));
      await run('--baseline', 'main/report.json', '--replay');
      expect(fake.requests).toHaveLength(2);
      write('a.png', LIGHT);
      const report = await json('--baseline', 'main/report.json', '--replay');
      const described = (bytes) => `[image/png;${bytes.length}bytes;sha256=${sha256(bytes).slice(0, 16)}]`;
      expect(report.causes).toMatchObject([{ cases: ['a'], removed: described(DARK), added: described(LIGHT) }]);
      expect(JSON.stringify(report)).not.toContain('iVBOR');
    },
  );

  test('an edit of the prompt is undone with the image still in the request', async () => {
    const { fake, model } = await vendor(seesDark);
    const { run, json, edit } = project({
      models: [model()],
      prompt: 'Look.\nThen answer.\nBe brief.',
      cases: [RECEIPT],
      settle: 100,
    });
    await run('--out', 'main', '--record');
    edit({ prompt: 'Guess.\nThen answer.\nBe kind.' });
    const { causes } = await json('--baseline', 'main/report.json');
    expect([causes, fake.refusals]).toMatchObject([[{ added: 'Guess.' }], []]);
  });
});
