import { GateError, lookUp, plural, readLabel } from '@llm-gate/core/base';
import { type FieldMapping, statusListsOf } from '@llm-gate/core/measure';
import { loadPricer } from '@llm-gate/core/models';
import type { Evidence, InputFile } from '@llm-gate/core/report';
import type { CallScorer } from '@llm-gate/core/scoring';
import { scoringEvidenceOf } from '@llm-gate/core/scoring';
import {
  type CardOptions,
  createReadLog,
  createTaskReader,
  estimateCost,
  isDivisibleTelemetry,
  needsPrice,
  pricesUsed,
  scoreTask,
  summarizeTasks,
  type Unwrap,
} from '@llm-gate/core/telemetry';
import pMap from 'p-map';
import { nameOf } from '../records/bytes.ts';
import { expandPaths } from '../records/paths.ts';
import { readRecords } from '../records/read.ts';
import type { ProgressOption } from '../system/progress.ts';

const TASK_LISTS = ['traces', 'tracecards'];

export async function readTraces(
  patterns: string[],
  options: CardOptions & ProgressOption & { scorer?: CallScorer; mapping?: FieldMapping },
): Promise<Evidence> {
  const [pricer, log] = [await loadPricer(), createReadLog()];
  const statuses = statusListsOf(options.mapping);
  const reader = createTaskReader(
    options.fields,
    (call) => {
      if (needsPrice(call)) estimateCost(call, pricer, log);
      return call;
    },
    { withContent: options.scorer !== undefined, statuses },
  );
  const inputs: InputFile[] = [];
  let name: string | undefined;
  let done = 0;

  const unwrap: Unwrap = (value) => {
    const tasks = TASK_LISTS.map((key) => lookUp(value, key)).find(Array.isArray);
    if (tasks) name ??= readLabel(lookUp(value, 'run_name'));
    return tasks;
  };
  const onChunk = ({ length }: Buffer): void => {
    done += length;
    options.onProgress?.({ task: 'Reading traces', done, unit: 'bytes' });
  };
  for (const path of await expandPaths(patterns)) {
    const formats = new Set<string>();
    let records = 0;
    for await (const { record, source } of readRecords(path, { unwrap, isDivisible: isDivisibleTelemetry, onChunk })) {
      formats.add(reader.add(record, source));
      records += 1;
    }
    inputs.push({ path: nameOf(path), format: [...formats].join(', '), records });
  }

  const { scorer } = options;
  const tasks = scorer
    ? await pMap(reader.finish(), (task) => scoreTask(task, scorer), { concurrency: scorer.concurrency })
    : reader.finish();
  const { summary, cards, notices } = summarizeTasks(tasks, options);
  const scoring = scorer && scoringEvidenceOf(scorer.finish());
  if (cards.length === 0) {
    const problem =
      reader.unfinished() > 0
        ? `${plural(reader.unfinished(), 'task')} had not ended when the spans were saved, and there is no other. Save them once the agent has finished.`
        : 'no trace has a finished task with a model call, a tool call or a retrieval. Export those spans too.';
    throw new GateError(problem, { file: patterns.map(nameOf).join(', ') });
  }
  return {
    origin: 'tasks',
    contentMode: options.contentMode,
    measured: summary,
    cards,
    ...scoring,
    coverage: { ...scoring?.coverage, unfinished: reader.unfinished() },
    applied: [...(scorer ? (['scoring'] as const) : []), ...(statuses ? (['fields'] as const) : [])],
    notices: [...reader.notices(), ...notices, ...(scoring?.notices ?? [])],
    name,
    provenance: { inputs, prices: pricesUsed(log) },
  };
}
