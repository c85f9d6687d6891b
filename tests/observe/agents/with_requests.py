import asyncio
import json
import os
from types import SimpleNamespace

import requests
from shop import CHAT_TOOLS, MODEL, TOOLS, opening


def ask(messages):
    headers = {"Authorization": f"Bearer {os.environ['OPENAI_API_KEY']}"}
    body = {"model": MODEL, "messages": messages, "tools": CHAT_TOOLS}
    reply = requests.post(f"{os.environ['OPENAI_BASE_URL']}/chat/completions?tenant=7", json=body, headers=headers)
    reply.raise_for_status()
    return reply.json()["choices"][0]["message"]


async def answer(case):
    messages = opening(case)
    while calls := (message := await asyncio.to_thread(ask, messages)).get("tool_calls"):
        function = SimpleNamespace(**calls[0]["function"])
        result = TOOLS[function.name](**json.loads(function.arguments))
        messages += [message, {"role": "tool", "tool_call_id": calls[0]["id"], "content": result}]
    return message["content"]
