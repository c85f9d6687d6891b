import os

from google import genai
from shop import MODEL, PROMPT, TOOLS, is_streamed

client = genai.Client(api_key=os.environ["OPENAI_API_KEY"], http_options={"base_url": os.environ["VENDOR"]})


async def answer(case):
    config = {"system_instruction": PROMPT, "tools": list(TOOLS.values())}
    chat = client.aio.chats.create(model=MODEL, config=config)
    if not is_streamed(case):
        return (await chat.send_message(case["prompt"])).text
    return "".join([chunk.text or "" async for chunk in await chat.send_message_stream(case["prompt"])])
