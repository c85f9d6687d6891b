// Every bundled example gives the same result for each case and variant, whichever way it is run.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { parse, stringify } from 'yaml';
import { runSuite, scoreDataset } from '../../dist/index.js';
import { atEnd, startTestServer } from '../../packages/server/src/testing/server.ts';
import { startFakeProvider } from '../fakes/provider.ts';
import { freePort } from '../support/ports.ts';
import { startProcessForEachRun } from '../support/processes.ts';
import { ROOT, workspace } from '../support/workspace.ts';

startProcessForEachRun();

const EXAMPLES = join(ROOT, 'examples');
const SUITES = readdirSync(EXAMPLES, { recursive: true })
  .filter((name) => name.endsWith('.yaml'))
  .filter((name) => /^(models|providers):/m.test(readFileSync(join(EXAMPLES, name), 'utf8')));

const folder = workspace();
const env = { PATH: process.env.PATH };
let server;

beforeAll(async () => {
  cpSync(EXAMPLES, folder.dir, { recursive: true });
  // The MCP server imports its SDK.
  symlinkSync(join(ROOT, 'node_modules'), folder.path('node_modules'));
  // It gets one of the gateways' two cases wrong.
  const vendor = await startFakeProvider('Canberra');
  const app = spawn(process.execPath, [folder.path('http-app/app.js')], { env: { PORT: '0' } });
  atEnd(() => app.kill() && vendor.close());
  const [port] = String(await once(app.stdout, 'data')).match(/\d+/);
  folder.write('http-app/suite.yaml', folder.read('http-app/suite.yaml').replace(':8080', `:${port}`));
  env.STAND_IN_PORT = String(await freePort());
  for (const name of SUITES.filter((one) => one.startsWith('gateways'))) {
    const suite = parse(folder.read(name));
    for (const key of folder.read(name).match(/\w+_KEY\b/g) ?? []) env[key] = 'test-key';
    folder.write(name, stringify({ ...suite, models: suite.models.map((one) => ({ ...one, base_url: vendor.url })) }));
  }
  server = await startTestServer({ suites: SUITES.map(folder.path), env });
});

const outcomeOf = ({ status, response, scores, failed = [] }) => ({ status, response, scores, failed });
const resultsOf = ({ cases }) => cases.map((one) => [one.id, one.variant, one.model, outcomeOf(one)]);

test('the examples include an agent, variants and a promptfoo config', () => {
  expect(SUITES).toEqual(
    expect.arrayContaining(['support-agent/suite.yaml', 'python/suite.yaml', 'promptfoo/promptfooconfig.yaml']),
  );
});

test.each(SUITES)('%s is the same through run, the library and the playground', async (name) => {
  const expected = resultsOf(await folder.report(['run', '--config', name], { env }));
  expect(expected.map(([, , , { status }]) => status)).toContain('passed');
  expect(resultsOf(await runSuite({ config: folder.path(name), env }))).toEqual(expected);

  const played = [];
  for (const [id, variant, model] of expected) {
    const request = { suite: String(SUITES.indexOf(name) + 1), scenario: variant ? `${id} (${variant})` : id, model };
    played.push([id, variant, model, outcomeOf((await server.post('/playground/run', request)).body)]);
  }
  expect(played).toEqual(expected);
});

test('saved answers are the same through run and the library', async () => {
  const [dataset, responses] = ['cases.json', 'overpromising.json'].map((name) => folder.path(`saved-answers/${name}`));
  const expected = resultsOf(await folder.report(['run', '--dataset', dataset, '--responses', responses]));
  expect(new Set(expected.map(([, , , { status }]) => status))).toEqual(new Set(['passed', 'failed']));
  expect(resultsOf(await scoreDataset({ dataset, responses, env }))).toEqual(expected);
});
