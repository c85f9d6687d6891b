import type { VNode } from 'preact';
import { capitalize } from '../../../../base/text/words.ts';
import type { CaseResult } from '../../../../report/case-result.ts';
import type { Preference } from '../../../../report/preference.ts';
import type { Tone } from '../../../view/blocks.ts';
import { OUTCOMES, reasonFor } from '../../figures/preferences.ts';
import { Status } from './status.tsx';

const TONES: Partial<Record<Preference['outcome'], Tone>> = { win: 'pass', loss: 'warn', unscored: 'inconclusive' };

/** How a case's answer fared against the baseline's. */
export function Preferences({ result }: { result: CaseResult }): VNode {
  return (
    <dl class="card scores preferences">
      {result.preferences?.map((one) => (
        <div key={one.name}>
          <dt>
            {one.name}
            <small class="muted">against the baseline{one.shown_only && ', only warns'}</small>
          </dt>
          <dd>
            <Status tone={TONES[one.outcome] ?? 'info'}>{capitalize(OUTCOMES[one.outcome] ?? 'not compared')}</Status>
          </dd>
          <dd class="muted">{reasonFor(one, result)}</dd>
        </div>
      ))}
    </dl>
  );
}
