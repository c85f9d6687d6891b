import type { VNode } from 'preact';
import { capitalize, groupDigits, plural, shortCommit, truncate } from '../../../../base/text/words.ts';
import { formatValue } from '../../../../measure/metrics/format.ts';
import type { Check } from '../../../../report/check.ts';
import { acceptanceLine, proposeAcceptances } from '../../../../report/proposal.ts';
import type { Notice, Report } from '../../../../report/report.ts';
import { adviceFor, isBlockedByErrors } from '../../../view/advice.ts';
import { forecastLines } from '../../../view/bill.ts';
import { type CheckGroups, describeVolume, groupChecks, verdictOf } from '../../../view/findings.ts';
import type { CaseLine } from '../../../view/lines.ts';
import { caseLines, describeCases, describeSelections, isInView } from '../../../view/lines.ts';
import { problemsOf } from '../../../view/problems.ts';
import { describeSetupChanges } from '../../figures/case-rows.ts';
import { describeChoice } from '../../figures/models.ts';
import { Link } from '../parts/layout.tsx';
import type { Tone } from '../parts/status.tsx';
import { Icon } from '../parts/status.tsx';
import { Passage } from '../parts/text.tsx';
import type { Shown } from './content.ts';
import { CheckFinding, Finding, FindingList, RowsLink } from './finding.tsx';

const LONGEST_REASON = 400;

export function Verdict({ shown }: { shown: Shown }): VNode {
  const { report } = shown;
  const findings = groupChecks(report);
  const { status, headline } = verdictOf(report, {}, findings);
  const isGo = report.decision === 'go';
  const advice = adviceFor(report, findings);

  const ofChecks = (checks: Check[], few: number): VNode => (
    <FindingList
      items={problemsOf(checks)}
      few={few}
      render={(problem) => <CheckFinding problem={problem} shown={shown} />}
    />
  );
  const ofNotices = (notices: Notice[], few: number): VNode => (
    <FindingList
      items={notices}
      few={few}
      render={({ level, message, source }) => (
        <Finding tone={level === 'warning' ? 'warn' : 'info'} message={message} source={source} />
      )}
    />
  );

  return (
    <header class={`verdict card ${status}`}>
      <Headline report={report} tone={status} headline={headline} />
      {ofChecks(
        [...findings.blocking, ...findings.warnings].filter(({ accepted }) => !accepted),
        5,
      )}
      {ofChecks(findings.accepted, 4)}
      {ofNotices(findings.warningNotices, 3)}
      <FindingList
        items={caseLines(report).filter(isInView(report))}
        few={3}
        render={(line) => <CaseFinding line={line} shown={shown} />}
      />
      <FindingList items={factsOf(shown)} few={6} render={(message) => <Finding tone="info" message={message} />} />
      {advice && (
        <div class="advice">
          <p>
            <strong>What to do:</strong> {advice}
          </p>
          <Acceptance report={report} findings={findings} />
        </div>
      )}
      {ofChecks(findings.undecided, 2)}
      {ofChecks(findings.improved, isGo ? 2 : 1)}
      {ofNotices(findings.infoNotices, 2)}
    </header>
  );
}

function Headline({ report, tone, headline }: { report: Report; tone: Tone; headline: string }): VNode {
  const { baseline, policy, name, cases } = report;
  const [decision, ...tally] = headline.split(': ');
  return (
    <div class="headline">
      <span aria-hidden="true">
        <Icon tone={tone} />
      </span>
      <div>
        <h1>
          <strong>{decision}:</strong> {tally.join(': ')}
        </h1>
        <p class="muted">
          {name && `${name}: `}
          {describeVolume(report)}
          {baseline && ', compared with '}
          {baseline && <Link url={baseline.url}>{baseline.commit ? shortCommit(baseline.commit) : baseline.name}</Link>}
          {policy.is_default && policy.global.min_sample_size && ', under the default limits'}
        </p>
        <p class="muted">{cases ? describeCases(cases) : describeSelections(report)}</p>
      </div>
    </div>
  );
}

function CaseFinding({ line, shown: { report, cases, tasks } }: { line: CaseLine; shown: Shown }): VNode {
  const { state, isGood, isKnown, name, reason, source, result } = line;
  const row = result ? cases.find(({ item }) => item === result) : tasks.find(({ id }) => id === name);
  const isBlamed = report.decision !== 'go' && !isKnown && state !== 'unscored';
  const message = (
    <>
      <strong>
        {row ? (
          <RowsLink table={result ? 'cases' : 'tasks'} view={{ only: row.key }}>
            {name}
          </RowsLink>
        ) : (
          name
        )}
        :
      </strong>{' '}
      {capitalize(state)}
      {reason && ` (${truncate(reason, LONGEST_REASON)})`}
    </>
  );
  return <Finding tone={isGood ? 'pass' : isBlamed ? 'fail' : 'warn'} message={message} source={source} />;
}

/** What a reviewer should know that is not a check. */
function factsOf({ report, cases }: Shown): (VNode | string)[] {
  const choice = describeChoice(report);
  const known = ['flaky', 'always failing', 'quarantined'].flatMap((state) => {
    const count = cases.filter(({ states }) => states.includes(state)).length;
    return count > 0 ? { state, count } : [];
  });
  return [
    describeSetupChanges(report.cases ?? []).join(' '),
    forecastLines(report).join(' '),
    choice && (
      <>
        {choice} <a href="#models">Compare the models</a>
      </>
    ),
    known.length > 0 && (
      <>
        Results with a known problem:{' '}
        {known.map(({ state, count }, index) => [
          index > 0 && ', ',
          <RowsLink key={state} table="cases" view={{ state }}>
            {groupDigits(count)} {state}
          </RowsLink>,
        ])}
        .
      </>
    ),
    describeReruns(report),
  ].flatMap((fact) => fact || []);
}

function describeReruns({ reruns }: Report): string | undefined {
  if (!reruns?.calls) return undefined;
  const cost = reruns.cost_usd === null ? 'an unknown amount' : formatValue(reruns.cost_usd, 'usd');
  return `Telling failures from chance took ${plural(reruns.calls, 'rerun')} and ${cost}, which no figure below includes.`;
}

function Acceptance({ report, findings }: { report: Report; findings: CheckGroups }): VNode | null {
  const entries = isBlockedByErrors(findings) ? [] : proposeAcceptances(report, '');
  if (entries.length === 0) return null;
  return (
    <details class="aside">
      <summary>Accept this change on purpose</summary>
      <Passage
        title={`Add these lines to ${report.policy.file ?? 'a new policy, such as gate.yaml'}, and fill in the reason`}
        text={['accept:', ...entries.map((entry) => `  - ${acceptanceLine(entry)}`)].join('\n')}
      />
    </details>
  );
}
