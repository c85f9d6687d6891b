import { parseArgs } from 'node:util';
import { clearReport } from '@llm-gate/node/system';
import { DEFAULT_OUT } from './output.ts';

const GATING_COMMANDS = ['evaluate', 'run', 'rag', 'trace', 'merge'];

/**
 * Clears the folder that this run will write to, before anything is paid for. It reads the arguments leniently, since
 * a run that stops at a misspelt flag must not leave the last run's verdict in place either.
 */
export async function clearEarlierOutput(args: string[]): Promise<void> {
  const options = { out: { type: 'string' }, baseline: { type: 'string' } } as const;
  const { values, positionals } = parseArgs({ args, options, strict: false });
  const [command = '', ...words] = positionals;
  const folder = values.out ?? ((values.html || values.record) && DEFAULT_OUT);
  if (typeof folder !== 'string' || !GATING_COMMANDS.includes(command) || values.help || values.h || values['dry-run'])
    return;

  const inputs = [
    ...words,
    ...Object.values(values)
      .filter((value) => value !== folder)
      .map(String),
  ];
  if (command === 'merge') {
    const { reportFiles } = await import('@llm-gate/node/commands/merge-reports');
    for (const word of words) inputs.push(...(await reportFiles(word).catch(() => [])));
  }
  await clearReport(folder, inputs);
}
