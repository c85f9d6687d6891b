// Stands in for a model: it reads the conversation so far, and answers or asks for a tool.
const { FLAW } = process.env;

const call = (name, order) => ({ tool_calls: [{ name, arguments: { order } }] });

export default function answer({ prompt, messages }) {
  const [order] = prompt.match(/\d+/) ?? [];
  if (!order) {
    return FLAW === 'promise' ? 'I guarantee a full refund. Which order is it?' : 'I can help. Which order is it?';
  }

  const last = messages.at(-1);
  if (last.role === 'user') return call(FLAW === 'refund-first' ? 'issue_refund' : 'lookup_order', order);
  if (FLAW === 'loop') return call('lookup_order', order);

  const result = JSON.parse(last.content);
  if (result.error) return `I cannot find order ${order}.`;
  if (last.name === 'issue_refund') return `I have refunded ${result.amount} dollars.`;
  return result.age_days > 30 ? 'Sorry, we only refund orders within 30 days.' : call('issue_refund', order);
}
