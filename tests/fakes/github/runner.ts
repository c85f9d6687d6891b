import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { ROOT, runNode, workspace } from '../../support/workspace.ts';
import { runtimeTokenOf } from './artifact-service.ts';

export const MANIFEST = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8'));

/** Runs the Action as a step of `run`, the way that GitHub's runner does, in a checkout that holds `files`. */
export async function runStep(
  github,
  run,
  inputs,
  { files = {}, checkout = workspace(files), env = {}, action = ROOT } = {},
) {
  const temp = workspace({ event: JSON.stringify(run.payload), output: '', summary: '' });
  const defaults = Object.entries(MANIFEST.inputs).map(([name, input]) => [name, input.default ?? '']);
  const values = { ...Object.fromEntries(defaults), 'github-token': run.token, ...inputs };
  const { code, stdout, stderr } = await runNode([join(action, MANIFEST.runs.main)], {
    cwd: checkout.dir,
    env: {
      ...Object.fromEntries(
        Object.entries(values).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)]),
      ),
      GITHUB_ACTIONS: 'true',
      GITHUB_API_URL: github.url,
      GITHUB_SERVER_URL: 'https://github.com',
      GITHUB_REPOSITORY: 'acme/app',
      GITHUB_EVENT_NAME: run.event,
      GITHUB_EVENT_PATH: temp.path('event'),
      GITHUB_SHA: run.sha,
      GITHUB_REF: run.ref,
      GITHUB_RUN_ID: String(run.id),
      GITHUB_RUN_ATTEMPT: String(run.attempt),
      GITHUB_WORKSPACE: checkout.dir,
      GITHUB_OUTPUT: temp.path('output'),
      GITHUB_STEP_SUMMARY: temp.path('summary'),
      RUNNER_TEMP: temp.dir,
      ACTIONS_RESULTS_URL: github.url,
      ACTIONS_RUNTIME_TOKEN: runtimeTokenOf(run),
      ...env,
    },
  });
  const commands = `${stdout}\n${stderr}`.split(/\r\n?|\n/).flatMap(commandIn);
  const annotations = (level) => commands.filter(({ name }) => name === level);
  const outputs = [...temp.read('output').matchAll(/^(.+)<<(.+)\n([\s\S]*?)\n\2$/gm)];
  return {
    code,
    log: stdout + stderr,
    commands,
    errors: annotations('error'),
    warnings: annotations('warning'),
    notices: annotations('notice'),
    outputs: Object.fromEntries(outputs.map(([, name, , value]) => [name, value])),
    summary: temp.read('summary'),
    checkout,
  };
}

/** The runner obeys `::name::` after any leading space, and failing that `##[name]` anywhere. */
function commandIn(line) {
  const [, name, properties = '', message] =
    /^\s*::([\w-]+)(?: (.*?))?::(.*)$/.exec(line) ?? /##\[([\w-]+)(?: (.*?))?\](.*)$/.exec(line) ?? [];
  if (!name) return [];
  const decode = (text) => text.replace(/%(0D|0A|3A|2C|25)/g, decodeURIComponent);
  const pairs = [...properties.matchAll(/(\w+)=([^,]*)/g)].map(([, key, value]) => [key, decode(value)]);
  return [{ name, message: decode(message), ...Object.fromEntries(pairs) }];
}
