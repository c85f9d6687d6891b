"""The program of a Python worker. It speaks ../protocol.ts in lines of JSON, and needs only the standard library."""

from __future__ import annotations

import asyncio
import atexit
import contextlib
import contextvars
import dataclasses
import importlib
import importlib.util
import inspect
import json
import math
import os
import sys
import threading
import time
import traceback
from collections import deque
from collections.abc import Awaitable, Callable, Mapping, Set
from concurrent.futures import Future
from datetime import timedelta
from decimal import Decimal
from enum import Enum
from pathlib import Path, PurePath
from types import ModuleType
from typing import TextIO, TypedDict
from uuid import UUID

# multiprocessing imports this file again in the processes that it starts, where its folder is not on the path.
if __name__ == "__main__":
    import llm_gate_clients as clients
    import llm_gate_observer as observer

PROJECT_MARKS = ("pyproject.toml", "setup.py", "setup.cfg", "requirements.txt", ".git")
# How long tasks that are under way may take once the worker is to stop, and then a call or a thread that goes on.
DRAIN_SECONDS = 0.5
EXIT_SECONDS = 1.0

own_folders: list[str] = []


class Request(TypedDict, total=False):
    id: int
    action: str
    key: int
    file: str
    name: str
    source: str
    setup: list[object]
    member: str
    args: list[object]
    observes: bool
    watch: observer.Watch


def import_file(path: Path, started_in: Path) -> ModuleType:
    if not path.is_file():
        raise FileNotFoundError("there is no such file")
    root, parts = path.parent, [path.stem]
    while (root / "__init__.py").is_file():
        root, parts = root.parent, [root.name, *parts]
    folders = [root, Path.cwd(), path.parent]
    for folder in path.parents:
        if folder == started_in or any((folder / mark).exists() for mark in PROJECT_MARKS):
            folders += [folder, folder / "src"]
        if (folder / ".git").exists():
            break
    added = [folder for folder in dict.fromkeys(map(str, folders)) if folder not in own_folders]
    own_folders.extend(added)
    sys.path[:0] = added
    if len(parts) > 1:
        return importlib.import_module(".".join(parts))
    if getattr(sys.modules.get(path.stem), "__file__", None) == str(path):
        return sys.modules[path.stem]
    # By its path, since a library may have the same name.
    spec = importlib.util.spec_from_file_location(path.stem, path)
    if not spec or not spec.loader:
        raise ImportError("it is not a Python file")
    module = importlib.util.module_from_spec(spec)
    sys.modules.setdefault(path.stem, module)
    try:
        spec.loader.exec_module(module)
    except BaseException:
        if sys.modules.get(path.stem) is module:
            del sys.modules[path.stem]
        raise
    return module


def plain(value: object, is_lenient: bool) -> object:
    """The value as JSON has it. If lenient, any other object gives its attributes or its description."""
    if isinstance(value, Enum):
        return plain(value.value, is_lenient)
    if isinstance(value, float) and is_lenient and not math.isfinite(value):
        return None
    if value is None or isinstance(value, (str, int, float)):
        return value
    if isinstance(value, Decimal):
        return float(value) if value.is_finite() and Decimal(repr(float(value))) == value else str(value)
    if isinstance(value, (UUID, PurePath)):
        return str(value)
    if isinstance(value, timedelta):
        return value.total_seconds()
    if isinstance(value, Mapping):
        keys = (plain(key, is_lenient) for key in value)
        names = (key if isinstance(key, str) else json.dumps(key) for key in keys)
        return {name: plain(part, is_lenient) for name, part in zip(names, value.values())}
    if isinstance(value, (list, tuple, deque, Set)):
        return [plain(part, is_lenient) for part in value]
    if dataclasses.is_dataclass(value):
        return {field.name: plain(getattr(value, field.name), is_lenient) for field in dataclasses.fields(value)}
    # Pydantic 2, NumPy, dates, Pydantic 1, and Pydantic's addresses.
    for method in ("model_dump", "tolist", "isoformat", "dict", "unicode_string"):
        if callable(getattr(type(value), method, None)):
            return plain(getattr(value, method)(), is_lenient)
    if not is_lenient:
        raise TypeError(
            f"it returned a {type(value).__name__}, which is not JSON. Return text, a number, a list or a dict"
        )
    attributes = {name: part for name, part in getattr(value, "__dict__", {}).items() if not name.startswith("_")}
    return plain(attributes, is_lenient) if attributes else repr(value)


