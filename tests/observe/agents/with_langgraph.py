from langchain_openai import ChatOpenAI
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition
from shop import MODEL, TOOLS, opening

model = ChatOpenAI(model=MODEL).bind_tools(list(TOOLS.values()))

graph = StateGraph(MessagesState)
graph.add_node("model", lambda state: {"messages": [model.invoke(state["messages"])]})
graph.add_node("tools", ToolNode(list(TOOLS.values())))
graph.add_edge(START, "model")
graph.add_conditional_edges("model", tools_condition)
graph.add_edge("tools", "model")
agent = graph.compile()


async def answer(case):
    return (await agent.ainvoke({"messages": opening(case)}))["messages"][-1].text
