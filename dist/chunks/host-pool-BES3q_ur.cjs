const e=require("./maps-DCib790p.cjs"),t=require("./errors-DBqfNRGQ.cjs");let n=require("node:path"),r=require("node:readline"),i=require("node:url");const a=require("./values-Bu16lTGq.cjs"),o=require("./child-DD2r7PTj.cjs");let s=require("node:fs");function c(e,t,n){let[,r=e,i]=/^(.+\.\w+):([\p{L}_$][\p{L}\d_$.]*)$/u.exec(e)??[];return(n?n===`python`:r.endsWith(`.py`))?{language:`python`,file:r,name:i??t}:{language:`javascript`,file:r,name:i}}const l=process.platform===`win32`?(0,n.join)(`Scripts`,`python.exe`):(0,n.join)(`bin`,`python`);function u({env:e,folder:t=`.`}){let r=e.LLM_GATE_PYTHON;if(r)return/[\\/]/.test(r)?(0,n.resolve)(r):r;let i=e.VIRTUAL_ENV?[e.VIRTUAL_ENV]:[];for(let e=(0,n.resolve)(t);i.push((0,n.join)(e,`.venv`),(0,n.join)(e,`venv`)),!((0,s.existsSync)((0,n.join)(e,`.git`))||(0,n.dirname)(e)===e);e=(0,n.dirname)(e));return i.map(e=>(0,n.resolve)(e,l)).find(s.existsSync)??`python3`}const d=`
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
});`,f=String.raw`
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
`,p={javascript(e,t,n){let r=o.n(process.execPath,[`-e`,d,(0,i.pathToFileURL)(e).href],t,{stdio:[`ignore`,`ignore`,`pipe`,`ipc`]});return r.on(`message`,n),{child:r,send:e=>r.send(e),remedy:``}},python(e,n,i){let s=o.n(u(n),[`-B`,`-X`,`utf8`,`-c`,f,e],n,{});return s.stdout&&(0,r.createInterface)(s.stdout).on(`line`,e=>i(t.o(a.i(e)))),s.stdin?.on(`error`,()=>{}),{child:s,send:e=>s.stdin?.write(`${JSON.stringify(e)}
`),remedy:`. Install Python 3, or name it in LLM_GATE_PYTHON`}}};function m({language:e,file:t,name:r=`default`},i){let a,s,c=()=>{let r=new Map,{child:c,send:l,remedy:u}=p[e]((0,n.resolve)(i.folder??`.`,t),i,e=>h(e?.id,e)),d=o.t(c),f=0;s=void 0;let m=e=>{a?.child===c&&(a=void 0,s=e)},h=(e,t)=>{r.get(e)?.(t),r.delete(e),a?.child!==c&&r.size===0&&o.r(c)},g=e=>{m(e);for(let t of r.keys())h(t,{error:e,lost:!0})};c.on(`error`,({message:e})=>g(e+u)),c.on(`close`,(e,t)=>g(`its process ended with ${t??`code ${e}`}${d()}`));for(let e of[c,c.channel,...c.stdio])e?.unref();return{child:c,ask:(e,t)=>new Promise(n=>{let i=++f;r.set(i,n),t.addEventListener(`abort`,()=>{m(`it was stopped`),h(i,{error:`it was stopped`,lost:!0})}),l({id:i,...e})})}},l=(e,t)=>(a??=c()).ask(e,t);return{ask:l,call:(e,t)=>l({action:`call`,name:r,input:e},t),load:e=>l({action:`load`,name:r},e).then(e=>`error`in e?e.error:void 0),ending:()=>s,close:()=>a&&o.r(a.child)}}function h(t,n){let r=new Set,i=[],a=new Map;return{take(){let e=i.pop()??m(t,n);return r.add(e),e},takeAgain:t=>new Promise(n=>i.includes(t)?(i.splice(i.indexOf(t),1),n(t)):e.n(a,t,()=>[]).push(n)),giveBack(e){let t=a.get(e)?.shift();t?t(e):i.push(e)},close(){for(let e of r)e.close()}}}async function g(e,t){let n=new AbortController,r=setTimeout(()=>n.abort(),e),i=await t(n.signal).finally(()=>clearTimeout(r));return n.signal.aborted?{error:`It did not finish within ${e/1e3} s.`,lost:!0}:i}function _({json:e},n){return e===void 0?void 0:t.l(JSON.parse(e),n)}Object.defineProperty(exports,"a",{enumerable:!0,get:function(){return m}}),Object.defineProperty(exports,"i",{enumerable:!0,get:function(){return _}}),Object.defineProperty(exports,"n",{enumerable:!0,get:function(){return g}}),Object.defineProperty(exports,"o",{enumerable:!0,get:function(){return c}}),Object.defineProperty(exports,"r",{enumerable:!0,get:function(){return h}}),Object.defineProperty(exports,"s",{enumerable:!0,get:function(){return u}}),Object.defineProperty(exports,"t",{enumerable:!0,get:function(){return 6e4}});