def describe(error: BaseException) -> str:
    # The group that a TaskGroup raises says only how many of its tasks failed.
    members = getattr(error, "exceptions", None)
    if isinstance(members, tuple) and members and isinstance(members[0], BaseException):
        return describe(members[0])
    frames = [
        (frame.filename, frame.lineno)
        for frame in traceback.extract_tb(error.__traceback__)
        if frame.filename.startswith(tuple(own_folders))
        and not frame.filename.startswith((os.path.dirname(os.__file__), os.path.dirname(__file__)))
        and "-packages" not in frame.filename
    ]
    if isinstance(error, SyntaxError) and error.filename:
        frames.append((error.filename, error.lineno))
    place = f" ({os.path.basename(frames[-1][0])}, line {frames[-1][1]})" if frames else ""
    summary = traceback.TracebackException(type(error), error, None)
    # Notes, such as the one that LangGraph adds, would come last in place of the message.
    vars(summary)["__notes__"] = None
    return list(summary.format_exception_only())[-1].strip() + place


class Worker:
    """Calls functions on the main thread and outside the event loop, so that they may run a loop of their own."""

    def __init__(self, replies: TextIO, started_in: Path) -> None:
        self.replies = replies
        # The collector may close a reply, and so tell of it, while its thread is telling of another.
        self.writing = threading.RLock()
        self.started_in = started_in
        self.loaded: dict[int, object] = {}
        self.tasks: set[asyncio.Task[None]] = set()
        self.idle_ms = 0.0
        self.current_loop: asyncio.AbstractEventLoop | None = None

    def loop(self) -> asyncio.AbstractEventLoop:
        """One for all calls, since an async client stays bound to its first. The user's code may close or unset it."""
        if not self.current_loop or self.current_loop.is_closed():
            self.current_loop = asyncio.new_event_loop()
            # asyncio has no public way to tell how long a loop was idle. Another kind of loop counts as busy.
            selector = getattr(self.current_loop, "_selector", None)
            if selector:
                selector.select = self.counted_as_idle(selector.select)
        asyncio.set_event_loop(self.current_loop)
        return self.current_loop

    def counted_as_idle(self, select: Callable[[float | None], object]) -> Callable[[float | None], object]:
        def timed(timeout: float | None = None) -> object:
            start = time.perf_counter()
            events = select(timeout)
            self.idle_ms += (time.perf_counter() - start) * 1000
            return events

        return timed

    def run_until(self, arrival: Future[Request | None]) -> Request | None:
        while not arrival.done():
            # The user's code may stop the loop, or exit from a task of its own.
            with contextlib.suppress(RuntimeError, SystemExit):
                loop = self.loop()
                loop.run_until_complete(asyncio.wrap_future(arrival, loop=loop))
        return arrival.result()

    def handle(self, request: Request) -> None:
        self.loop()
        try:
            if request["action"] == "ping":
                self.succeed(request, self.idle_ms, ms=0)
            elif request["action"] == "load":
                self.load(request)
            else:
                contextvars.copy_context().run(self.call, request)
        except BaseException as error:
            self.reply(request, fault="threw", error=describe(error))

    def load(self, request: Request) -> None:
        if request.get("observes"):
            clients.install()
        found: object
        if "source" in request:
            found = ModuleType("inline")
            exec(compile(request["source"], "<inline>", "exec"), vars(found))
        else:
            found = import_file(Path(request["file"]), self.started_in)
        if "name" in request:
            for part in request["name"].split("."):
                found = getattr(found, part, None)
            if not callable(found):
                return self.reply(request, fault="absent", error=f"it has no function named {request['name']}")
            found = found(*request["setup"]) if "setup" in request else found
        self.loaded[request["key"]] = found
        self.succeed(request, callable(found) and inspect.iscoroutinefunction(inspect.unwrap(found)), ms=0)

    def call(self, request: Request) -> None:
        observer.current_call.set(request["id"])
        observer.running[request["id"]] = observer.Call(request["id"], request.get("watch"), self.tell)
        found = self.loaded[request["key"]]
        if "member" in request:
            found = getattr(found, request["member"], None)
        if request["action"] == "call" and not callable(found):
            return self.reply(request, fault="absent", error=f"it has no function named {request['member']}")
        start = time.perf_counter()
        value = found(*request.get("args", [])) if callable(found) else found
        ms = (time.perf_counter() - start) * 1000
        if not inspect.isawaitable(value):
            return self.succeed(request, value, ms=ms)
        task = self.loop().create_task(self.finish(request, value, ms))
        # The loop holds a task only weakly.
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)

    async def finish(self, request: Request, pending: Awaitable[object], ms_so_far: float) -> None:
        start, idle_before = time.perf_counter(), self.idle_ms
        try:
            value = await pending
            ms = ms_so_far + (time.perf_counter() - start) * 1000
            self.succeed(request, value, ms=ms, busyMs=ms - (self.idle_ms - idle_before))
        except BaseException as error:
            self.reply(request, fault="threw", error=describe(error))

    def succeed(self, request: Request, value: object, **times: float) -> None:
        data = plain(value, is_lenient=request["action"] == "read")
        self.reply(request, **times, **({} if value is None else {"json": json.dumps(data, allow_nan=False)}))

    def reply(self, request: Request, **result: object) -> None:
        observer.finish(request["id"])
        self.tell({"id": request["id"], **result})

    def tell(self, message: dict[str, object]) -> None:
        line = json.dumps(message) + "\n"
        # The parent may be gone.
        with self.writing, contextlib.suppress(OSError):
            self.replies.write(line)
            self.replies.flush()


