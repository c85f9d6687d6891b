import { capitalize } from '@llm-gate/core/base';
import { takesList } from '@llm-gate/node/commands/option';
import { stringify } from 'yaml';
import { INPUTS, SUBJECT_KINDS, subjectsOf } from '../packages/action/src/inputs/table.ts';

const NOTE = '# "npm run bundle" writes the inputs, from packages/action/src/inputs/table.ts.';

/** Defaults that only the runner can work out. */
const FILLED_IN: Record<string, string> = { 'github-token': `\${{ github.token }}` };

/** The text of action.yml, with its inputs as the option tables have them. */
export function withInputs(manifest: string): string {
  const inputs = [...INPUTS].map(([name, option]) => {
    const subjects = subjectsOf(name).filter((kind) => kind !== name);
    const sentences = [
      // A step has no standard input.
      capitalize(option.help ?? '').replace(/(, or|;) - for standard input/, ''),
      option.choices && `Write ${option.expected}`,
      takesList(option) && 'One a line',
      subjects.length > 0 && subjects.length < SUBJECT_KINDS.length && `Goes with ${subjects.join(' or ')}`,
    ];
    return [
      name,
      { description: `${sentences.filter(Boolean).join('. ')}.`, default: FILLED_IN[name] ?? option.default },
    ];
  });
  const block = stringify({ inputs: Object.fromEntries(inputs) }, { lineWidth: 0 });
  return manifest.replace(/^(#.*\n)?inputs:\n( .*\n)+/m, () => `${NOTE}\n${block}`);
}
