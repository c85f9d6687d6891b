// Reads the blocks of lines that `ThreadPool` sends into a tally of its own.

import { on } from 'node:events';
import { parentPort, workerData } from 'node:worker_threads';
import { isGateError } from '@llm-gate/core/base';
import { addObservation, createTally } from '@llm-gate/core/measure';
import { Intake, type IntakeSettings } from '@llm-gate/core/sources';
import type { RecordEntry } from '../../records/entry.ts';
import { entriesOfBlock, type LineBlock } from '../../records/json-lines.ts';
import { feed, wrappingFor } from './feed.ts';
import type { FromWorker, ToWorker } from './thread-messages.ts';

if (!parentPort) throw new Error('This file only runs as a worker thread.');
const port = parentPort;
const settings: IntakeSettings = workerData;
const tally = createTally(settings.fields);
const intake = new Intake(settings, (call) => addObservation(tally, call));
const wrapping = wrappingFor(intake);

for await (const [message] of on(port, 'message') as AsyncIterable<[ToWorker]>) {
  if (message === 'finish') {
    await intake.finish();
    reply({ result: { tally, log: intake.log } });
    break;
  }
  try {
    reply({ returned: await read(message.block) });
  } catch (error) {
    if (!isGateError(error)) throw error;
    reply({ failure: { message: error.message, source: error.source, order: message.order } });
    break;
  }
}

async function read(block: LineBlock): Promise<RecordEntry[]> {
  const returned: RecordEntry[] = [];
  for (const entry of entriesOfBlock(block, wrapping)) {
    const format = 'record' in entry ? intake.formatOf(entry.record) : undefined;
    if (!format || !('record' in entry)) feed(intake, entry);
    else if (format.stateful) returned.push(entry);
    else intake.add(entry.record, entry.source, format);
  }
  await intake.settle();
  return returned;
}

function reply(message: FromWorker): void {
  port.postMessage(message);
}
