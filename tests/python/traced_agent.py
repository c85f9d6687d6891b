"""An agent on OpenTelemetry's own SDK. It answers the case on its standard input, or with `serve` each POST."""

import json
import os
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

import openai
from opentelemetry import propagate, trace
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.instrumentation.openai_v2 import OpenAIInstrumentor
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor

provider = TracerProvider()
provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
trace.set_tracer_provider(provider)
OpenAIInstrumentor().instrument()
tracer = trace.get_tracer("agent")
client = openai.OpenAI(max_retries=0)


def answer(question: str, model: str, carrier: dict[str, str]) -> str:
    messages: list[Any] = [{"role": "user", "content": question}]
    with tracer.start_as_current_span("answer", propagate.extract(carrier)):
        while True:
            reply = client.chat.completions.create(model=model, messages=messages).choices[0].message
            if not reply.tool_calls:
                return reply.content or ""
            messages.append(reply)
            for call in reply.tool_calls:
                attributes = {"gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": call.function.name}
                with tracer.start_as_current_span(f"execute_tool {call.function.name}", attributes=attributes):
                    messages.append({"role": "tool", "tool_call_id": call.id, "content": "ok"})


def answer_case(case: dict[str, str]) -> str:
    return answer(case["prompt"], "gpt-4o-mini", case)


class Handler(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        case = json.loads(self.rfile.read(int(self.headers["content-length"])))
        text = answer(case["prompt"], self.path[1:], {"traceparent": self.headers["traceparent"]})
        self.send_response(200)
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_: object) -> None:
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 32


if __name__ == "__main__" and sys.argv[1] == "serve":
    server = Server(("127.0.0.1", 0), Handler)
    os.write(1, str(server.server_port).encode())
    server.serve_forever()
elif __name__ == "__main__":
    # Like most programs, it does not read TRACEPARENT.
    print(answer(json.load(sys.stdin)["prompt"], sys.argv[1], {}))
