"""The tools and settings that the agents share. None of them knows of llm-gate."""

import os

MODEL, PROMPT = os.environ["MODEL"], os.environ["PROMPT"]
SCHEMA = {"type": "object", "properties": {"order_id": {"type": "integer"}}, "required": ["order_id"]}


def lookup_order(order_id: int) -> str:
    """Finds an order."""
    return f"Order {order_id} has shipped"


def refund(order_id: int) -> str:
    """Refunds an order."""
    return f"Order {order_id} was refunded"


TOOLS = {"lookup_order": lookup_order, "refund": refund}
CHAT_TOOLS = [{"type": "function", "function": {"name": name, "parameters": SCHEMA}} for name in TOOLS]


def is_streamed(case):
    return int(case["case_id"].removeprefix("order-")) % 2 == 1


def opening(case):
    return [{"role": "system", "content": PROMPT}, {"role": "user", "content": case["prompt"]}]
