import { type FieldMapping, statusListsOf } from '@llm-gate/core/measure';
import { loadPricer } from '@llm-gate/core/models';
import type { Evidence } from '@llm-gate/core/report';
import type { CallScorer } from '@llm-gate/core/scoring';
import { type CardOptions, evidenceOfTasks, isDivisibleTelemetry, TaskIntake } from '@llm-gate/core/telemetry';
import { nameOf } from '../records/bytes.ts';
import { fileOf } from '../records/container.ts';
import { partitionFiller } from '../records/partition.ts';
import { recordsOf } from '../records/read.ts';
import type { ProgressOption } from '../system/progress.ts';
import { describeInputs, openTelemetry } from './files.ts';

export async function readTraces(
  paths: string[],
  options: CardOptions & ProgressOption & { scorer?: CallScorer; mapping?: FieldMapping },
): Promise<Evidence> {
  const { fields, mapping, scorer, onProgress } = options;
  const settings = { fields, withContent: scorer !== undefined, statuses: statusListsOf(mapping) };
  const intake = new TaskIntake(settings, await loadPricer());
  const wrapping = { unwrap: intake.unwrap, isDivisible: isDivisibleTelemetry };
  const files = await openTelemetry(paths, onProgress);
  for await (const { batch } of files.batches(wrapping)) {
    const fillPartition = partitionFiller(fileOf(batch));
    for await (const { record, source } of recordsOf(batch, wrapping)) {
      fillPartition(record);
      intake.add(record, source);
    }
  }
  const inputs = describeInputs(files.hashes, intake.log).map(({ path, format, records }) => ({
    path,
    format,
    records,
  }));
  const evidence = await evidenceOfTasks(intake, paths.map(nameOf).join(', '), options);
  return { ...evidence, provenance: { inputs, ...evidence.provenance } };
}
