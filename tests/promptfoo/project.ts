import { stringify } from 'yaml';
import { workspace } from '../support/workspace.ts';

export const RUN = ['run', '--config', 'promptfooconfig.yaml'];

/** A folder with a promptfoo config. Unless it says otherwise, each test's answer is its variable `text`. */
export function project(config, files = {}) {
  const yaml =
    typeof config === 'string' ? config : stringify({ prompts: ['{{text}}'], providers: ['echo'], ...config });
  const folder = workspace({ 'promptfooconfig.yaml': yaml, ...files });
  return {
    ...folder,
    run: (flags = [], options = {}) => folder.report([...RUN, ...flags], options),
    cases: async (options = {}) => (await folder.report(RUN, options)).cases,
  };
}

export const contains = (value, settings = {}) => ({ type: 'contains', value, ...settings });

export const ANY_ANSWER = { assert: [{ type: 'not-contains', value: 'no answer has this' }] };

export const field = (cases, name) => cases.map((one) => one[name]);
