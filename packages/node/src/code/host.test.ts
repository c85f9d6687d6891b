import { existsSync } from 'node:fs';
import { times, workspace } from '../../../../tests/support/workspace.ts';
import { codeAt } from './code.ts';
import { openCodeHost } from './host.ts';

const hosts = [];
afterEach(() => Promise.all(hosts.splice(0).map((host) => host.close())));

function hosted(files, settings) {
  const host = openCodeHost(settings);
  hosts.push(host);
  const folder = workspace(files);
  const place = { env: { PATH: process.env.PATH }, folder: folder.dir };
  const open = (file, more) => {
    const code = host.function(codeAt(file, 'run'), { ...place, ...more });
    return async (arg, options) => {
      const result = await code.call([arg], options);
      return result.fault ?? JSON.parse(result.json);
    };
  };
  return { ...folder, host, place, open };
}

const distinct = (values) => new Set(values).size;
const atOnce = (count, call) => Promise.all(times(count, call));

/** Each call but a "warm" one waits until eight have begun, here or in a process before. One of them then goes wrong. */
const MEETING = {
  'app.py': `import asyncio, os, time
async def run(what):
    if what == "warm": return os.getpid()
    open(f"begun-{what}", "w").close()
    while len([name for name in os.listdir() if name.startswith("begun")]) < 8: await asyncio.sleep(0.01)
    if what == "crash" or what == "once" and not os.path.exists("once") and open("once", "w"): os._exit(3)
    if what == "stuck": time.sleep(600)
    if what == "slow": await asyncio.sleep(600)
    await asyncio.sleep(0.3)
    return os.getpid()
`,
  'app.mjs': `import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
export default async (what) => {
  if (what === 'warm') return process.pid;
  writeFileSync('begun-' + what, '');
  while (readdirSync('.').filter((name) => name.startsWith('begun')).length < 8) await sleep(10);
  if (what === 'crash' || (what === 'once' && !existsSync('once') && !writeFileSync('once', ''))) process.exit(3);
  while (what === 'stuck');
  if (what === 'slow') await sleep(600_000);
  if (what === 'stray') Promise.reject(new Error('stray'));
  await sleep(300);
  return process.pid;
};`,
};

async function meet(file, odd, options) {
  const run = hosted(MEETING).open(file);
  for (let n = 0; n < 20; n++) await run('warm');
  return atOnce(8, (n) => (n === 5 ? run(odd, options) : run(n)));
}
const faultsOf = (results) => results.filter((result) => typeof result === 'string');

describe.each(['app.py', 'app.mjs'])('async calls to %s', (file) => {
  test('share a process, though the first has not ended', async () => {
    const run = hosted(MEETING).open(file);
    expect(distinct(await atOnce(8, (n) => run(n)))).toBe(1);
  });

  test.each([
    ['crash', 'lost'],
    ['stuck', 'timeout', { timeoutMs: 3000 }],
    ['slow', 'timeout', { timeoutMs: 3000 }],
  ])('survive one that is "%s"', async (odd, fault, options = {}) => {
    const results = await meet(file, odd, options);
    expect([results[5], faultsOf(results)]).toEqual([fault, [fault]]);
  });

  test('count a crash that does not come again', async () => {
    expect(faultsOf(await meet(file, 'once'))).toEqual(['lost']);
  });
});

test('a stray rejection fails the call that made it', async () => {
  const results = await meet('app.mjs', 'stray');
  expect([results[5], distinct(results)]).toEqual(['threw', 2]);
});

test('an async function that blocks never runs beside another call', async () => {
  const run = hosted({
    'app.py': `import asyncio, time
inside = 0
async def run(_):
    global inside
    inside += 1
    await asyncio.sleep(0.05)
    seen = inside
    time.sleep(0.2)
    inside -= 1
    return seen
`,
  }).open('app.py');
  expect(await atOnce(6, run)).toEqual(times(6, () => 1));
});

test("each Python call has a context of its own, with the call's id", async () => {
  const run = hosted({
    'app.py': `import asyncio, contextvars
mine = contextvars.ContextVar("mine", default="unset")
def call_id(): return next(value for name, value in contextvars.copy_context().items() if name.name == "llm_gate_call")
async def run(n):
    before = mine.get(), call_id()
    mine.set(n)
    await asyncio.sleep(0.05)
    return [*before, mine.get(), await asyncio.to_thread(call_id)]
`,
  }).open('app.py');
  const results = await atOnce(6, (n) => run(n));
  expect(results).toEqual(results.map(([, id], n) => ['unset', id, n, id]));
  expect(distinct(results.map(([, id]) => id))).toBe(6);
});

