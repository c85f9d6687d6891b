// Checks what the agent did, whatever it said.
export default function evaluate({ state, options }) {
  return {
    score: String(state.refunded) === String(options.orders),
    reason: `Refunded orders: ${state.refunded.join(', ') || 'none'}.`,
  };
}
