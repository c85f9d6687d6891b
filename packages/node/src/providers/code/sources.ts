import { resolve } from 'node:path';
import type { ModelConfig } from '@llm-gate/core/contract';
import { readText } from '../../system/files/read-text.ts';
import { codeAt } from '../../system/processes/code.ts';

/** The text of each file that a module or a command names, so that editing one retires its cached answers. */
export async function codeOf({ module, command = [] }: ModelConfig, folder = '.'): Promise<string[]> {
  const words = module ? [codeAt(module).file] : typeof command === 'string' ? command.split(/[\s"']+/) : command;
  // Most of a command's words are not text files.
  const files = await Promise.allSettled(words.map((word) => readText(resolve(folder, word), 1)));
  return files.flatMap((file) => (file.status === 'fulfilled' ? file.value : []));
}
