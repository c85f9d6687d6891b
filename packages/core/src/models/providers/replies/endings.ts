import { fieldsOf, itemsOf, textOf } from '../../../base/fields.ts';
import { bareName } from '../../../base/values/lookup.ts';
import { decoded } from '../../../base/values/values.ts';

/** How a reply ended. `paused` waits for the caller to continue it, and `failed` is any other abnormal end. */
export type Ending = 'complete' | 'truncated' | 'refused' | 'paused' | 'failed';

/** The reasons that vendors, gateways and SDKs give, in lower case and without punctuation. */
const REASONS: Record<Ending, string> = {
  complete: `stop endturn endofturn stopsequence stopword stopcriteriamet eos eostoken end finish finished complete
    completed done success endoftext eot stoptoken toolcalls toolcall tooluse functioncall`,
  truncated: `length maxtokens maxoutputtokens maxtoken maxlength modellength tokenlimit modelcontextwindowexceeded`,
  refused: `contentfilter contentfiltered refusal safety recitation language blocklist prohibitedcontent spii
    imagesafety imageprohibitedcontent imagerecitation modelarmor guardrailintervened errortoxic sensitive`,
  paused: 'pauseturn compaction requiresaction',
  failed: `error failed interrupted abort aborted cancelled canceled timeout other malformedfunctioncall malformedtooluse
    malformedmodeloutput unexpectedtoolcall toomanytoolcalls schemaenforcementfailed insufficientsystemresource`,
};

const ENDINGS = new Map(
  Object.entries(REASONS).flatMap(([ending, reasons]) => reasons.split(/\s+/).map((one) => [one, ending as Ending])),
);

/** `undefined` while no reason is given. One that is not known to be a normal end is a failure. */
export function endingOf(reason: unknown): Ending | undefined {
  if (typeof reason !== 'string') return undefined;
  const known = ENDINGS.get(reason);
  if (known) return known;
  // Python writes an enum as `FinishReason.STOP`, and LangChain joins the reasons of two chunks into `stopstop`.
  const bare = bareName(reason.slice(0, 100))
    .replace(/^finishreason/, '')
    .replace(/^(.{4,}?)\1+$/, '$1');
  return /^(null|none|undefined|na|unspecified|\d*)$/.test(bare) ? undefined : (ENDINGS.get(bare) ?? 'failed');
}

/** For a field of the user's own, in which a word that no vendor uses says nothing. */
export function knownEndingOf(reason: unknown): Ending | undefined {
  return typeof reason === 'string' ? (ENDINGS.get(reason) ?? ENDINGS.get(bareName(reason))) : undefined;
}

/** The `error_type` of a call that ended so. An answer that reached its token limit, or was paused, has none. */
export function errorTypeOfEnding(ending: Ending | undefined): 'refused' | 'provider_error' | undefined {
  if (ending === 'refused') return ending;
  return ending === 'failed' ? 'provider_error' : undefined;
}

/** How a logged reply ended: a vendor's, a chunk of one, or what a framework keeps of one beside its message. */
export function endingOfReply(value: unknown): Ending | undefined {
  if (value === undefined) return undefined;
  const reply = fieldsOf(decoded(value));
  const [choice = reply] = itemsOf(decoded(reply.choices ?? reply.candidates));
  const feedback = fieldsOf(reply.promptFeedback ?? reply.prompt_feedback);
  const blocked = textOf(feedback.blockReason ?? feedback.block_reason);
  const parts = itemsOf(reply.output).flatMap(({ content }) => itemsOf(content));
  const refuses =
    fieldsOf(choice.message ?? choice.delta ?? choice).refusal || parts.some(({ type }) => type === 'refusal');
  if (refuses || (blocked && !blocked.endsWith('UNSPECIFIED'))) return 'refused';
  const reason = choice.finish_reason ?? choice.finishReason ?? choice.stop_reason ?? choice.stopReason;
  return endingOf(reason ?? fieldsOf(reply.incomplete_details).reason);
}

/** What LangGraph, Pydantic AI, LlamaIndex and Strands throw to wait for a person, or to hand control on. */
const PAUSES =
  /^(\w+\.)*(Graph(Interrupt|BubbleUp)|NodeInterrupt|ParentCommand|ApprovalRequired|CallDeferred|WaitingForEvent|InterruptException)\b/;

/** Whether an exception, given by its class or by a message that starts with that, is a pause and so no failure. */
export function isPause(exception: unknown): boolean {
  return typeof exception === 'string' && PAUSES.test(exception.slice(0, 200));
}
