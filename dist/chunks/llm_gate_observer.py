"""Tells the parent of each request that the user's code makes to a model. It only passes bytes on."""

from __future__ import annotations

import asyncio
import base64
import contextlib
import contextvars
import functools
import itertools
import os
import re
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import TypedDict, TypeVar
from urllib.parse import urlsplit

T = TypeVar("T")


class Watch(TypedDict):
    paths: dict[str, str]
    steers: bool
    standIn: str


class Reply(TypedDict):
    status: int
    type: str
    base64: str


class Steering(TypedDict, total=False):
    exchange: int
    reply: Reply
    path: str
    body: str


@dataclass
class Call:
    """A call of the user's function that is under way."""

    id: int
    watch: Watch | None
    tell: Callable[[dict[str, object]], None]
    start: float = field(default_factory=time.perf_counter)
    open: dict[int, Exchange] = field(default_factory=dict)

    def ms(self) -> float:
        return (time.perf_counter() - self.start) * 1000

    def say(self, seen: str, **more: object) -> None:
        self.tell({"id": self.id, "seen": seen, **more})


# The id of the request that the running code belongs to.
current_call: contextvars.ContextVar[int | None] = contextvars.ContextVar("llm_gate_call", default=None)
running: dict[int | None, Call] = {}
waiting: dict[int, Future[Steering]] = {}
numbers = itertools.count(1)
OWN_PROCESS = os.getpid()


class Exchange:
    """One request to a model. A client's hook adds the reply's bytes to `chunks` as the user's code reads them."""

    def __init__(self, call: Call, url: str, body: bytes, headers: Mapping[str, str], watch: Watch) -> None:
        self.call, self.url, self.number = call, url, next(numbers)
        self.chunks: list[bytes] = []
        self.head: dict[str, object] = {}
        self.steering: Future[Steering] = Future()
        # A task that is cancelled while it waits must not take the future with it.
        self.steering.set_running_or_notify_cancel()
        waits = watch["steers"]
        if waits:
            waiting[self.number] = self.steering
        else:
            self.steering.set_result({})
        self.sent_ms = call.ms()
        call.open[self.number] = self
        address = urlsplit(url)._replace(query="", fragment="").geturl()
        stand_in = re.search(watch["standIn"] + r"(\w+)", " ".join([url, *headers.values()]))
        told = {
            "url": address,
            "body": body.decode(errors="replace"),
            "waits": waits,
            "isSigned": "AWS4-" in headers.get("authorization", ""),
            "lacks": stand_in[1] if stand_in else "",
        }
        call.say("request", exchange=self.number, ms=self.sent_ms, **told)

    def wait(self) -> Steering:
        steering = self.steering.result()
        self.sent_ms = self.call.ms()
        if "reply" in steering:
            self.call.open.pop(self.number, None)
        return steering

    async def wait_async(self) -> Steering:
        if not self.steering.done():
            with self.ended_by_error():
                await asyncio.wrap_future(self.steering)
        return self.wait()

    def changed_url(self, steering: Steering) -> str:
        return urlsplit(self.url)._replace(path=steering["path"]).geturl()

    def answered(self, status: int, headers: Mapping[str, str], tap: Callable[[], None], is_decoded: bool) -> None:
        """The body of an error is kept only for a 429, where it says whether waiting will help."""
        limits = {
            name.lower(): value for name, value in headers.items() if re.search("(?i)^retry-after|ratelimit", name)
        }
        self.head = {"status": status, "type": headers.get("content-type", ""), "limits": limits}
        if not is_decoded:
            self.head["encoding"] = headers.get("content-encoding", "")
        if status == 429:
            # The user's code may try again and leave this reply unread.
            self.head["ms"] = self.call.ms()
        elif status >= 300:
            return self.end()
        try:
            tap()
        except Exception:
            self.call.say("fault")
            self.end()

    @contextlib.contextmanager
    def ended_by_error(self) -> Iterator[None]:
        try:
            yield
        except GeneratorExit:
            self.end()
            raise
        except BaseException as error:
            self.end(type(error).__name__)
            raise

    def end(self, error: str | None = None) -> None:
        if not self.call.open.pop(self.number, None):
            return
        told = {"sentMs": self.sent_ms, "ms": self.call.ms(), **self.head, **({"error": error} if error else {})}
        self.call.say("end", exchange=self.number, base64=base64.b64encode(b"".join(self.chunks)).decode(), **told)


def begin(
    method: str, describe: Callable[[], tuple[str, Mapping[str, object]]], body: Callable[[], bytes]
) -> Exchange | None:
    """Starts to watch a request, if it is one to a model. Nothing that goes wrong here may reach the user's code."""
    own = running.get(current_call.get())
    # A queue or a thread that an earlier call started may do the work of any call that runs now.
    calls = [call for call in ([own] if own else list(running.values())) if call.watch]
    if not calls or not calls[0].watch or method.upper() != "POST":
        return None
    paths, problem = calls[0].watch["paths"], "stray" if len(calls) > 1 else "fault"
    with contextlib.suppress(Exception):
        url, headers = describe()
        is_of_models = re.search(paths["ofModels"], urlsplit(url).path)
        if not is_of_models and not re.search(paths["other"], urlsplit(url).path):
            return None
        named = {str(name).lower(): str(value) for name, value in headers.items()}
        if "form" in named.get("content-type", ""):
            return None
        content = body()
        if not is_of_models and b'"model"' not in content:
            return None
        # A forked process would never hear its steering.
        if len(calls) == 1 and os.getpid() == OWN_PROCESS:
            return Exchange(calls[0], url, content, named, calls[0].watch)
    for call in calls:
        call.say(problem)
    return None


def finish(call_id: int) -> None:
    call = running.pop(call_id, None)
    for exchange in list(call.open.values()) if call else []:
        exchange.end()


def steer(steering: Steering) -> None:
    waiting.pop(steering["exchange"]).set_result(steering)


def carry_call_into_threads() -> None:
    """A thread starts with an empty context. Only our own variable is carried over, and none of the user's."""
    start, submit = threading.Thread.start, ThreadPoolExecutor.submit

    def carried(work: Callable[[], T]) -> Callable[[], T]:
        call_id = current_call.get()

        def run() -> T:
            current_call.set(call_id)
            return work()

        return run

    def start_in_call(self: threading.Thread) -> None:
        if current_call.get() is not None:
            vars(self)["run"] = carried(self.run)
        start(self)

    def submit_in_call(
        self: ThreadPoolExecutor, work: Callable[..., T], /, *args: object, **named: object
    ) -> Future[T]:
        return submit(self, carried(functools.partial(work, *args, **named)))

    replace(threading.Thread, "start", start_in_call)
    replace(ThreadPoolExecutor, "submit", submit_in_call)


def replace(owner: object, name: str, function: Callable[..., object]) -> None:
    setattr(owner, name, functools.wraps(getattr(owner, name))(function))
