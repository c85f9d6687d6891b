import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import type { Policy } from '@llm-gate/core/policy/policy';
import { cohortFields } from '@llm-gate/core/policy/resolve';
import type { InputFile, Notice } from '@llm-gate/core/report/report';
import { summarize } from '@llm-gate/core/summary/summarize';
import type { Summary } from '@llm-gate/core/summary/summary';
import { addObservation, createTally } from '@llm-gate/core/summary/tally';
import { readNativeRecord } from '@llm-gate/core/telemetry/native';
import { fileError } from '../files/read-text.ts';

export interface Telemetry {
  summary: Summary;
  inputs: InputFile[];
  notices: Notice[];
}

export async function readTelemetry(
  paths: string[],
  { policy, route }: { policy: Policy; route?: string },
): Promise<Telemetry> {
  const tally = createTally(cohortFields(policy));
  for (const path of paths) {
    try {
      for await (const line of createInterface({ input: createReadStream(path) })) {
        if (line.trim() === '') continue;
        const observation = readNativeRecord(JSON.parse(line), tally.fields);
        if (route === undefined || observation.labels.route === route) addObservation(tally, observation);
      }
    } catch (error) {
      throw fileError(error, path);
    }
  }
  return { summary: summarize(tally), inputs: paths.map((path) => ({ path, format: 'native' })), notices: [] };
}
