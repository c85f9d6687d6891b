// Plays every situation without and with the built tracer, in a process of its own, where a rejection that nobody
// handles can be seen. Prints what happened as JSON.
import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { createTracer } from '../../dist/tracer.js';
import { startSdkServer } from '../fakes/sdk-server.ts';
import { situations } from './situations.ts';

let unhandled = 0;
process.on('unhandledRejection', () => unhandled++);

function hang() {
  throw new (class Hang extends Error {})();
}

async function experience(run, wrap) {
  unhandled = 0;
  const outcome = await Promise.race([
    (async () => run(wrap))(),
    sleep(10_000, undefined, { ref: false }).then(hang),
  ]).then(
    (value) => ({ value }),
    (error) => ({ error: error.constructor.name }),
  );
  await sleep(10);
  return { ...outcome, unhandled };
}

const [file] = process.argv.slice(2);
const server = await startSdkServer();
const results = {};
for (const [name, , run] of situations(server.origin)) {
  writeFileSync(file, '');
  const problems = [];
  const tracer = createTracer({ file, onError: ({ message }) => problems.push(message) });
  const plain = await experience(run, (fn) => fn);
  const traced = await experience(run, (fn) => tracer.wrap(fn));
  await tracer.flush();
  const lines = readFileSync(file, 'utf8').split('\n').filter(Boolean);
  results[name] = { plain, traced, problems, records: lines.map((line) => JSON.parse(line)) };
}
server.close();
console.log(JSON.stringify(results));
