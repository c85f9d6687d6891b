import { capitalize, oneLine, type Source } from '@llm-gate/core/base';
import {
  type CaseFinding,
  caseFindingsOf,
  causeFindingsOf,
  describeScope,
  evidenceOf,
  groupChecks,
  joinLine,
  needsNoScope,
  noticesOf,
} from '@llm-gate/core/render';
import type { Check, Report } from '@llm-gate/core/report';
import type { Run } from '../github/run.ts';
import type { Annotation, Level } from '../log.ts';
import { pathInRepository } from './places.ts';

type Where = Pick<Run, 'workspace' | 'trigger'>;

/** The worst of each level first, since GitHub shows only the first few. */
export function annotationsOf(report: Report, run: Where): Annotation[] {
  const { blocking, warnings } = groupChecks(report);
  const ofCheck = (level: Level, check: Check): Annotation => ({
    level,
    title: `llm-gate: ${oneLine(describeScope(check.labels, report))}`,
    message: [
      needsNoScope(check) ? check.message : `${describeScope(check.labels, report)}: ${check.message}`,
      ...evidenceOf(check, report.policy.confidence).map(joinLine),
    ]
      .map(oneLine)
      .join('\n'),
    ...placeOf(check.source, run),
  });
  const ofCase = ({ state, tone, name, reason, source }: CaseFinding): Annotation => ({
    level: tone === 'pass' ? 'notice' : 'warning',
    title: `llm-gate: ${state}`,
    message: oneLine(`${capitalize(state)}: ${name}${reason ? `, ${reason}` : ''}`),
    ...placeOf(source, run),
  });

  const cases = caseFindingsOf(report).filter(({ isInView }) => isInView);
  const otherWarnings = [
    ...warnings.map((check) => ofCheck('warning', check)),
    ...noticesOf(report, 'warning').map(
      ({ message, source }): Annotation => ({ level: 'warning', message, ...placeOf(source, run) }),
    ),
  ];
  const causes = causeFindingsOf(report).flatMap(({ message, source }): Annotation[] =>
    source
      ? [
          {
            level: 'error',
            title: 'llm-gate: this edit broke a case',
            message: oneLine(message),
            ...placeOf(source, run),
          },
        ]
      : [],
  );
  return [
    ...causes,
    ...blocking.map((check) => ofCheck('error', check)),
    ...alternate(otherWarnings, cases.map(ofCase)),
  ];
}

export function placeOf(source: Source | undefined, run: Where): Pick<Annotation, 'file' | 'line'> {
  // Under workflow_run an annotation lands on the default branch's commit, where the line means something else.
  const file = source && !run.trigger ? pathInRepository(run, source.file) : undefined;
  return file ? { file, line: source?.line } : {};
}

/** So that many of one kind cannot crowd out the other. */
function alternate<T>(a: T[], b: T[]): T[] {
  return (a.length > b.length ? a : b).flatMap((_, index) => [a[index], b[index]].filter((item) => item !== undefined));
}
