import type { VNode } from 'preact';
import { formatSource } from '../../../../base/errors.ts';
import type { Source } from '../../../../base/source.ts';
import { capitalize, truncate } from '../../../../base/text/words.ts';
import type { Check } from '../../../../contract/report/check.ts';
import type { Notice, Report } from '../../../../contract/report/report.ts';
import { describeLabels, isAllTraffic } from '../../../../measure/summary/scope.ts';
import { adviceFor } from '../../../report/advice.ts';
import { describeVolume, findingsOf, hasWarnings, headlineOf } from '../../../report/findings.ts';
import { caseLines, describeCases, evidenceLines } from '../../../report/lines.ts';
import { describeAlike, problemsOf } from '../../../report/problems.ts';
import { useFirstFew } from '../parts/first-few.tsx';
import { Link } from '../parts/layout.tsx';
import { Icon, type Tone } from '../parts/status.tsx';

interface Reason {
  tone: Tone;
  subject?: string;
  message: string;
  evidence?: string[];
  source?: Source;
}

const LONGEST_MESSAGE = 400;

export function Verdict({ report }: { report: Report }): VNode {
  const findings = findingsOf(report);
  const isGo = report.decision === 'go';
  const tone = isGo ? (hasWarnings(findings) ? 'warn' : 'pass') : 'fail';
  const [decision, ...tally] = headlineOf(report, findings).split(': ');
  const advice = adviceFor(report, findings);
  const { baseline, policy } = report;

  const ofChecks = (checks: Check[]): Reason[] =>
    problemsOf(checks).map(({ worst, alike }) => ({
      tone: worst.status,
      subject: worst.kind === 'rule' && isAllTraffic(worst.labels) ? undefined : describeLabels(worst.labels),
      message: [worst.message, describeAlike({ worst, alike }, report) ?? []].flat().join(' '),
      evidence: worst.status === 'inconclusive' ? [] : evidenceLines(worst, policy.confidence),
      source: worst.source,
    }));
  const ofNotice = ({ level, message, source }: Notice): Reason => ({
    tone: level === 'warning' ? 'warn' : 'info',
    message,
    source,
  });
  const cases = caseLines(report)
    .filter(({ state }) => !isGo || state.startsWith('newly'))
    .map(
      ({ state, isGood, name, reason, source }): Reason => ({
        tone: isGood ? 'pass' : isGo || state === 'unscored' ? 'warn' : 'fail',
        subject: name,
        message: `${capitalize(state)}${reason ? ` (${reason})` : ''}`,
        source,
      }),
    );

  return (
    <header class={`verdict card ${tone}`}>
      <div class="headline">
        <span aria-hidden="true">
          <Icon tone={tone} />
        </span>
        <div>
          <h1>
            <strong>{decision}:</strong> {tally.join(': ')}
          </h1>
          <p class="muted">
            {report.name && `${report.name}: `}
            {describeVolume(report)}
            {baseline && ', compared with '}
            {baseline && <Link url={baseline.url}>{baseline.commit?.slice(0, 7) ?? baseline.name}</Link>}
            {policy.is_default && policy.global.limits.length > 0 && ', under the default limits'}
          </p>
          {report.cases && <p class="muted">{describeCases(report.cases)}</p>}
        </div>
      </div>
      <Reasons reasons={ofChecks([...findings.blocking, ...findings.warnings])} few={5} />
      <Reasons reasons={findings.warningNotices.map(ofNotice)} few={3} />
      <Reasons reasons={cases} few={3} />
      {advice && (
        <p class="advice">
          <strong>What to do:</strong> {advice}
        </p>
      )}
      <Reasons reasons={ofChecks(findings.undecided)} few={2} />
      <Reasons reasons={ofChecks(findings.improved)} few={isGo ? 2 : 1} />
      <Reasons reasons={findings.infoNotices.map(ofNotice)} few={2} />
    </header>
  );
}

function Reasons({ reasons, few }: { reasons: Reason[]; few: number }): VNode | null {
  const [shown, more] = useFirstFew(reasons, few);
  if (shown.length === 0) return null;
  return (
    <ul class="reasons">
      {shown.map(({ tone, subject, message, evidence = [], source }) => (
        <li>
          <Icon tone={tone} />
          <div>
            <p>
              {subject && <strong>{subject}: </strong>}
              {truncate(message, LONGEST_MESSAGE)} {source && <code class="muted">{formatSource(source)}</code>}
            </p>
            {evidence.map((line) => (
              <p class={line.startsWith('Why') ? undefined : 'muted'}>{line}</p>
            ))}
          </div>
        </li>
      ))}
      {more && <li>{more}</li>}
    </ul>
  );
}
