from agents import Agent, Runner, function_tool
from shop import MODEL, PROMPT, TOOLS, is_streamed

agent = Agent(name="Support", instructions=PROMPT, model=MODEL, tools=[function_tool(tool) for tool in TOOLS.values()])


async def answer(case):
    if not is_streamed(case):
        return (await Runner.run(agent, case["prompt"])).final_output
    result = Runner.run_streamed(agent, case["prompt"])
    async for _ in result.stream_events():
        pass
    return result.final_output
