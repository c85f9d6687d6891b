// The agent's tools. Each conversation gets a fresh copy of this module.
const ORDERS = { 77: { amount: 42, age_days: 3 }, 12: { amount: 15, age_days: 90 } };

// Evaluators get this as `state` when the conversation ends.
export const state = { refunded: [] };

export function lookup_order({ order }) {
  if (!ORDERS[order]) throw new Error(`There is no order ${order}.`);
  return ORDERS[order];
}

export function issue_refund({ order }) {
  const { amount } = lookup_order({ order });
  state.refunded.push(order);
  return { amount };
}
