/** Cut off, it has no closing tag. */
const LEADING_BLOCKS = /^(?:\s*<think>[\s\S]*?(?:<\/think>\s*|$)|\s*\[THINK\][\s\S]*?(?:\[\/THINK\]\s*|$))+/;
const TAG = /<\/?think>\s*|\[\/?THINK\]\s*/;

/** The answer alone. Servers without a reasoning parser leave the model's reasoning before it. */
export function withoutReasoning(text: string): string {
  const tag = TAG.exec(text);
  if (!tag) return text;
  if (tag[0][1] !== '/') return text.replace(LEADING_BLOCKS, '');
  // Some chat templates write the opening tag themselves. A tag between quotes is one that the answer speaks of.
  const end = tag.index + tag[0].length;
  const mark = text[tag.index - 1] ?? '';
  return /[`"']/.test(mark) && text[end] === mark ? text : text.slice(end);
}
