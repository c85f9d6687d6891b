import { isDivisibleTelemetry, telemetryUnwrapper } from '@llm-gate/core/sources/telemetry/formats/wrapping';
import type { Intake } from '@llm-gate/core/sources/telemetry/intake';
import type { Entry, Parsing } from '../../records/entry.ts';
import { LinePatterns } from '../../records/line-patterns.ts';

export function parsingFor(intake: Intake): Parsing {
  return {
    unwrap: telemetryUnwrapper(intake.recognise),
    isDivisible: isDivisibleTelemetry,
    patterns: new LinePatterns((record) => intake.keysNeeded(record)),
  };
}

export function feed(intake: Intake, entry: Entry): void {
  if ('record' in entry) intake.add(entry.record, entry.source);
  else intake.reject(entry.problem, entry.source, entry.trailing);
}
