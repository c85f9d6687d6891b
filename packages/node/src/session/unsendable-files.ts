import { GateError } from '@llm-gate/core/base';
import { type EvalCase, filesOf, runsOn, writtenMessagesOf } from '@llm-gate/core/evals';
import { type ModelConfig, problemWithFiles, withId } from '@llm-gate/core/models';
import { EVALUATORS, type EvaluatorSpec, isWritten } from '@llm-gate/core/scoring';
import { type Message, withFiles } from '@llm-gate/core/trace';
import type { Suite } from '../loaders/suite.ts';
import type { TargetSpec } from '../targets/spec.ts';

const NAMES_FILES = /\{[{%][^}]*\b(messages|files)\b/;

/** Throws for the first case whose files a target, or the judge, cannot be sent. */
export function refuseUnsendableFiles(cases: EvalCase[], targets: TargetSpec[], { judge }: Suite['settings']): void {
  for (const one of cases) {
    const files = filesOf(one);
    if (files.length === 0) continue;
    const refuse = (who: string, problem: string | undefined): void => {
      if (problem) throw new GateError(`${who} ${problem}`, one.source);
    };
    for (const target of targets) {
      if (target.kind === 'saved' || !runsOn(one, target)) continue;
      refuse(`model "${target.id}"`, problemWithFiles(target.config, writtenMessagesOf(one)));
      if (target.kind === 'configured') refuse(`model "${target.id}"`, problemWithRequest(target.config));
    }
    if (!judge || !one.evaluators.some(showsFiles)) continue;
    const material: Message[] = withFiles([{ role: 'user', content: '{}' }], files);
    refuse('the judge', problemWithFiles(withId(judge), material) ?? problemWithRequest(withId(judge)));
  }
}

function problemWithRequest({ provider, method, body }: ModelConfig): string | undefined {
  if (provider !== 'http' || (method !== 'GET' && (!body || NAMES_FILES.test(JSON.stringify(body))))) return undefined;
  return "would not get this case's files. Send a body with {{ files }} or {{ messages }} in it.";
}

function showsFiles(spec: EvaluatorSpec): boolean {
  if (spec.type === 'group') return spec.members.some(showsFiles);
  return isWritten(spec) && EVALUATORS[spec.type].showsFiles === true;
}
