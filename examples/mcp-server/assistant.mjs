// Stands in for a model: it calls the tool whose description shares the most words with the question.
const wordsOf = (text) => text.toLowerCase().match(/[a-z]{4,}/g) ?? [];

export default function answer({ prompt, messages, tools }) {
  const last = messages.at(-1);
  if (last.role === 'tool') return last.is_error ? `Sorry. ${JSON.parse(last.content).error}` : last.content;

  const fit = ({ description }) => wordsOf(description).filter((word) => wordsOf(prompt).includes(word)).length;
  const [best] = tools.toSorted((a, b) => fit(b) - fit(a));
  return { tool_calls: [{ name: best.name, arguments: { order: prompt.match(/\d+/)[0] } }] };
}
