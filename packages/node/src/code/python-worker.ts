/** The whole program of a Python worker. It needs only the standard library, and its argument is the module's path. */
export const PYTHON_WORKER = String.raw`
from __future__ import annotations
import functools, importlib, importlib.util, json, os, sys, time, traceback
from types import ModuleType

# The protocol keeps the pipes to itself, so that printing and reading from the user's code do no harm.
requests = os.fdopen(os.dup(0), "r", encoding="utf-8")
replies = os.fdopen(os.dup(1), "w", encoding="utf-8")
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
os.dup2(2, 1)

path: str = sys.argv.pop()
root, parts = os.path.dirname(path), [os.path.splitext(os.path.basename(path))[0]]
while os.path.isfile(os.path.join(root, "__init__.py")):
    root, package = os.path.split(root)
    parts.insert(0, package)
sys.path[:1] = [root, os.getcwd(), os.path.dirname(path)]
module: ModuleType | None = None
loop = None


def load() -> ModuleType:
    if not os.path.isfile(path):
        raise FileNotFoundError("there is no such file")
    if len(parts) > 1:
        return importlib.import_module(".".join(parts))
    spec = importlib.util.spec_from_file_location(parts[0], path)
    loaded = importlib.util.module_from_spec(spec)
    sys.modules.setdefault(parts[0], loaded)
    spec.loader.exec_module(loaded)
    return loaded


def is_own(file: str) -> bool:
    return file.startswith((root, os.getcwd())) and "-packages" not in file and not file.startswith(os.path.dirname(os.__file__))


def forget_own_modules() -> None:
    for name, loaded in list(sys.modules.items()):
        if is_own(getattr(loaded, "__dict__", {}).get("__file__") or ""):
            del sys.modules[name]


def awaited(value: object) -> object:
    global loop
    if not hasattr(type(value), "__await__"):
        return value
    import asyncio
    # One loop for all calls, since an async client stays bound to the loop that it first ran on.
    loop = loop or asyncio.new_event_loop()
    asyncio.set_event_loop(loop)
    return loop.run_until_complete(value)


def plain(value: object) -> object:
    for method in ("model_dump", "tolist", "isoformat"):
        if hasattr(value, method):
            return getattr(value, method)()
    if isinstance(value, (set, frozenset)):
        return list(value)
    if hasattr(value, "__dataclass_fields__"):
        return vars(value)
    raise TypeError(f"it returned a {type(value).__name__}, which is not JSON. Return text, a number, a list or a dict")


@functools.lru_cache(256)
def module_of(source: str) -> ModuleType:
    inline = ModuleType("inline")
    exec(compile(source, "<inline>", "exec"), vars(inline))
    return inline


def answer(action: str, name: str | None, given: object, source: str | None) -> dict[str, object]:
    global module
    if action == "reset":
        forget_own_modules()
        module = None
    found = module_of(source) if source else (module := module or load())
    for part in ("state" if action == "state" else name or "").split("."):
        found = getattr(found, part, None)
    if name and not callable(found):
        return {"absent": True, "error": f"it has no function named {name}"}
    start = time.perf_counter()
    if action == "call":
        value = awaited(found(given))
    elif action == "apply":
        value = awaited(found(*given))
    else:
        value = awaited(found() if callable(found) else found) if action == "state" else None
    ms = (time.perf_counter() - start) * 1000
    return {"ms": ms} if value is None else {"ms": ms, "json": json.dumps(value, default=plain, allow_nan=False)}


def describe(error: BaseException) -> str:
    frames = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__) if is_own(frame.filename)]
    if isinstance(error, SyntaxError) and error.filename:
        frames.append((error.filename, error.lineno))
    place = f" ({os.path.basename(frames[-1][0])}, line {frames[-1][1]})" if frames else ""
    return traceback.format_exception_only(type(error), error)[-1].strip() + place


for line in requests:
    request = json.loads(line)
    try:
        reply = answer(request["action"], request.get("name"), request.get("input"), request.get("source"))
    except BaseException as error:
        reply = {"error": describe(error)}
    replies.write(json.dumps({"id": request["id"], **reply}) + "\n")
    replies.flush()
os._exit(0)
`;
