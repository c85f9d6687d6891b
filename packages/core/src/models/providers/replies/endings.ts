import { bareName } from '../../../base/values/lookup.ts';

/** How a reply ended. `paused` waits for the caller to continue it, and `failed` is any other abnormal end. */
export type Ending = 'complete' | 'truncated' | 'refused' | 'paused' | 'failed';

/** The reasons that vendors, gateways and SDKs give, in lower case and without punctuation. */
const REASONS: Record<Exclude<Ending, 'failed'>, string> = {
  complete: `stop endturn endofturn stopsequence stopword stopcriteriamet eos eostoken end finish finished complete
    completed toolcalls toolcall tooluse functioncall`,
  truncated: `length maxtokens maxoutputtokens maxlength modellength tokenlimit modelcontextwindowexceeded`,
  refused: `contentfilter contentfiltered refusal safety recitation language blocklist prohibitedcontent spii
    imagesafety imageprohibitedcontent imagerecitation modelarmor guardrailintervened errortoxic sensitive`,
  paused: 'pauseturn',
};

const ENDINGS = new Map(
  Object.entries(REASONS).flatMap(([ending, reasons]) => reasons.split(/\s+/).map((one) => [one, ending as Ending])),
);

/** `undefined` while no reason is given. One that is not known to be a normal end is a failure. */
export function endingOf(reason: unknown): Ending | undefined {
  const bare = typeof reason === 'string' ? bareName(reason) : '';
  return /^(null|none|finishreasonunspecified)?$/.test(bare) ? undefined : (ENDINGS.get(bare) ?? 'failed');
}
