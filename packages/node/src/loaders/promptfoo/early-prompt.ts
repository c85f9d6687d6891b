import type { Fields } from '@llm-gate/core/base';
import { type Attachment, filesIn, type Message, withFiles } from '@llm-gate/core/trace';
import { openPart, withFilesOpened } from './media.ts';
import { messagesOfPrompt } from './providers/chat.ts';
import type { ProviderEntry } from './providers/provider.ts';
import { fillTestPrompt } from './questions.ts';
import type { Prompt } from './reading/prompts.ts';
import type { Reader } from './reading/reader.ts';
import type { Test } from './reading/tests.ts';
import { hasTags, parsedJson } from './templates.ts';

/** What is known of a test's variables before any call. */
interface Known {
  vars: Fields;
  /** Code or an earlier answer may yet change them. */
  isLate: boolean;
  files: Attachment[];
}

/** Fills in the prompt where that needs no code, so that a fault in it is found before any call. */
export async function fillEarly(
  reader: Reader,
  { prompt, test }: { prompt: Prompt; test: Test },
  targets: ProviderEntry[],
  known: Known,
): Promise<{ messages: Message[]; text?: string }> {
  const { runtime, problems } = reader;
  const { vars, isLate, files } = known;
  const vendors = test.providerOutput
    ? []
    : targets.flatMap(({ route }) => (route.kind === 'vendor' ? route.vendor : []));
  const isChat = vendors.length > 0;
  const google = vendors.find((vendor) => vendor === 'google');
  if (prompt.template === undefined) return { messages: withFiles([], files) };
  if (isLate) {
    const hasFileParts = isChat && (await checkParts(reader, prompt.template, test, vars));
    return { messages: withFiles([], hasFileParts || google || !isChat ? files : []) };
  }
  const { text, missing } = await fillTestPrompt(
    runtime,
    prompt.template,
    { _conversation: [], ...vars },
    test.options,
  );
  if (missing && !test.providerOutput)
    problems.warn(`The prompt uses ${missing}, which has no value in a test and prints nothing.`, test.source);
  const messages = isChat
    ? withFilesOpened(messagesOfPrompt(text, google), files)
    : withFiles([{ role: 'user', content: text }], files);
  return { messages, text };
}

/** Whatever the variables turn out to be, a list of messages keeps its parts. Gives whether any is for a file. */
async function checkParts({ runtime }: Reader, template: string, test: Test, vars: Fields): Promise<boolean> {
  const filled = await fillTestPrompt(runtime, template, { _conversation: [], ...vars }, test.options).catch(
    () => undefined,
  );
  // A variable that is still missing may leave the prompt unreadable.
  const sample = [filled?.text, template].find(
    (text) => text && (parsedJson(text) || (text.trim().startsWith('- role:') && text !== template)),
  );
  const references = sample ? filesIn(messagesOfPrompt(sample)) : [];
  for (const reference of references) {
    const { location } = reference;
    const isWritten = location !== '' && template.includes(location) && !hasTags(location);
    if (isWritten || (test.lacksVars && /^https?:/.test(location))) openPart(reference);
  }
  return references.length > 0;
}
