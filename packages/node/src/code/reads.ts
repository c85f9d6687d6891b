// The workers can note each file that the user's code loads or reads, in a file that this variable names.

import { readFile } from 'node:fs/promises';

export const READS_VARIABLE = 'LLM_GATE_READS';

const INSTALLED = /[\\/](node_modules|site-packages|dist-packages)[\\/]/;

/** The real paths that were noted in `log`, apart from those of installed packages. */
export async function filesRead(log: string): Promise<string[]> {
  const paths = (await readFile(log, 'utf8').catch(() => '')).split(/\r?\n/);
  return [...new Set(paths)].filter((path) => path !== '' && !INSTALLED.test(path));
}
