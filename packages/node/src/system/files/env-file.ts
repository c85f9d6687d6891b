import { readText } from './read-text.ts';

const MAX_MEGABYTES = 1;

/** The variables of a file of `NAME=value` lines. */
export async function readEnvFile(file: string): Promise<Record<string, string>> {
  const text = await readText(file, MAX_MEGABYTES);
  return (await import('dotenv')).default.parse(text);
}
