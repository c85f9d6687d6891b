import asyncio
import json
import os

import boto3
from shop import MODEL, PROMPT, SCHEMA, TOOLS, is_streamed

keys = {"aws_access_key_id": "AKIAFAKE", "aws_secret_access_key": "fake"}
client = boto3.client("bedrock-runtime", "us-east-1", endpoint_url=os.environ["VENDOR"], **keys)
tools = {"tools": [{"toolSpec": {"name": name, "inputSchema": {"json": SCHEMA}}} for name in TOOLS]}


def ask(case, messages):
    request = {"modelId": MODEL, "system": [{"text": PROMPT}], "messages": messages, "toolConfig": tools}
    if not is_streamed(case):
        return client.converse(**request)["output"]["message"]["content"][0]
    events = list(client.converse_stream(**request)["stream"])
    deltas = [event["contentBlockDelta"]["delta"] for event in events if "contentBlockDelta" in event]
    if "text" in deltas[0]:
        return {"text": "".join(delta["text"] for delta in deltas)}
    arguments = json.loads("".join(delta["toolUse"]["input"] for delta in deltas))
    return {"toolUse": {**events[1]["contentBlockStart"]["start"]["toolUse"], "input": arguments}}


async def answer(case):
    messages = [{"role": "user", "content": [{"text": case["prompt"]}]}]
    while use := (block := await asyncio.to_thread(ask, case, messages)).get("toolUse"):
        result = {"toolUseId": use["toolUseId"], "content": [{"text": TOOLS[use["name"]](**use["input"])}]}
        messages += [{"role": "assistant", "content": [block]}, {"role": "user", "content": [{"toolResult": result}]}]
    return block["text"]
