// Reads the blocks of lines that `ThreadPool` sends into a tally of its own.

import { on } from 'node:events';
import { parentPort, workerData } from 'node:worker_threads';
import { isGateError } from '@llm-gate/core/base';
import { addObservation, createTally } from '@llm-gate/core/measure';
import { buffersOf, Intake, type IntakeSettings } from '@llm-gate/core/telemetry';
import { type DealtRecord, feedBatch } from './feed.ts';
import type { FromWorker, ToWorker } from './threads.ts';

if (!parentPort) throw new Error('This file only runs as a worker thread.');
const port = parentPort;
const settings: IntakeSettings = workerData;
const tally = createTally(settings.fields);
const intake = new Intake(settings, (call) => addObservation(tally, call));

for await (const [message] of on(port, 'message') as AsyncIterable<[ToWorker]>) {
  try {
    const reply = await answer(message);
    port.postMessage(reply, 'parcels' in reply ? reply.parcels.flatMap(buffersOf) : []);
  } catch (error) {
    if (!isGateError(error)) throw error;
    const order = 'order' in message ? message.order : Number.MAX_SAFE_INTEGER;
    port.postMessage({ failure: { message: error.message, source: error.source, order } } satisfies FromWorker);
    break;
  }
}

async function answer(message: ToWorker): Promise<FromWorker> {
  if ('divide' in message) return { parcels: intake.divide(message.divide) };
  if ('finish' in message) {
    for (const parcel of message.finish) intake.receive(parcel);
    await intake.finish();
    return { result: { tally, log: intake.log } };
  }
  const returned: DealtRecord[] = [];
  await feedBatch(intake, message.block, message.deal, returned);
  await intake.settle();
  return { returned };
}
