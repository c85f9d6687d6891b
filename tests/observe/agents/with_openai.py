import asyncio
import json
import os

from openai import AsyncOpenAI, AzureOpenAI
from shop import CHAT_TOOLS, MODEL, TOOLS, is_streamed, opening

client = AsyncOpenAI()
azure = AzureOpenAI(azure_endpoint=os.environ["VENDOR"], api_key=os.environ["OPENAI_API_KEY"], api_version="2024-10-21")


async def loop(case, ask):
    messages = opening(case)
    while calls := (message := await ask(messages)).tool_calls:
        messages.append({"role": "assistant", "tool_calls": [call.model_dump(exclude_none=True) for call in calls]})
        for call in calls:
            result = TOOLS[call.function.name](**json.loads(call.function.arguments))
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
    return message.content


async def answer(case):
    async def ask(messages):
        request = {"model": MODEL, "messages": messages, "tools": CHAT_TOOLS}
        if not is_streamed(case):
            return (await client.chat.completions.create(**request)).choices[0].message
        stream = await client.chat.completions.create(**request, stream=True, stream_options={"include_usage": True})
        deltas = [chunk.choices[0].delta async for chunk in stream if chunk.choices]
        deltas[0].content = "".join(delta.content or "" for delta in deltas)
        return deltas[0]

    return await loop(case, ask)


async def in_threads(case):
    """A blocking client on a pool's threads, which do not copy the context."""

    def ask(messages):
        return azure.chat.completions.create(model=MODEL, messages=messages, tools=CHAT_TOOLS).choices[0].message

    return await loop(case, lambda messages: asyncio.get_running_loop().run_in_executor(None, ask, messages))