test('the functions of a group share a bounded pool', async () => {
  const check = 'import os, time\ndef run(_):\n    time.sleep(0.1)\n    return os.getpid()\n';
  const names = times(4, (n) => `check${n}.py`);
  const { open } = hosted(Object.fromEntries(names.map((name) => [name, check])), { mostProcesses: 3 });
  const checks = names.map((name) => open(name, { group: 'checks' }));
  const pids = await atOnce(32, (n) => checks[n % 4](n));
  expect([faultsOf(pids), distinct(pids)]).toEqual([[], 3]);
});

test('a full pool still gives a process to code that has none', async () => {
  const { host, place, open } = hosted({ 'app.py': 'def run(_): return 1\n' }, { mostProcesses: 1 });
  const first = await host.module(codeAt('app.py'), place);
  const second = host.module(codeAt('app.py'), place);
  expect(await open('app.py')()).toBe(1);
  first.close();
  expect(await (await second).call('run', [0])).toMatchObject({ json: '1' });
});

test("loading, and another call's turn, are no part of a deadline", async () => {
  const app = 'import time\ntime.sleep(2.5)\ndef run(_):\n    time.sleep(0.4)\n    return 1\n';
  const run = hosted({ 'app.py': app }).open('app.py', { keepsState: true });
  expect(await atOnce(7, (n) => run(n, { timeoutMs: 2000 }))).toEqual(times(7, () => 1));
});

test('Python may run and close event loops between async calls', async () => {
  const run = hosted({
    'app.py': `import asyncio
async def work(): return await asyncio.sleep(0, 1)
def run(how):
    if how == "async": return work()
    if how == "run": return asyncio.run(work())
    loop = asyncio.get_event_loop()
    try: return loop.run_until_complete(work())
    finally: loop.close()
`,
  }).open('app.py');
  for (const how of ['async', 'close', 'async', 'run', 'close', 'close', 'async']) expect(await run(how)).toBe(1);
});

test('Python returns the usual types of its standard library, and models', async () => {
  const run = hosted({
    'app.py': `import dataclasses, datetime, decimal, enum, uuid
class Kind(enum.Enum): REFUND = "refund"
class Model:
    def model_dump(self): return {"day": datetime.date(2026, 1, 2)}
@dataclasses.dataclass
class Reply:
    __slots__ = ("by_kind", "id", "model")
    by_kind: dict
    id: uuid.UUID
    model: Model
def run(is_plain):
    amounts = decimal.Decimal("4.20"), decimal.Decimal("0.12345678901234567890")
    return Reply({Kind.REFUND: amounts}, uuid.UUID(int=5), Model()) if is_plain else object()
`,
  }).open('app.py');
  expect(await run(true)).toEqual({
    by_kind: { refund: [4.2, '0.12345678901234567890'] },
    id: '00000000-0000-0000-0000-000000000005',
    model: { day: '2026-01-02' },
  });
  expect(await run(false)).toBe('threw');
});

test.each([
  ['atexit', 'import atexit, threading\natexit.register(lambda: open("flushed", "w").close())\n', 'py'],
  [
    'atexit, though a thread goes on',
    'import atexit, threading\natexit.register(lambda: open("flushed", "w").close())\nthreading.Thread(target=threading.Event().wait).start()\n',
    'py',
  ],
  ...['', 'setInterval(() => {}, 100);'].map((open) => [
    `beforeExit ${open}`,
    `${open} process.once('beforeExit', () => setTimeout(() => require('node:fs').writeFileSync('flushed', ''), 50));`,
    'cjs',
  ]),
])('closing runs %s', async (_, source, ending) => {
  const file = `app.${ending}`;
  const run = ending === 'py' ? 'def run(_): return 1\n' : 'module.exports = () => 1;';
  const { host, open, path } = hosted({ [file]: source + run });
  expect([await open(file)(), existsSync(path('flushed'))]).toEqual([1, false]);
  await host.close();
  expect(existsSync(path('flushed'))).toBe(true);
});