def read_requests(lines: TextIO, arrivals: deque[Future[Request | None]]) -> None:
    """Runs on a thread. The last of `arrivals` is always the one that is yet to come."""
    for line in lines:
        message = json.loads(line)
        # The main thread may be the one that waits for it.
        if message["action"] == "steer":
            observer.steer(message)
            continue
        arrival = arrivals[-1]
        arrivals.append(Future())
        arrival.set_result(message)
    is_exiting = threading.Event()
    atexit.register(is_exiting.set)
    arrivals[-1].set_result(None)
    # Python would run no exit handler while a call hangs, or a thread of the user's goes on.
    if not is_exiting.wait(EXIT_SECONDS):
        atexit._run_exitfuncs()
        os._exit(0)


def note_files_read(log: str) -> None:
    """See ../reads.ts. A module may be read from its compiled copy, which stands for its source."""
    notes = os.open(log, os.O_WRONLY | os.O_APPEND | os.O_CREAT)
    noted: set[str] = set()

    def audit(event: str, args: tuple[object, ...]) -> None:
        if event != "open" or not isinstance(args[0], (str, PurePath)) or (path := str(args[0])) in noted:
            return
        if isinstance(args[2], int) and args[2] & (os.O_WRONLY | os.O_RDWR):
            return
        noted.add(path)
        with contextlib.suppress(ValueError, OSError):
            source = importlib.util.source_from_cache(path) if path.endswith(".pyc") else path
            os.write(notes, os.fsencode(os.path.realpath(source) + "\n"))

    sys.addaudithook(audit)


def main() -> None:
    # The protocol keeps the pipes to itself, so that printing and reading from the user's code do no harm.
    lines = os.fdopen(os.dup(0), "r", encoding="utf-8")
    worker = Worker(os.fdopen(os.dup(1), "w", encoding="utf-8"), started_in=Path(sys.argv.pop()))
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.path[:] = [os.getcwd(), *(folder for folder in sys.path if folder != os.path.dirname(__file__))]
    if log := os.environ.get("LLM_GATE_READS"):
        note_files_read(log)

    arrivals: deque[Future[Request | None]] = deque([Future()])
    threading.Thread(target=read_requests, args=(lines, arrivals), daemon=True).start()
    while request := worker.run_until(arrivals[0]):
        arrivals.popleft()
        worker.handle(request)
    if tasks := asyncio.all_tasks(worker.loop()):
        worker.loop().run_until_complete(asyncio.wait(tasks, timeout=DRAIN_SECONDS))


if __name__ == "__main__":
    main()
