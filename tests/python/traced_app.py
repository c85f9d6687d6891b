"""Asks each question in its arguments, traced by OpenTelemetry's own SDK. The environment says where to send what."""

import contextlib
import sys

import openai
from opentelemetry import trace
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.instrumentation.openai_v2 import OpenAIInstrumentor
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor

provider = TracerProvider()
provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
trace.set_tracer_provider(provider)
OpenAIInstrumentor().instrument()
client = openai.OpenAI(max_retries=0)


def ask(question: str) -> None:
    request = {"model": "gpt-4o-mini", "messages": [{"role": "user", "content": question}]}
    if "stream" in question:
        list(client.chat.completions.create(**request, stream=True, stream_options={"include_usage": True}))
    else:
        client.chat.completions.create(**request)


for question in sys.argv[1:]:
    with trace.get_tracer("app").start_as_current_span("answer"), contextlib.suppress(openai.APIStatusError):
        ask(question)
provider.shutdown()
