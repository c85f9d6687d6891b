import type { VNode } from 'preact';
import { plural } from '../../../../base/text/words.ts';
import { formatValue } from '../../../../measure/metrics/format.ts';
import type { InputFile, Report } from '../../../../report/report.ts';
import { describeSelection } from '../../../../report/selection.ts';
import { useFirstFew } from '../parts/first-few.tsx';
import { Facts, Link } from '../parts/layout.tsx';
import type { Content } from './content.ts';

export function provenance({ provenance: origin, policy, baseline, content_mode, selection }: Report): Content {
  const { inputs, commit, prices, version } = origin;
  const settings = [
    `${formatValue(policy.confidence, 'share')} confidence`,
    ...(policy.significance ? [] : ['no significance tests']),
    `on_inconclusive: ${policy.on_inconclusive}`,
    ...(['on_missing_baseline', 'on_partial_data', 'on_missing_secrets'] as const).flatMap((key) =>
      policy[key] ? `${key}: ${policy[key]}` : [],
    ),
  ];
  const policyFact = (
    <>
      {policy.file ?? (policy.is_default ? 'The default policy' : 'Given with the run')}
      <small class="muted">{settings.join(' · ')}</small>
    </>
  );
  const priceFacts = prices?.map(({ model, source, url, updated_at }) => (
    <p>
      {model}: <Link url={url}>{source}</Link>
      {updated_at && `, as of ${updated_at}`}
    </p>
  ));
  return {
    title: 'Where the data came from',
    body: (
      <div class="card">
        <Facts
          facts={[
            ['Inputs', inputs.length > 0 && <Inputs inputs={inputs} />],
            ['Calls checked', selection && describeSelection(selection)],
            ['Commit', commit && <code>{commit}</code>],
            ['Baseline', baseline && <Link url={baseline.url}>{baseline.name}</Link>],
            ['Baseline commit', baseline?.commit && <code>{baseline.commit}</code>],
            ['Policy', policyFact],
            ['Prices', prices?.length && priceFacts],
            ['Content', content_mode],
            ['Version', `llm-gate ${version}`],
          ]}
        />
      </div>
    ),
  };
}

function Inputs({ inputs }: { inputs: InputFile[] }): VNode {
  const [shown, more] = useFirstFew(inputs, 5);
  return (
    <>
      {shown.map(({ path, format, records, sha256 }) => (
        <p>
          {path}{' '}
          <span class="muted">({records === undefined ? format : `${format}, ${plural(records, 'record')}`})</span>
          {sha256 && (
            <small class="muted">
              SHA-256 <code>{sha256}</code>
            </small>
          )}
        </p>
      ))}
      {more}
    </>
  );
}
