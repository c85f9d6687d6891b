import litellm
from shop import CHAT_TOOLS, MODEL, is_streamed
from with_openai import loop


async def answer(case):
    async def ask(messages):
        request = {"model": MODEL, "messages": messages, "tools": CHAT_TOOLS}
        if not is_streamed(case):
            return (await litellm.acompletion(**request)).choices[0].message
        stream = await litellm.acompletion(**request, stream=True, stream_options={"include_usage": True})
        return litellm.stream_chunk_builder([chunk async for chunk in stream]).choices[0].message

    return await loop(case, ask)
