import { type Intake, isDivisibleTelemetry, telemetryUnwrapper } from '@llm-gate/core/sources';
import type { Entry, Wrapping } from '../../records/entry.ts';

export function wrappingFor(intake: Intake): Wrapping {
  return {
    unwrap: telemetryUnwrapper(intake.recognise),
    isDivisible: isDivisibleTelemetry,
  };
}

export function feed(intake: Intake, entry: Entry): void {
  if ('record' in entry) intake.add(entry.record, entry.source);
  else intake.reject(entry.problem, entry.source, entry.trailing);
}
