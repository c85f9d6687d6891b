const e=require("./errors-DBqfNRGQ.cjs");let t=require("node:path"),n=require("node:readline"),r=require("node:url");const i=require("./values-DIkkwXZV.cjs"),a=require("./child-BkBkOe1e.cjs"),o=require("./code-DafFZKWe.cjs"),s=`
process.execArgv = [];
const url = process.argv.pop();
let loading;
let episodes = 0;

function reset() {
  if (++episodes === 1) require('node:module').register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(`
export async function resolve(specifier, context, next) {
  const found = await next(specifier, context);
  const mark = /[?]episode=[0-9]+$/.exec(context.parentURL ?? '');
  const isOwn = found.url.startsWith('file:') && !found.url.includes('/node_modules/');
  return mark && isOwn ? { ...found, url: found.url + mark[0] } : found;
}`)}`)});
  for (const file of Object.keys(require.cache)) if (!file.includes('node_modules')) delete require.cache[file];
  loading = import(url + '?episode=' + episodes);
}

function member(module, name) {
  if (name === 'default') return module.default?.default ?? module.default;
  const owner = [module, module.default].find((one) => one && Object.hasOwn(one, name));
  return typeof owner?.[name] === 'function' ? owner[name].bind(owner) : owner?.[name];
}

async function answer({ action, name, input }) {
  if (action === 'reset') reset();
  const module = await (loading ??= import(url));
  const found = action === 'state' ? member(module, 'state') : name && member(module, name);
  if (name && typeof found !== 'function') {
    return { absent: true, error: name === 'default' ? 'its default export is not a function' : 'it exports no function named ' + name };
  }
  const start = performance.now();
  const value = action === 'load' ? undefined : typeof found === 'function' ? await found(input) : found;
  const plain = (_, part) => (part instanceof Map ? Object.fromEntries(part) : part instanceof Set ? [...part] : part);
  return { ms: performance.now() - start, json: JSON.stringify(value, plain) };
}

const describe = (error) =>
  typeof error === 'string' ? error : String(error?.message ?? require('node:util').inspect(error, { breakLength: Infinity }));

process.on('disconnect', () => process.exit());
process.on('message', async (request) => {
  process.send({ id: request.id, ...(await answer(request).catch((error) => ({ error: describe(error) }))) });
});`,c=String.raw`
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
`,l={javascript(e,t,n){let i=a.n(process.execPath,[`-e`,s,(0,r.pathToFileURL)(e).href],t,{stdio:[`ignore`,`ignore`,`pipe`,`ipc`]});return i.on(`message`,n),{child:i,send:e=>i.send(e),remedy:``}},python(t,r,s){let l=a.n(o.n(r),[`-B`,`-X`,`utf8`,`-c`,c,t],r,{});return l.stdout&&(0,n.createInterface)(l.stdout).on(`line`,t=>s(e.o(i.i(t)))),l.stdin?.on(`error`,()=>{}),{child:l,send:e=>l.stdin?.write(`${JSON.stringify(e)}
`),remedy:`. Install Python 3, or name it in LLM_GATE_PYTHON`}}};function u({language:e,file:n,name:r=`default`},i){let o,s=()=>{let r=new Map,{child:s,send:c,remedy:u}=l[e]((0,t.resolve)(i.folder??`.`,n),i,e=>m(e?.id,e)),d=a.t(s),f=0,p=()=>{o?.child===s&&(o=void 0)},m=(e,t)=>{r.get(e)?.(t),r.delete(e),o?.child!==s&&r.size===0&&a.r(s)},h=e=>{p();for(let t of r.keys())m(t,{error:e,lost:!0})};s.on(`error`,({message:e})=>h(e+u)),s.on(`close`,(e,t)=>h(`its process ended with ${t??`code ${e}`}${d()}`));for(let e of[s,s.channel,...s.stdio])e?.unref();return{child:s,ask:(e,t)=>new Promise(n=>{let i=++f;r.set(i,n),t.addEventListener(`abort`,()=>{p(),m(i,{error:`it was stopped`,lost:!0})}),c({id:i,...e})})}},c=(e,t)=>(o??=s()).ask(e,t);return{ask:c,call:(e,t)=>c({action:`call`,name:r,input:e},t),load:e=>c({action:`load`,name:r},e).then(e=>`error`in e?e.error:void 0),close:()=>o&&a.r(o.child)}}function d(e,t){let n=new Set,r=[];return{take(){let i=r.pop()??u(e,t);return n.add(i),i},giveBack:e=>void r.push(e),close(){for(let e of n)e.close()}}}async function f(e,t){let n=new AbortController,r=setTimeout(()=>n.abort(),e),i=await t(n.signal).finally(()=>clearTimeout(r));return n.signal.aborted?{error:`It did not finish within ${e/1e3} s.`,lost:!0}:i}function p({json:t},n){return t===void 0?void 0:e.l(JSON.parse(t),n)}Object.defineProperty(exports,"a",{enumerable:!0,get:function(){return u}}),Object.defineProperty(exports,"i",{enumerable:!0,get:function(){return p}}),Object.defineProperty(exports,"n",{enumerable:!0,get:function(){return f}}),Object.defineProperty(exports,"r",{enumerable:!0,get:function(){return d}}),Object.defineProperty(exports,"t",{enumerable:!0,get:function(){return 6e4}});