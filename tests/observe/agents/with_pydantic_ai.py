from pydantic_ai import Agent
from shop import MODEL, PROMPT, TOOLS, is_streamed

agent = Agent(f"openai:{MODEL}", instructions=PROMPT, tools=list(TOOLS.values()))


async def answer(case):
    if not is_streamed(case):
        return (await agent.run(case["prompt"])).output
    async with agent.run_stream(case["prompt"]) as result:
        return await result.get_output()
