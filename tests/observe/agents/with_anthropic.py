from anthropic import AsyncAnthropic
from shop import MODEL, PROMPT, SCHEMA, TOOLS, is_streamed

client = AsyncAnthropic()


async def answer(case):
    messages = [{"role": "user", "content": case["prompt"]}]
    tools = [{"name": name, "input_schema": SCHEMA} for name in TOOLS]
    while True:
        request = {"model": MODEL, "max_tokens": 200, "system": PROMPT, "messages": messages, "tools": tools}
        if is_streamed(case):
            async with client.messages.stream(**request) as stream:
                reply = await stream.get_final_message()
        else:
            reply = await client.messages.create(**request)
        [block] = reply.content
        if block.type == "text":
            return block.text
        result = {"type": "tool_result", "tool_use_id": block.id, "content": TOOLS[block.name](**block.input)}
        messages += [{"role": "assistant", "content": reply.content}, {"role": "user", "content": [result]}]
