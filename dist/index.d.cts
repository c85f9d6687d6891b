declare const FILE_TYPES: {
	"image/png": {
		label: string;
		extensions: string[];
		begins: string;
	};
	"image/jpeg": {
		label: string;
		extensions: string[];
		begins: string;
	};
	"image/gif": {
		label: string;
		extensions: string[];
		begins: string;
	};
	"image/webp": {
		label: string;
		extensions: string[];
		begins: string;
	};
	"application/pdf": {
		label: string;
		extensions: string[];
		begins: string;
	};
};
declare const REPORT_VERSION = "llm-gate.report.v1";
/** The gate could not evaluate, and the user can fix the cause. Shown without a stack trace, with exit code 2. */
export declare class GateError extends Error {
	readonly name = "GateError";
	readonly source: Source | undefined;
	/** `problem` says what is wrong and what to do about it. */
	constructor(problem: string, source?: Source, options?: {
		cause?: unknown;
	});
}
/** Throws an error that says what went wrong, unless the report is a go or the answer passed. It suits any test runner. */
export declare function assertPasses(result: Report | AnswerScore): void;
/** Gates records that are already in memory. Text is scored by the evaluators that need no key. */
export declare function evaluateObservations(records: Iterable<TelemetryRecord>, given?: ObservationOptions): Promise<Report>;
/** Gates recorded traffic. */
export declare function evaluateTelemetry(given: TelemetryOptions): Promise<Report>;
/** Gates an agent's tasks, and gives a TraceCard for each. */
export declare function evaluateTraces(given: TraceOptions): Promise<Report>;
/** Goes by name, which unlike `instanceof` holds across bundles. */
export declare function isGateError(error: unknown): error is GateError;
export declare function loadPolicy(file: string): Promise<Policy>;
export declare function loadReport(file: string): Promise<Report>;
/** Joins the shards of a suite or of telemetry, and gives the report that one job would have given. It runs nothing. */
export declare function mergeReports(given: MergeOptions): Promise<Report>;
/** Reads a policy from YAML or JSON text, or from the same shape as an object. `file` is for messages. */
export declare function parsePolicy(policy: string | PolicyFile, file?: string): Policy;
/** Reads a saved `report.json` as untrusted data. `file` is for messages. */
export declare function parseReport(text: string, file?: string): Report;
/** The report as one file that opens offline. Its policy lets the browser run our script alone, and request nothing. */
export declare function renderHtml(report: Report): string;
export declare function renderJson(report: Report): string;
/**
 * The checks, and an eval's cases, as JUnit XML. CI systems fail a build on any failure in it, so it has one exactly
 * when the decision is no-go. Whatever neither passed nor blocks is skipped, and says why.
 */
export declare function renderJunit(report: Report): string;
/** The report as a pull request comment: the verdict, what is wrong and why, and the rest folded away. */
export declare function renderMarkdown(report: Report, options?: MarkdownOptions): string;
/** The result for a terminal or a log. Notices are left to the caller, since they belong on standard error. */
export declare function renderText(report: Report, { colors, ...options }?: {
	colors?: Colors;
} & VerdictOptions): string;
/**
 * Runs a suite that a program wrote on a function of that program, as a test does. With neither gates nor a policy,
 * every case must pass.
 */
export declare function runEval(given: EvalOptions): Promise<Report>;
/** Runs every case of a suite on every model, and gates the result. */
export declare function runSuite(given: SuiteOptions): Promise<Report>;
/** Scores one answer as a case's would be. With no evaluators, its contexts and its reference decide. */
export declare function scoreAnswer(given: Omit<Answer, "call" | "toolsUnknown" | "rival" | "files">, evaluators?: InlineEvaluator[], settings?: ScoreAnswerOptions): Promise<AnswerScore>;
/** Scores saved answers, with no provider, and gates them. The policy's `scoring` section may add evaluators. */
export declare function scoreDataset(given: DatasetOptions): Promise<Report>;
/** Writes `report.json`, `report.md`, on request `report.html`, and any `recording.json`, and returns their paths in that order. */
export declare function writeReport(report: Report, folder: string, { html }?: {
	html?: boolean;
}): Promise<string[]>;
/** One case on one model, over all its repeats. */
export interface CaseResult {
	id: string;
	model: string;
	/** The name that the API knows the model by, where that is not its id. */
	api_model?: string;
	/** The prompt that was used, in a suite with `variants`. */
	variant?: string;
	status: CaseStatus;
	/** By evaluator: from 0 to 1, or `null` where it gave no verdict. */
	scores: Record<string, number | null>;
	/** By evaluator. Under `metadata-only`, none quotes a prompt or a response. */
	reasons?: Record<string, string>;
	/** Why the provider gave no usable answer. */
	error?: string;
	/** Set when the answer was not an ordinary, complete one. */
	finish?: Exclude<ProviderReply["finish"], "complete">;
	/** The evaluators that have a say and failed. The others in `scores` passed, or are only shown. */
	failed?: string[];
	/** The required evaluators that failed, or gave no verdict, in any repeat. */
	unmet?: string[];
	/** The required evaluators that had no answer to check. */
	not_run?: string[];
	/** Set for a case that repeats. Fewer passes than `needed` is a no-go. */
	repeats?: {
		passed: number;
		total: number;
		needed?: number;
	};
	/** The model that the reply names. A gateway may answer with another than the one that was asked. */
	served_by?: string;
	/** How many attempts failed and were tried again, over all repeats. */
	retries?: number;
	/** How many of its repeats came from the response cache or a recording, and so are no new draws. */
	replayed?: number;
	/** How its calls compare with those in the baseline's recording, where there is one. */
	replay?: CaseReplay;
	/** The provider reported no usage, so the tokens were counted here. */
	tokens_estimated?: boolean;
	/** Why some of an application's calls were not seen, which leaves its cost and its tools unknown. */
	unseen?: string;
	/** The mean over the repeats. */
	quality?: number;
	/** The mean over the repeats. */
	latency_ms?: number;
	/** How many calls its host was allowed at once. Latencies are compared only at like loads. */
	load?: number;
	/** The total over the repeats. */
	cost_usd?: number;
	source?: Source;
	/** What the case asked and checked, so that a later run can tell a better answer from an easier test. */
	test?: CasePrint;
	/** Some of its text was too long to keep. Each cut is marked where it was made. */
	cut?: boolean;
	/** One per repeat, without text. */
	observations: Observation[];
	/** The text is that of the repeat which decided the status. Absent under `metadata-only`. */
	prompt?: string;
	/** The images and PDFs that it sends. */
	files?: FileNote[];
	/** What the user asked, where the prompt holds more than that. */
	question?: string;
	response?: string;
	/** The passages that the application returned, or else the case's own. */
	contexts?: string[];
	/** The calls that came with the answer, where it has no `steps`. */
	tool_calls?: ToolCall[];
	unsupported?: UnsupportedSpan[];
	/** For a conversation, a case with tools or an observed application: all that happened in the repeat which decided the status. */
	steps?: Step[];
	/** It has a `model` and a `prompt` only where they differ from this run's. */
	baseline?: {
		status: CaseStatus;
		model?: string;
		prompt?: string;
		response?: string;
		steps?: Step[];
		/** Its mean for one call, of each measure that may have regressed. */
		measures?: Record<string, number>;
	};
	/** How its answer fared against the baseline's, by each `preference` evaluator. */
	preferences?: Preference[];
	/** For a case with a preference, tells an unchanged answer even when its text was cut. Absent under `metadata-only`. */
	answer_digest?: string;
	/** How it fared in earlier runs of the base branch. */
	history?: CaseHistory;
	/** Further attempts, made to settle a check. They are in no metric and no history. */
	reruns?: {
		/** Made because of how this case had done. */
		alone?: CaseStatus[];
		/** Made when the whole suite was run again. */
		rounds?: Draw[];
	};
	/** What its history and reruns say of it. Absent for a case that is new or passes reliably. */
	standing?: Standing;
	/** Why the policy keeps it out of every check and metric. */
	quarantined?: string;
}
/** One question put to one scope, with the evidence for its answer. */
export interface Check {
	labels: Labels;
	/** A metric's name, or a rule's. */
	metric: string;
	kind: "threshold" | "regression" | "rule";
	status: CheckStatus;
	/** Absent from the reports of release 1. */
	outcome?: CheckOutcome;
	/** `null` when nothing was measured. */
	actual: number | null;
	/** A plain sentence that stands alone, apart from naming the scope. */
	message: string;
	/** How many observations have the metric. */
	samples?: number;
	/** Their share of the scope's observations, when it is not all of them. */
	coverage?: number;
	/** The line that asks for this check. */
	source?: Source;
	bound?: "max" | "min";
	limit?: number;
	baseline?: number | null;
	baseline_samples?: number;
	/** `actual` − `baseline`. */
	change?: number;
	/** Of the change, at the policy's confidence, for this check alone. */
	interval?: {
		low: number;
		high: number;
	};
	tolerance?: Change;
	/** Significantly better, and not at the price of errors or lost cases. */
	improved?: boolean;
	/** What drives a regression. */
	why?: string;
	/** The causes in `why` without their figures, so that findings with one cause can be shown as one. */
	causes?: string[];
	/** The policy accepts this regression, for the `reason` given. */
	accepted?: boolean;
	reason?: string;
	method?: string;
	/** One-sided. */
	p_value?: number;
	/** After Holm's correction. */
	adjusted_p_value?: number;
	/** Roughly how many samples in each run would settle an inconclusive check. */
	samples_needed?: number;
}
/** What every use case that ends in a report takes. */
export interface GateOptions extends PolicyOption, ProgressOption {
	/** An earlier report, the path of its `report.json`, or the path of the same kind of input as the candidate. */
	baseline?: BaselineOption;
	contentMode?: ContentMode;
	/** The run stops, with no verdict, before its calls to models would cost more. A suite may have its own default. */
	budgetUsd?: number;
	/** Recorded in the report, which a later comparison then names by it. */
	commit?: string;
	/** The CI system gives this run no secrets, as for a fork, so `on_missing_secrets` decides about a judge without its key. */
	withoutSecrets?: boolean;
	/** Where API keys and proxy settings are read. Default: `process.env`. */
	env?: Record<string, string | undefined>;
}
/** A policy with its defaults filled in and its amounts in the metrics' own units. */
export interface Policy {
	/** Absent for the default policy. */
	file?: string;
	/** Nothing in it was written by the user. */
	is_default?: boolean;
	global: Requirements;
	sections: Section[];
	cohorts: {
		field: string;
		source?: Source;
	}[];
	rules: Rule[];
	accept?: Acceptance[];
	quarantine?: Quarantine[];
	confidence: number;
	significance: boolean;
	on_inconclusive: Effect;
	/** This and the next two allow a gap. Where one is absent, the size of the gap decides. */
	on_missing_baseline?: Effect;
	on_partial_data?: Effect;
	on_missing_secrets?: Effect;
	/** Absent, this and the next mean `warn`. */
	on_weakened_cases?: Effect;
	on_creep?: Effect;
	cluster_by?: string;
	/** The share of malformed lines above which telemetry is refused. */
	max_malformed_rate: number;
	fields?: FieldMapping;
	scoring?: Scoring;
}
/** The result of a gate, and a complete baseline for a later one. */
export interface Report extends Summary, Explanation {
	schema_version: typeof REPORT_VERSION;
	decision: "go" | "no-go";
	/** What one observation is: a production request, a call in an eval, or an agent's task. */
	subject: "telemetry" | "eval" | "tasks";
	name?: string;
	/** Set when the run looked at this route alone. */
	route?: string;
	/** For telemetry: which calls were read, and when they were made. */
	selection?: TrafficSelection;
	content_mode: ContentMode;
	/** The worst first. */
	checks: Check[];
	notices: Notice[];
	policy: Policy;
	provenance: Provenance;
	baseline?: BaselineInfo;
	/** Cases that pass on one side and not on the other. */
	case_changes?: CaseChange[];
	cases?: CaseResult[];
	comparison?: ModelComparison;
	forecast?: Forecast;
	/** Set when this report holds one part of a suite. */
	shard?: Shard;
	/** Kept apart from the model's own cost. */
	judge?: JudgeSpend;
	/** What playing the user cost, which is kept apart too. */
	simulator?: JudgeSpend;
	/** The calls that replayed the start of a conversation for a shard, a filter or a rerun. They are in no other figure. */
	earlier_turns?: JudgeSpend;
	/** Reruns are in no metric, so their count and cost are here. */
	reruns?: Settling;
	/** What scored the answers in telemetry. */
	scored_by?: CheckPrint[];
	trace_cards?: TraceCard[];
	recommendations?: Recommendation[];
}
/** One model call as users record it. Any other scalar field can be a cohort. */
export interface TelemetryRecord {
	timestamp?: string | number | Date;
	route?: string;
	model?: string;
	provider?: string;
	tenant?: string;
	status?: string | number;
	/** In a record with no status: what went wrong, or null for a success. */
	error?: unknown;
	error_type?: string | null;
	latency_ms?: number | null;
	ttft_ms?: number | null;
	input_tokens?: number | null;
	output_tokens?: number | null;
	cost_usd?: number | null;
	case_id?: string | number;
	/** Calls that share it are one unit of evidence. */
	session_id?: string | number | null;
	quality?: number | null;
	prompt?: string;
	response?: string;
	contexts?: string[];
	[field: string]: unknown;
}
/** The default export of a `javascript` evaluator's module. */
export type EvaluatorFunction = (answer: Omit<Answer, "files"> & {
	options: Record<string, unknown>;
}) => EvaluatorResult | Promise<EvaluatorResult>;
interface AcceptFile {
	metric: string;
	/** A route or a pattern of them. */
	route?: string;
	/**
	 * In place of a route, another field and its value, such as `{ tenant: acme }`.
	 * @maxProperties 1
	 */
	where?: Record<string, string>;
	/** The worst value that is accepted, in the metric's own unit. */
	up_to: Amount;
	/** Required. It is shown beside the regression. */
	reason?: string | null;
}
interface Acceptance {
	metric: string;
	/** Empty, or one field and a pattern for its values. */
	where: Labels;
	up_to: number;
	reason: string;
	source?: Source;
}
interface AgentStep extends Work {
	kind: "agent";
	/** The source's word for it, such as `retry` or `cache_read`. */
	type: string;
	/** What came of it. */
	text?: string;
}
interface Answer {
	question?: string;
	/** The images and PDFs that came with the question. */
	files?: SentFile[];
	response: string;
	contexts?: string[];
	/** The expected answer or ground truth. */
	reference?: string;
	/** Set when several answers are right. `reference` is the first. */
	references?: string[];
	toolCalls?: ToolCall[];
	/** The target did not say which tools it called, so there may be more calls than these. */
	toolsUnknown?: boolean;
	vars?: Record<string, unknown>;
	/** The whole conversation, of which `response` is the last answer. */
	steps?: Step[];
	/** What the case's `tool_module` exports as `state`, at the end. */
	state?: unknown;
	/** The call that gave the answer. */
	call?: {
		latency_ms?: number;
		cost_usd?: number;
		raw?: RawReply;
		/** What the target really said, by the answer that a secret was removed from. */
		unredacted?: ReadonlyMap<string, string>;
	};
	/** For `preference`: what the baseline answered. */
	rival?: Rival;
}
interface ApplicationInput {
	/** The last user message. */
	prompt: string;
	/** The `content` of a message with files is a list of parts, as OpenAI's Chat Completions takes it. */
	messages: (Omit<Message, "content" | "parts"> & {
		content: string | ContentPart[];
	})[];
	/** Only where the last user message has files. `data` is base64. */
	files?: {
		name: string;
		media_type: string;
		data: string;
	}[];
	vars: Record<string, unknown>;
	case_id: string | null;
	/** Only in a conversation, since an application may refuse a field that it does not know. */
	conversation_id?: string;
	/** With `otlp`: the trace to continue. */
	traceparent?: string;
	/** Only where the case has MCP servers: their tools. */
	tools?: ToolDefinition[];
}
interface Attachment {
	name: string;
	mediaType: MediaType;
	sha256: string;
	bytes: number;
	/** Of an image. */
	pixels?: {
		width: number;
		height: number;
	};
	/** Of a PDF, where they could be counted. */
	pages?: number;
	detail?: string;
	/** Reads it anew each time, so that only the files of the calls under way are in memory. */
	base64(): string;
}
interface Baseline {
	/** A path or an artifact's name. */
	name: string;
	data: Summary & Partial<Pick<Report, "policy" | "route" | "cases" | "content_mode" | "subject" | "shard" | "judge" | "scored_by" | "baseline" | "selection" | "provenance">>;
	commit?: string;
	url?: string;
	/** It is another suite, which this run can call again. */
	isLive?: boolean;
	/** It was lent this run's `accept` entries, having no policy of its own. */
	sharesPolicy?: boolean;
}
interface BaselineInfo {
	/** A path or an artifact's name. */
	name: string;
	commit?: string;
	url?: string;
	/** The baseline's scopes for all traffic and for each route. */
	scopes: Scope[];
	/** No check compared anything with it. */
	unused?: boolean;
	selection?: TrafficSelection;
}
interface CallScorer {
	evaluators: Evaluator[];
	/** `undefined` for a call that failed, has no answer, is not sampled, or has nothing that an evaluator needs. */
	score(observation: Observation, steps?: Step[]): Promise<ScoredAnswer | undefined>;
	/** The observation with its scores, or as it was where `score` gives nothing. */
	withScores(observation: Observation): Promise<Observation>;
	/** How many answers may usefully be scored at once. */
	concurrency: number;
	finish(): ScoringCounts;
}
interface CaseChange {
	id: string;
	model?: string;
	variant?: string;
	change: "newly-failing" | "newly-fixed";
	reason?: string;
	source?: Source;
}
interface CaseFile extends CaseSettings {
	/** Pairs the case with its result in the baseline. Default: a hash of what it asks. */
	id?: string;
	description?: string | null;
	/** Sent as the user's message, unless there is a template, where it is `{{ question }}`. */
	question?: string;
	/** The same as `question`. */
	prompt?: string;
	/** The paths of images and PDFs that go with the question. They start at the folder of the file that names them. */
	files?: string[];
	/** Sent in place of the suite's template. They are a template themselves when the case has `vars`. */
	messages?: MessageFile[];
	/**
	 * What the user says, one turn after another.
	 * @minItems 1
	 */
	turns?: (string | TurnFile)[];
	/** A user who is played by the suite's `simulator`. */
	user?: SimulatedUserFile;
	/** What the answer should rest on. */
	context?: string | string[];
	/** The ids of the suite's `documents` that were retrieved for this question. */
	context_ids?: string[];
	/** The expected answer or ground truth, or a list of which any is right. */
	expected?: string | string[];
	/** Each is an evaluator of weight 1. */
	expected_keywords?: string[];
	required_terms?: string[];
	forbidden_terms?: string[];
}
interface CaseHistory {
	passed: number[];
	/** The attempts of each run, or one number for all. Absent when every run had one. */
	total?: number | number[];
	/** In thousandths. Absent when it was always the share of attempts that passed. */
	quality?: number[];
	/** How many calls failed in each of the latest runs, from the first in which any did. */
	errors?: number[];
	/** Set from the merge of a confirmed break until the case recovers: how many of the runs came after it. */
	since_break?: number;
}
interface CasePrint {
	/** A digest of its own question and variables. A change to the suite's prompt leaves it as it is. */
	asks: string;
	checks: CheckPrint[];
	threshold?: number;
	/** By the name of a check, the evaluator that gives its verdict, where that has another name. */
	evaluators?: Record<string, string>;
}
interface CaseReplay {
	/** How many of the calls that made its answers got recorded replies. Such answers have no latency. */
	answers: "all" | "some" | "none";
	/** Its answers were all replayed, but a judge or a simulated user was asked anew. */
	judged_live?: boolean;
	/** What the calls that are in the recording had cost, judges' too: saved if they were replayed, and else spent again. */
	saved_usd?: number;
	repeated_usd?: number;
	/** The first text in which a request differs from the recorded one. Absent under `metadata-only`. */
	difference?: {
		removed: string;
		added: string;
	};
}
interface CaseSettings extends LabelsFile, ToolSettings {
	/** Values for the template. */
	vars?: Record<string, unknown>;
	evaluators?: EvaluatorFile[];
	/** The lowest quality that passes. Without it, every evaluator must pass. */
	threshold?: Score;
	/**
	 * How often each case is run on each model. Default 1.
	 * @asType integer
	 * @minimum 1
	 * @maximum 1000
	 */
	repeat?: number;
	/**
	 * How many of the repeats must pass. A case with fewer is a no-go.
	 * @asType integer
	 * @minimum 1
	 */
	min_passes?: number;
}
interface CaseValues {
	labels: Labels;
	ids: string[];
	values: Record<string, (number | null)[]>;
	/** The slowest repeat of each case, for the durations that were measured more than once. A mean would hide a tail. */
	slowest?: Record<string, (number | null)[]>;
	/** Cases with the same number, in any group, share a cluster. */
	clusters?: (number | null)[];
}
interface Cause {
	cases: string[];
	/** Where in the request it is, such as `temperature` or `tools.lookup_order.description`. Absent for a prompt. */
	place?: string;
	/** Either is empty where text was only added or only removed. Both are absent under `metadata-only`. */
	removed?: string;
	added?: string;
	/** Where the text is in the repository, if one line could be told. */
	source?: Source;
	/** Further attempts with the edit undone, and with it kept. Absent if it is the only edit, which needs no test. */
	undone?: Passes;
	kept?: Passes;
	/** The other edits that have this mark and the same cases were undone with it, since it alone was not enough. */
	together?: boolean;
}
interface Change {
	amount: number;
	relative: boolean;
}
interface CheckPrint {
	/** The evaluator's name. */
	name: string;
	/** Its type, after `not ` when it is negated. Absent where the name says the same. */
	kind?: string;
	/** A digest of each thing that would satisfy it. */
	expects: string[];
	/** The short text that it looks for. Absent under `metadata-only`. */
	text?: string;
	/** A digest of the models or the file that it relies on. */
	basis?: string;
	/** Its settings that differ from the usual, each signed so that higher is stricter. */
	floors?: Record<string, number>;
}
interface Clustering {
	/** How many equal groups the estimate rests on. Clusters are pooled into at most 128. */
	groups: number;
	/** How many of these values say as much as one independent value. */
	design_effect: number;
}
interface ConditionFile {
	all?: ConditionFile[];
	any?: ConditionFile[];
	not?: ConditionFile;
	/** Holds when each metric is significantly above the baseline, by more than the amount. */
	rises?: Record<string, Amount>;
	/** Holds when each metric is significantly below the baseline, by more than the amount. */
	falls?: Record<string, Amount>;
	[limit: string]: Amount | ConditionFile | ConditionFile[] | Record<string, Amount> | undefined;
}
interface CostCap {
	limit_usd: number;
	/** As far as prices are known. */
	spent_usd: number;
	/** It ended the reruns early. */
	reached?: boolean;
}
interface Coverage {
	/** The model calls in the records, before a route or a time window left any out. */
	calls?: {
		read: number;
		onOtherRoutes: number;
		otherRoutes: string[];
		unmatched?: Unmatched;
	};
	/** The tasks that had not ended, and so have no outcome. */
	unfinished?: number;
	/** A time window or a filter left calls out on purpose. */
	isSelection?: boolean;
	/** The answers in telemetry that awaited a verdict. One can fail without all of its verdicts. A case keeps its own count. */
	answers?: {
		scored: number;
		total: number;
		failed: number;
	};
	/** Each evaluator that the policy lists. */
	evaluators?: EvaluatorTally[];
	/** Saved answers that belong to no case. */
	unexpected?: {
		id: string;
		source: Source;
	}[];
}
interface DatasetOptions extends GateOptions {
	/** Cases in JSON, JSONL or CSV. */
	dataset: string;
	/** Answers by case id. Without it, each row holds its own. */
	responses?: string;
	/** Scores only the cases with these ids, where `*` matches any text. */
	cases?: string[];
	/** How many answers a judge may be given at once. */
	concurrency?: number;
	/** A file of `NAME=value` lines, which override the environment. */
	envFile?: string;
}
interface Distribution {
	count: number;
	sum: number;
	sum_of_squares: number;
	min: number;
	max: number;
	/** Of durations only. */
	histogram?: Histogram;
	/** Where the values came in sessions or other clusters. */
	clusters?: Clustering;
	/** Of cost and quality in traffic that has times: the mean of each eighth of the values, in order. */
	stretches?: number[];
}
interface DocumentFile {
	id: string;
	text: string;
}
interface Draw {
	passed: number;
	total: number;
	quality?: number;
}
interface Entailment {
	supported: number;
	contradicted: number;
}
interface EvalOptions extends GateOptions, Omit<SuiteFile, "models" | "cases" | "evaluators" | "policy" | "$schema"> {
	/** The application under test. It gets what a `module` gets, and returns what one does. */
	task: TaskFunction;
	cases?: (Omit<CaseFile, "evaluators"> & {
		evaluators?: InlineEvaluator[];
	})[];
	evaluators?: InlineEvaluator[];
}
interface Evaluator {
	/** Unique among the evaluators of one answer. */
	name: string;
	type: EvaluatorSpec["type"];
	weight: number;
	required: boolean;
	negate: boolean;
	threshold: number;
	needs: Need[];
	/** It calls a model: a judge, an embedder or a checker. */
	judged: boolean;
	/** Why it does not run: the model that it calls has no key. */
	skipped?: string;
	/** Although it is skipped, it has parts that need no model, and those can fail it. */
	runsInPart?: boolean;
	/** The measures that take its score. */
	measures: string[];
	/** The models and the files that its verdicts depend on. */
	reliesOn: unknown[];
	written: EvaluatorSpec;
	evaluate: Evaluate;
}
interface EvaluatorFile {
	type: EvaluatorType;
	/**
	 * What to look for: text, a list of terms, a pattern, a number, a JSON Schema or its path, a tool's name, a
	 * module's path, a rubric, or what makes an answer preferable. Without it, `contains`, `exact`, `edit_distance`,
	 * `numeric`, `label`, `json_fields`, `rouge_n` and `bleu` use the expected answer.
	 */
	value?: string | number | (string | number | ExpectedCall)[] | Record<string, unknown>;
	/** Names the score in reports, and gives the metric `score.<name>`. Default: the type. */
	name?: string;
	/** Its share of the answer's quality. With 0 it is shown but decides nothing. Default 1. */
	weight?: Weight;
	/** A failure is a no-go, whatever the policy says. */
	required?: boolean;
	/** Scores 1 where the check would fail, and 0 where it would pass. */
	negate?: boolean;
	/** The lowest score that passes. Default: 1 for a plain check; a graded metric has its own. */
	threshold?: Score;
	/** For checks of text. Default false. */
	case_sensitive?: boolean;
	/** For checks of text: quotes, dashes, spaces and emphasis must be the very same. Default false. */
	literal?: boolean;
	/** For `numeric`: how far off the answer may be. With a percent sign it is relative. Default 0. */
	tolerance?: number | string;
	/**
	 * For `length`.
	 * @minimum 0
	 */
	min?: number;
	/**
	 * For `length`, `edit_distance`, `latency` (in ms) and `cost` (in USD).
	 * @minimum 0
	 */
	max?: number;
	/** For `length`. Default: characters. */
	unit?: "characters" | "words";
	/** For `tool_call`: arguments that the call must have. It may have others too. */
	arguments?: Record<string, unknown>;
	/** For `trajectory`: how the calls must match `value`. Default: `in_order`. */
	mode?: "exact" | "in_order" | "any_order" | "only" | "prerequisite";
	/** In a conversation, which answers must pass. Default: `last_turn`. */
	on?: "last_turn" | "every_turn";
	/** For `javascript` and `python`: handed to the function as `options`. */
	options?: Record<string, unknown>;
	/** For `overall`. */
	weights?: OverallWeights;
}
interface EvaluatorGroup extends Common {
	type: "group";
	members: EvaluatorSpec[];
}
interface EvaluatorTally {
	name: string;
	required?: boolean;
	source?: Source;
	calls: number;
	failed: number;
	unscored: number;
}
interface Evidence {
	/** Recorded traffic, a suite that was run, answers that were saved earlier, or an agent's tasks. */
	origin: "telemetry" | "suite" | "saved" | "tasks";
	name?: string;
	/** The source read this route alone. */
	route?: string;
	selection?: TrafficSelection;
	/** Under `metadata-only`, the source has already left the text out. */
	contentMode: ContentMode;
	/** A summary has a scope for each of the policy's `cohortFields`. Cases are summarised by `decide`. */
	measured: Summary | CaseResult[];
	/** Under `metadata-only`, the same results with the text that a preference compares. No report gets it. */
	withText?: CaseResult[];
	coverage?: Coverage;
	/** The sections of the policy that the source obeyed. `decide` reports any other. */
	applied?: SourceSection[];
	cards?: TraceCard[];
	judge?: JudgeSpend;
	simulator?: JudgeSpend;
	/** The calls for cases that others follow, where those cases were not run themselves. */
	earlierTurns?: JudgeSpend;
	/** The fault that ended the run early, such as a quota that ran out. The rest is what came before it. */
	stopped?: GateError;
	/** Set for a suite that may be rerun. */
	settling?: Settling;
	/** What broke the newly failing cases. It has no say in the verdict. */
	explanation?: Explanation;
	/** The text of the run's recording, which `provenance` has the digest of. */
	recording?: RecordingSource;
	/** What scored the answers in telemetry. A case keeps its own. */
	scoredBy?: CheckPrint[];
	/** The models that a suite names, in any role. */
	configured?: ModelUse[];
	/** Set when this is one part of a suite. */
	shard?: Shard;
	notices?: Notice[];
	provenance?: Partial<Omit<Provenance, "version">>;
}
interface ExpectedCall {
	name: string;
	/** Arguments that the call must have. It may have others too. */
	arguments?: Record<string, unknown>;
}
interface Explanation {
	causes?: Cause[];
	unexplained?: Unexplained[];
}
interface FieldSource {
	/** A column, a key or a dotted path. */
	from?: string;
	/** Such as `s` for a duration, `cents` for a cost or `%` for a score. */
	unit?: string;
	/** For a number: the mark before its fraction, where the file does not show it. */
	decimal?: "." | ",";
	/** For `timestamp`: whether 01/02/2026 has its day or its month first. */
	order?: "dmy" | "mdy";
	/** For `status`: the values that mean success. */
	success?: (string | number | boolean)[];
	/** For `status`: the values that are known to mean an error. */
	error?: (string | number | boolean)[];
}
interface FileNote {
	name: string;
	media_type: string;
	bytes: number;
	sha256: string;
	/** Set for a file that was written on a turn. The first is 1. */
	turn?: number;
}
interface Filter {
	/** Runs only the cases with these ids, where `*` matches any text. */
	cases?: string[];
	/** Runs only the models with these ids, where `*` matches any text. */
	models?: string[];
}
interface Forecast {
	/** What production spends today, on the calls that have a cost. */
	monthly_usd: number;
	/** Over the routes that have cases. `null` without a baseline, or when no route could be compared. */
	monthly_change_usd: number | null;
	/** Of the change, at the policy's confidence. */
	interval?: {
		low: number;
		high: number;
	};
	/** They have traffic, and no case with a cost. The most expensive comes first. */
	uncovered_routes: string[];
	routes: RouteForecast[];
}
interface FunctionEvaluator extends Common {
	type: "function";
	/** Two with the same identity check the same. */
	identity: string;
	/** The models that it calls, by their ids among the suite's graders. */
	graders?: {
		role: "judge" | "embedder";
		id: string;
	}[];
	/** Its verdicts say whether they passed. */
	prepare(surroundings: {
		judges: Judges;
		check: Check$1;
	}): Evaluate | Promise<Evaluate>;
}
interface Histogram {
	buckets: number[];
	counts: number[];
}
interface HttpServerFile extends ServerSettings {
	url: string;
	/** A secret comes from the environment, as `{{ env.LLM_GATE_NAME }}`. */
	headers?: Record<string, string>;
	/** The environment variable that holds a bearer token. Its name starts with `LLM_GATE_`. */
	api_key_env?: string;
	/** Lets any variable be sent to the server. */
	allow_unsafe_api_key_env?: boolean;
	/** Allows unencrypted HTTP to a host other than this machine, such as a service container. */
	allow_insecure_http?: boolean;
}
interface InputFile {
	path: string;
	/** The adapter that read it, or `suite`, `dataset` or `responses`. */
	format: string;
	records?: number;
	sha256?: string;
}
interface JudgeModels {
	judge?: Provider | Unavailable;
	embedder?: Embedder | Unavailable;
	checker?: Checker | Unavailable;
	/** What tells each from another model, apart from where it is served. */
	identities?: Partial<Record<JudgeRole, unknown>>;
}
interface JudgeSpend {
	calls: number;
	/** `null` when a price is unknown. */
	cost_usd: number | null;
	/** The evaluators that count towards quality, and did not run for want of a key. */
	skipped?: string[];
	/** Every evaluator that did not run, by cause. */
	unavailable?: {
		evaluators: string[];
		cause: string;
	}[];
}
interface JudgeTask {
	instructions: string;
	replySchema: Schema;
}
interface Judged {
	outcome: "win" | "loss" | "tie";
	/** For a win or a loss: in how many of the two orders the judge found the difference large. */
	clarity?: number;
	/** Set where the two orders disagreed, which is a tie: the place that the judge leant to. */
	leant_to?: "first" | "second";
	/** For a win or a loss between answers of unequal length. */
	longer_won?: boolean;
}
interface Judges {
	models: JudgeModels;
	whyUnavailable(role: JudgeRole): string | undefined;
	ask<T>(task: JudgeTask, material: Record<string, unknown>, read: (reply: Record<string, unknown>) => T, files?: SentFile[]): Promise<T>;
	/** Like `ask`, for a caller with its own prompt and its own way to read the reply. */
	consult<T>(request: ProviderRequest, read: (text: string) => T): Promise<T>;
	embed(texts: string[]): Promise<number[][]>;
	check(passage: string, claim: string): Promise<Entailment>;
	/** Other models, whose cost adds to that of these. */
	withModels(models: JudgeModels): Judges;
	/** `undefined` until a call has been made. */
	spend(): JudgeSpend | undefined;
}
interface JudgesFile {
	/** Grades answers for `faithfulness`, `answer_relevancy`, `context_precision`, `context_recall` and `rubric`. */
	judge?: ModelSettings;
	/** An embedding model, for `answer_relevancy` and `semantic_similarity`. */
	embedder?: ModelSettings;
	/** An NLI or fact-checking model, for `entailment`. Its provider is `local`. */
	checker?: ModelSettings;
}
interface KnownAs {
	kind: string;
	/** Gives the metric `score.<metric>`. Unlike a name, several checks may share it. */
	metric?: string;
	value?: unknown;
	/** Each item of `value` must hold by itself. */
	needsEach?: boolean;
	options?: Record<string, unknown>;
	threshold?: number;
	max?: number;
	/** The text of each file that it runs. */
	code: string[];
}
interface LabelsFile {
	route?: string | null;
	feature?: string | null;
	workflow?: string | null;
	environment?: string | null;
	prompt_version?: string | null;
	customer_user_hash?: string | null;
	/** Labels of your own. */
	labels?: Record<string, string>;
}
interface Limit {
	metric: string;
	bound: "max" | "min";
	value: number;
	severity: Severity;
	source?: Source;
}
interface LimitsFile {
	/** The fewest observations that a checked metric needs. */
	min_sample_size?: LimitFile;
	regression?: RegressionFile;
	[limit: string]: LimitFile | RegressionFile | undefined;
}
interface MarkdownOptions extends VerdictOptions {
	/** Tells this gate from others on the same pull request. */
	title?: string;
	/** Shown under the verdict, however much else has to be cut. */
	links?: {
		label: string;
		url: string;
	}[];
	/** Makes a link of a place in a file. */
	urlOf?: (source: Source) => string | undefined;
	/** Lists and tables are shortened until the text fits this many UTF-8 bytes. */
	maxBytes?: number;
}
interface MergeOptions extends GateOptions, TrafficOption {
	/** The report of every shard: files, globs, folders that hold `report.json` files, or the reports themselves. */
	reports: (string | Report)[];
}
interface Message<File = Attachment> {
	role: "system" | "developer" | "user" | "assistant" | "tool";
	/** All of its text. */
	content: string;
	/** Only on a user's message that has files: its texts and its files, in the order in which they are sent. */
	parts?: (string | File)[];
	/** The tool that gave this result, or for OpenAI-compatible APIs a participant's name. */
	name?: string;
	/** On a tool's result: the call that it answers. */
	tool_call_id?: string;
	/** On a tool's result: the tool failed, and `content` says how. */
	is_error?: boolean;
	/** On the assistant's message. A message with the role `tool` follows for each. */
	tool_calls?: ToolCall[];
	/**
	 * On the assistant's message: the reply as the vendor sent it, with the thinking and signatures that it wants back.
	 * @hidden
	 */
	turn?: VendorTurn;
}
interface MessageFile {
	role: Message["role"];
	/** Only a message with `tool_calls` can do without. */
	content?: string | PartFile[] | null;
	name?: string;
	/** On a tool's result: the call that it answers. Default: the first that has no result yet. */
	tool_call_id?: string;
	is_error?: boolean;
	tool_calls?: ToolCallFile[];
}
interface MetricsFile {
	weights?: OverallWeights;
	/** The lowest overall score that passes. Default 0.7. */
	threshold?: Score;
}
interface MissingBaseline {
	/** Why, and what to do about it. */
	missing: string;
	/**
	 * `lost`: the gate has run on the base branch, and left nothing that this run can use.
	 * `search-failed`: the search could not be completed, so there may well be a baseline.
	 * Absent for a gate's first run.
	 */
	cause?: "lost" | "search-failed";
}
interface ModelComparison {
	/** The most efficient first. */
	ranking: RankedModel[];
	cheapest_passing?: string;
	/** The variant with which that model is the cheapest. */
	cheapest_variant?: string;
	/** The routes on which a cheaper model or variant is no worse, the largest saving first. */
	by_route?: RouteChoice[];
}
interface ModelConfig extends ModelSettings {
	/**
	 * Its name in reports and policies.
	 * @minLength 1
	 */
	id: string;
}
interface ModelSettings extends TokenPrices {
	/** Defaults to `api_model`. */
	id?: string;
	provider: ProviderName;
	/** The name that the API knows, or an Azure deployment. Defaults to `id`. For `local`: a Hugging Face model, or a folder. */
	api_model?: string;
	/** Models that share it are summed together in the attribution. */
	model_group?: string;
	/** The API's root, such as `https://api.openai.com/v1`. Most providers have a default. */
	base_url?: string;
	/** `bedrock`: defaults to `AWS_REGION`. `vertex`: defaults to `GOOGLE_CLOUD_LOCATION`, and then to `global`. */
	region?: string;
	/** `vertex`: the Google Cloud project. Defaults to `GOOGLE_CLOUD_PROJECT`. */
	project?: string;
	/** For OpenAI and servers like it: Chat Completions or Responses. Defaults to `chat`, unless that would refuse the model's tools. */
	api?: "chat" | "responses";
	/** Azure only: selects the classic deployment URLs instead of `/openai/v1`. */
	api_version?: string;
	/** The environment variable that holds the key: the vendor's usual one, or one that starts with `LLM_GATE_`. */
	api_key_env?: string;
	/** The header that carries the key, if not the provider's usual one. `Authorization` sends it as a bearer token. */
	api_key_header?: string;
	/** Lets `api_key_env` name any variable, and sends it to any host. */
	allow_unsafe_api_key_env?: boolean;
	/** Allows unencrypted HTTP to a host other than this machine, such as a service container. */
	allow_insecure_http?: boolean;
	/** Further request headers. A secret comes from the environment, as `{{ env.LLM_GATE_NAME }}`. */
	headers?: Record<string, string>;
	/**
	 * The deadline for a whole call, retries included. Defaults to 120000.
	 * @minimum 1
	 * @maximum 86400000
	 */
	timeout_ms?: number;
	/**
	 * How often a rate limit, a server error or a lost connection is tried again. Defaults to 2.
	 * @asType integer
	 * @minimum 0
	 */
	max_retries?: number;
	/**
	 * A larger reply is an error. Defaults to 16 MiB.
	 * @asType integer
	 * @minimum 1
	 * @maximum 268435456
	 */
	max_reply_bytes?: number;
	/**
	 * Left to the provider unless it is set.
	 * @minimum 0
	 */
	temperature?: number;
	/**
	 * @minimum 0
	 * @maximum 1
	 */
	top_p?: number;
	/**
	 * The most output tokens, reasoning included.
	 * @asType integer
	 * @minimum 1
	 */
	max_tokens?: number;
	/** The name under which an OpenAI-compatible server expects `max_tokens`, if the provider's default is wrong. */
	max_tokens_field?: "max_tokens" | "max_completion_tokens";
	/** @asType integer */
	seed?: number;
	/** Sequences that end the answer. */
	stop?: string[];
	/** Streams the reply, which adds the time to first token. */
	stream?: boolean;
	tools?: ToolDefinition[];
	/** Merged into the request, for settings such as `reasoning_effort`. */
	extra_body?: Record<string, unknown>;
	/** `http`: the application's address. Its path and query may hold `{{variables}}`. */
	url?: string;
	/** `http`: defaults to POST. */
	method?: "GET" | "POST" | "PUT";
	/** `http`: the JSON to send, with `{{prompt}}`, `{{messages}}`, `{{case_id}}`, `{{conversation_id}}` or the case's variables. */
	body?: Record<string, unknown> | unknown[];
	/** `command`: a shell line, or a program and its arguments. It reads the case as JSON on standard input. */
	command?: string | string[];
	/** `module` and `python`: the file whose function answers a case, such as `app.mjs` or `app.py:answer`. */
	module?: string;
	/** `module` and `python`: whether its calls to models are watched at its HTTP client. Defaults to true. */
	observe?: boolean;
	/** Receives the application's OpenTelemetry spans during the run, and so sees its model calls and tools. */
	otlp?: boolean | OtlpSettings;
	/** Where the answer is in an application's JSON reply, such as `data.answer` or `choices[0].text`. */
	response_path?: string;
	/** Where the retrieved passages are in an application's JSON reply. Defaults to `contexts`. */
	contexts_path?: string;
	/** `mock`: the answer to any case that `mock_responses` does not name. */
	mock_response?: string;
	/** `mock`: answers by case id. */
	mock_responses?: Record<string, string>;
	/** `mock`: tool calls by case id. */
	mock_tool_calls?: Record<string, ToolCall[]>;
	/** `mock`: by case id, the message of a call that fails. */
	mock_errors?: Record<string, string>;
	/**
	 * `mock`: the latency to report. Nothing waits for it.
	 * @minimum 0
	 */
	mock_latency_ms?: number;
	/** Puts this model's own prices before the pricing catalog's. */
	price_override?: boolean;
	/** Who set this model's own prices. */
	pricing_source?: string;
	pricing_source_url?: string;
	pricing_updated_at?: string;
	/** Estimates tokens when the provider reports none. Defaults to `gpt_tokenizer`, and for a mock to `char_4`. */
	token_counter?: TokenCounterName;
	/** Whether a judge may ask the API to enforce a JSON Schema. Defaults to true, but for Anthropic's API and Bedrock to false. */
	supports_structured_output?: boolean;
	/** Without structured output, whether a judge may ask for JSON mode. */
	supports_json_mode?: boolean;
	/** Descriptive only. */
	supports_tools?: boolean;
	/** Whether it takes images and PDFs. Defaults to true, but for the models that are known to read only text. */
	supports_multimodal?: boolean;
	/** Descriptive only. */
	context_window_tokens?: number;
	/** Descriptive only. */
	latency_band?: string;
}
interface ModelStep extends Work {
	kind: "model";
	text?: string;
	/** The alias or the deployment that was asked for, where the reply named another `model`. */
	requested_model?: string;
	/** The model gave vectors, and no answer. */
	embedding?: boolean;
	/** Set when the reply was not an ordinary, complete one. */
	finish?: "truncated" | "refused" | "tool-call";
}
interface ModelUse {
	/** As its API knows it. */
	name: string;
	/** What the requests call it, if that is another name. A swap goes by this one. */
	requested?: string;
	/** A sentence, such as "It is the judge." */
	use: string;
	source?: Source;
}
interface Notice {
	level: "info" | "warning";
	message: string;
	source?: Source;
}
interface Observation {
	labels: Labels;
	/** Milliseconds since the epoch. */
	timestamp?: number;
	status?: "success" | "error";
	/** A short class or code. Reports show it in every content mode, so it must not quote a prompt or a response. */
	error_type?: string;
	latency_ms?: number;
	ttft_ms?: number;
	/** Includes cached tokens. */
	input_tokens?: number;
	/** Includes reasoning tokens. */
	output_tokens?: number;
	/** The part of `input_tokens` that was read from the provider's cache. */
	cached_tokens?: number;
	/** The part of `input_tokens` that was written to the provider's cache. */
	cache_write_tokens?: number;
	cost_usd?: number;
	/** The cost was worked out from a price list or from estimated tokens, not reported. */
	cost_estimated?: boolean;
	/** Observations that share it are compared with the baseline in pairs. */
	case_id?: string;
	/** Observations that share it, such as those of one session, are one unit of evidence. */
	cluster?: string;
	/** From 0 to 1. */
	quality?: number;
	/** Further values, by their name in the measure table. A yes or no is 1 or 0. */
	measures?: Record<string, number>;
	prompt?: string;
	response?: string;
	contexts?: string[];
}
interface ObservationOptions {
	/** The content of a policy file as an object, or what `parsePolicy` returned. */
	policy?: PolicyFile | Policy;
	/** An earlier report, or earlier records. */
	baseline?: Report | Iterable<TelemetryRecord>;
	/** Checks this route alone. */
	route?: string;
}
interface OtlpSettings {
	/**
	 * The port on 127.0.0.1 to listen on. Defaults to 4318 for `http`, and otherwise to any that is free.
	 * @asType integer
	 * @minimum 1
	 * @maximum 65535
	 */
	port?: number;
	/**
	 * Waits this long after each answer for its spans. By default the wait ends once the trace is whole, or after 6000.
	 * @minimum 0
	 * @maximum 600000
	 */
	wait_ms?: number;
}
interface Outage {
	/** The times of the first and the last failure, in ISO 8601. */
	from: string;
	until: string;
	failed: number;
}
interface OverallWeights {
	/** Default 0.2. */
	relevance?: Weight;
	/** Default 0.35. */
	groundedness?: Weight;
	/** Default 0.2. */
	coverage?: Weight;
	/** Default 0.25. */
	policy_compliance?: Weight;
}
interface PartFile {
	type: "text" | "image_url" | "file" | "input_text" | "input_image" | "input_file";
	text?: string;
	/** A path, or a data URL. */
	image_url?: string | {
		url: string;
		detail?: ImageDetail;
	};
	detail?: ImageDetail;
	file?: {
		file_data: string;
		filename?: string;
	};
	/** A path, or a data URL. */
	file_data?: string;
	filename?: string;
}
interface Passes {
	passed: number;
	total: number;
}
interface PolicyFile {
	$schema?: string;
	/** Checked on all traffic, and inherited by routes and cohorts. */
	global?: LimitsFile | null;
	routes?: SectionsFile | null;
	/** Fields whose every value is checked: a list, or a map with overrides for named values. */
	cohorts?: string[] | Record<string, SectionsFile | null>;
	rules?: RuleFile[];
	/** Regressions that were made on purpose. They warn, and do not block. */
	accept?: AcceptFile[] | null;
	/** Cases that run and are shown, and that no check counts. */
	quarantine?: QuarantineFile[] | null;
	/** For the run as a whole. Default 0.95. */
	confidence?: Amount;
	/** Set to false for a deterministic suite: any change past its tolerance then fails. */
	significance?: boolean;
	/** Default: pass. */
	on_inconclusive?: Effect;
	/** For a run with nothing to compare with. Default: a first run warns, and a baseline that was lost fails. */
	on_missing_baseline?: Effect;
	/** For a run that was only partly measured. Default: fail, and warn of a small gap. */
	on_partial_data?: Effect;
	/** For the evaluators that a fork's or Dependabot's run has no key for. Default: as on_partial_data. */
	on_missing_secrets?: Effect;
	/** For a change that weakens the cases which test it. Default: warn. */
	on_weakened_cases?: Effect;
	/** For a metric that passed its tolerance in small steps. Default: warn. */
	on_creep?: Effect;
	/** Requests or cases that share this field are one unit of evidence. Default: a session or conversation id. */
	cluster_by?: string;
	/** The share of malformed lines above which telemetry is refused. Default 1%. */
	max_malformed_rate?: Amount;
	/** Only for telemetry in a format of your own. */
	fields?: FieldMapping;
	scoring?: ScoringFile;
}
interface PolicyOption {
	/** A path, the content of a policy file as an object, or what `loadPolicy` or `parsePolicy` returned. */
	policy?: string | PolicyFile | Policy;
}
interface Progress {
	/** Such as "Reading telemetry" or "Running cases". */
	task: string;
	done: number;
	total?: number;
	unit: "bytes" | "calls";
	/** What a suite's calls have cost so far, judges' too. It is partial if some cost is unknown. */
	spent?: {
		usd: number;
		isPartial: boolean;
	};
}
interface ProgressOption {
	/** May be called very often. */
	onProgress?: (progress: Progress) => void;
}
interface PromptFile {
	/** A Liquid template for the user's message, or a list of messages that are templates. */
	prompt?: string | MessageFile[];
	/** A text file that holds the template for the user's message. */
	prompt_file?: string;
}
interface Provenance {
	/** Of llm-gate. */
	version: string;
	inputs: InputFile[];
	commit?: string;
	/** The SHA-256 of the recording that belongs to this report. */
	recording?: string;
	/** Where each model's price came from, when llm-gate priced its calls. */
	prices?: {
		model: string;
		source: string;
		url?: string;
		updated_at?: string;
	}[];
}
interface ProviderReply {
	/** Status, timing, usage and cost, with the answer as `response`. The caller adds labels and scores. */
	observation: Observation;
	finish?: "complete" | "truncated" | "refused" | "tool-call";
	toolCalls?: ToolCall[];
	/** To send back with the next step of a conversation. */
	turn?: VendorTurn;
	/** The turn is not over: the model goes on once `turn` is sent back. */
	paused?: boolean;
	raw?: RawReply;
	/** What was seen inside an application, with each call priced, and why that may not be all. */
	steps?: WorkStep[];
	unseen?: string;
	/** The tools that a model's vendor ran before it answered, such as a search or a hosted MCP server's. */
	vendorsTools?: WorkStep[];
	/** What went wrong, with secrets removed. It may quote the server, and so the prompt. */
	error?: string;
	/** It came from the response cache, with the latency and cost of the original call. Nothing was spent on it. */
	replayed?: boolean;
	/** Takes the reply out of the response cache, for a caller that finds it of no use. */
	forget?: () => Promise<void>;
	/** The provider reported no usage, so the token counts are estimates. */
	tokensEstimated?: boolean;
	/** The model that the reply names, which behind a gateway may not be the one that was asked. */
	servedBy?: string;
	/** How many attempts failed before the last one. */
	retries?: number;
	/** How many calls its host was allowed at once. Absent for a mock. */
	load?: number;
	/** A rate limit broke off an application's turn. It may have kept a part of that, so the conversation is void. */
	startsOver?: boolean;
}
interface ProviderRequest {
	messages: Message[];
	/** The mock answers by it, and an application of the user's own receives it. */
	caseId?: string;
	variant?: string;
	/** The case's variables, for an application of the user's own. */
	vars?: Record<string, unknown>;
	/** Which repeat of the case this is, from 0, so that a cache keeps repeats apart. */
	repeat?: number;
	/** The same for every step of one episode, and for no other. */
	conversationId?: string;
	/** The episode may have more than one step. */
	isConversation?: boolean;
	/** The tools of the case's MCP servers, which are offered beside the model's own. */
	tools?: ToolDefinition[];
	/** The caller sends a paused turn back. For any other caller, a pause is an error. */
	canResume?: boolean;
	/** Goes past the response cache. */
	fresh?: boolean;
	/** Is sent in place of the request that the messages would make. */
	wire?: WireRequest;
	/** Asks for a reply in this JSON Schema, where the provider can enforce one. */
	replySchema?: Record<string, unknown>;
	/** The trace that an application is to continue, so that its spans join this call. */
	traceparent?: string;
	/** Is told when the answer is in, and the call only waits for word of how it came about. */
	onIdle?(): void;
	signal?: AbortSignal;
}
interface Quarantine {
	case: string;
	reason: string;
	until?: string;
	/** Its last day had passed when the run began. */
	expired?: boolean;
	source?: Source;
}
interface QuarantineFile {
	/** An id, where `*` matches any text. */
	case: string;
	/** Required. It is shown beside the case. */
	reason?: string | null;
	/** The last day of the quarantine, in UTC, such as 2027-03-01. */
	until?: string;
}
interface RankedModel {
	model: string;
	variant?: string;
	avg_quality: number | null;
	avg_latency_ms: number | null;
	total_cost_usd: number | null;
	/** What the choice of the cheapest goes by, since a total is the lower for every call that failed. */
	avg_cost_usd?: number | null;
	pass_rate?: number | null;
	error_rate?: number | null;
	/** `null` when quality, latency or cost is unknown. */
	efficiency: number | null;
	/** Whether this model alone would pass the policy. */
	passes: boolean;
	/** The first check that it would fail. */
	reason?: string;
}
interface RawReply {
	/** Text, or any JSON value. */
	output: unknown;
	/** What else the user's own checks are told of the call. */
	context: Record<string, unknown>;
}
interface ReadTelemetryOptions extends TrafficFilter, ProgressOption {
	policy: Policy;
	scorer?: CallScorer;
	/** The most threads that share a large JSONL or protobuf file, the main one included. Default: one for each core, up to 4. */
	threads?: number;
}
interface Recommendation {
	category: "cheaper-model" | "fallback" | "context-trimming" | "output-cap" | "caching";
	title: string;
	evidence: string;
	/** Over this run's traffic. `null` when the gain is not money, or a price is unknown. */
	expected_savings_usd: number | null;
	risk: "low" | "medium" | "high";
	confidence: "low" | "medium" | "high";
}
interface RecordingOptions {
	/** Keeps the calls to models with the report, and `writeReport` writes them beside it. */
	record?: boolean;
	/** Gives each request that is in the baseline's recording its recorded reply. */
	replay?: boolean;
	/** Whether to search for the edit that broke a case, where the baseline's requests are known. Default: the suite's, or true. */
	explain?: boolean;
}
interface RecordingSource {
	name: string;
	read(): Promise<string>;
}
interface RegressionFile {
	[metric: string]: ToleranceFile;
}
interface Requirements {
	limits: Limit[];
	regression: Tolerance[];
	min_sample_size?: Limit;
}
interface RetrievalStep extends Work {
	kind: "retrieval";
	/** What was searched for. */
	text?: string;
	/** What was found. */
	documents?: string[];
}
interface RouteChoice {
	/** Absent when the cases have no routes. */
	route?: string;
	model: string;
	variant?: string;
	/** The one that serves the route in production where that is known, and otherwise the one that scored best. */
	instead_of: {
		model: string;
		variant?: string;
	};
	cases: number;
	/** In the mean score, where a call that failed scores 0. */
	quality_change: number;
	interval?: {
		low: number;
		high: number;
	};
	/** Its mean cost as a share of the other's. */
	cost_ratio: number;
	monthly_saving_usd?: number;
}
interface RouteForecast {
	/** Absent for the calls that have none. */
	route?: string;
	monthly_usd: number;
	monthly_change_usd?: number;
	/** The mean input tokens of each, where the cases are so unlike the traffic in size that the change may differ. */
	unlike?: {
		cases: number;
		traffic: number;
	};
}
interface Rule {
	name: string;
	require: Condition;
	/** Empty for all traffic, otherwise one field and a pattern for its values. */
	where: Labels;
	severity: Severity;
	source?: Source;
}
interface RuleFile {
	name: string;
	/**
	 * One field and a value or pattern, such as `{ route: /chat/* }`. All traffic when absent.
	 * @maxProperties 1
	 */
	where?: Record<string, string>;
	require: ConditionFile;
	severity?: Severity;
}
interface Scope {
	labels: Labels;
	/** `null` where no observation has the value. */
	metrics: Record<string, number | null>;
	measures: Record<string, Distribution>;
	/** The commonest error types, with their counts. */
	error_types?: {
		type: string;
		count: number;
	}[];
	/** The compared metrics of earlier runs on the base branch, oldest first. */
	history?: Record<string, number[]>;
	/** How many samples each value of `history` rests on, for the metrics that are pooled. */
	history_samples?: Record<string, number[]>;
	/** The latency metrics of each day, oldest first, where the run spans several. */
	days?: Record<string, number[]>;
	/** The same scope without the calls that failed in the run's outage. */
	without_outage?: {
		metrics: Record<string, number | null>;
		measures: Record<string, Distribution>;
	};
}
interface ScoreAnswerOptions extends JudgesFile, Pick<GateOptions, "env" | "budgetUsd" | "contentMode"> {
	/** The lowest quality that passes. Without it, every evaluator must pass. */
	threshold?: number;
}
interface ScoredAnswer {
	status: "passed" | "failed" | "unscored";
	/** The weighted mean of the scores. Absent when a verdict is missing, or no evaluator has a weight. */
	quality?: number;
	/** By evaluator: from 0 to 1, or `null` where it gave no verdict or was skipped. */
	scores: Record<string, number | null>;
	reasons: Record<string, string>;
	/** Absent under `metadata-only`. */
	unsupported?: UnsupportedSpan[];
	/** The evaluators that have a say and failed. */
	failed: string[];
	failedRequired: string[];
	/** Required evaluators that gave no verdict. They did not fail, and they did not pass. */
	unscoredRequired: string[];
	/** For the observation. It has `passed` and `scored` only if there was something to pass or score. */
	measures: Record<string, number>;
}
interface Scoring extends JudgesFile {
	evaluators: WrittenEvaluator[];
	metrics?: MetricsFile;
	threshold?: number;
	sample_rate: number;
	seed: number;
	concurrency?: number;
	source?: Source;
}
interface ScoringCounts extends Pick<Evidence, "judge" | "scoredBy"> {
	/** Calls with a score of their own, answers that an evaluator applies to, and those in the sample. */
	recorded: number;
	answers: number;
	sampled: number;
	/** Answers that awaited a verdict, those that got one, and those that surely failed. */
	total: number;
	scored: number;
	failed: number;
	evaluators: EvaluatorTally[];
	sampling: Pick<Scoring, "sample_rate" | "seed" | "source">;
}
interface ScoringFile extends JudgesFile {
	/** They give each call its `quality`, and a pass or a fail for `pass_rate`. */
	evaluators?: EvaluatorFile[];
	metrics?: MetricsFile;
	/** The lowest quality that passes. Without it, each evaluator that has a weight must pass. */
	threshold?: Score;
	/** The share of the answers to score, such as 10%. Default: all. */
	sample_rate?: Amount;
	/**
	 * Another seed draws another sample. Default 0.
	 * @asType integer
	 */
	seed?: number;
	/**
	 * The most answers that are judged at once. Default: as many as the judge's host allows.
	 * @asType integer
	 * @minimum 1
	 * @maximum 256
	 */
	concurrency?: number;
}
interface Section extends Requirements {
	field: string;
	pattern: string;
	source?: Source;
}
interface Segment {
	labels: Labels;
	requests: number;
	measures: Record<string, {
		count: number;
		sum: number;
	}>;
}
interface ServerSettings {
	/**
	 * The deadline for starting, and for each call of a tool. Default 60000.
	 * @minimum 1
	 * @maximum 86400000
	 */
	timeout_ms?: number;
	/** A tool's call is never retried. With 0, the server's conversations are also rerun only if `settle` is set. */
	max_retries?: 0;
}
interface Settling {
	/** How many it was allowed. */
	allowed: number;
	calls: number;
	/** `null` when a price is unknown. */
	cost_usd: number | null;
	/** The applications that must not be called twice. */
	excluded?: string[];
	/** The budget ended the reruns early. */
	over_budget?: boolean;
	/** Absent where `settle` is written. */
	cap?: CostCap;
}
interface Shard {
	/** From 1. */
	index: number;
	count: number;
	/** Equal for the shards of one run: the same files, cases and models. */
	fingerprint?: string;
	/** How many cases it was dealt. */
	cases?: number;
	/** The models of `--swap-model` that none of its cases called. Another shard's may have. */
	unswapped?: string[];
	/** What the whole run is held to, once it is merged. */
	terms?: Terms;
	/** Of telemetry: all that it counted, in a form that only `merge` of the same release reads. */
	counts?: string;
	/** `counts` holds its share of the baseline too. */
	has_baseline?: boolean;
}
interface SimulatedUserFile {
	/** What the user wants, and how they behave. It is a template. */
	goal: string;
	/**
	 * The most messages that the user sends. Default 6.
	 * @asType integer
	 * @minimum 1
	 */
	max_turns?: number;
}
interface Source {
	file: string;
	line?: number;
}
interface StdioServerFile extends ServerSettings {
	/** A program and its arguments, or a shell line. It runs in the suite's folder. */
	command: string | string[];
	/** Further variables. It inherits no secret, so hand one over as `{{ env.NAME }}`. */
	env?: Record<string, string>;
}
interface SuiteFile extends CaseSettings, JudgesFile, PromptFile {
	$schema?: string;
	name?: string;
	/** The same as `name`. */
	run_name?: string;
	description?: string | null;
	/** @minItems 1 */
	models: ModelConfig[];
	/**
	 * Prompts to compare. Each runs on each model.
	 * @minItems 1
	 */
	variants?: VariantFile[];
	/** The model that plays a case's `user`. Its cost is reported apart. */
	simulator?: ModelSettings;
	cases?: CaseFile[];
	/** The same as `cases`. */
	prompts?: CaseFile[];
	/** The same as `cases`. */
	questions?: CaseFile[];
	/** A JSON, JSONL or CSV file with one case a row, or several. Paths are relative to the suite. */
	dataset?: string | string[];
	/** What `context_ids` refer to. */
	documents?: DocumentFile[];
	/**
	 * A longer context counts as oversized.
	 * @asType integer
	 * @minimum 1
	 */
	max_context_tokens?: number;
	metrics?: MetricsFile;
	/** Limits on the whole run, as in the `global` section of a policy. */
	gates?: LimitsFile | null;
	/** A policy file, in place of `gates`. */
	policy?: string;
	/** A file of prices, which beat those of the models. */
	pricing_catalog?: string;
	/**
	 * The most calls that may be under way at once. Default: as many as each host allows, and 4 for your own application or server.
	 * @asType integer
	 * @minimum 1
	 */
	concurrency?: number;
	/**
	 * The run stops, with no verdict, before it would spend more.
	 * @minimum 0
	 */
	budget_usd?: number;
	/**
	 * With a baseline, reruns may bring the calls to this many times those planned. 1 turns them off. Default 2, within the cost of the planned calls or $1.
	 * @asType integer
	 * @minimum 1
	 */
	settle?: number;
	/** Whether to search for the edit that broke a case, where the baseline's requests are known. Defaults to true. */
	explain?: boolean;
}
interface SuiteOptions extends GateOptions, Filter, TrafficOption, RecordingOptions {
	/** The path of the suite. */
	config: string;
	/** The most calls at once. Default: the suite's, or as many as the provider allows. */
	concurrency?: number;
	/** Runs one part of the cases, such as `2/4`. `mergeReports` then gives the verdict. */
	shard?: string;
	/** The folder of the response cache. It keeps models' replies, and never an application's. Without it, nothing is cached. */
	cache?: string;
	/** With a baseline, reruns may bring the calls to this many times those planned. 1 turns them off. Default: the suite's, or 2 within a cap on their cost. */
	settle?: number;
	/** A file of `NAME=value` lines, which override the environment. */
	envFile?: string;
	/** Each is `OLD=NEW`. The calls to the one model go to the other, also inside an observed application. */
	swapModels?: string[];
}
interface Summary {
	scopes: Scope[];
	segments: Segment[];
	/** Absent unless every observation has a `case_id` and the cases are within the cap. */
	case_values?: CaseValues[];
	/** How many observations have an estimated cost. */
	estimated_costs?: number;
	/** How many observations belong to a session or another cluster. */
	clustered?: number;
	outage?: Outage;
	/** The commits of the runs in the scopes' `history`, oldest first. The lists end together. */
	history_commits?: (string | null)[];
}
interface TelemetryOptions extends GateOptions, TrafficFilter, Pick<ReadTelemetryOptions, "threads"> {
	/** Files, folders or globs, or `-` for standard input. */
	telemetry: string | string[];
	/** Selects the baseline's calls. Each of its fields replaces the same field of `where`. */
	baselineWhere?: string | string[];
	/** The baseline is this length of time before `since`, such as `7d`. */
	baselineWindow?: string;
	/** Counts one part of the calls, such as `2/4`. `mergeReports` joins the parts, and gives the verdict. */
	shard?: string;
}
interface Terms {
	gates?: Requirements;
	policy?: Policy;
	/** Only some of the suite's cases or models were run. */
	filtered?: boolean;
	/** Every case must pass even with a baseline, as in a test runner, until a term on the answers says otherwise. */
	mustAllPass?: boolean;
}
interface TimeWindow {
	/** Leaves out earlier calls. A date and time, in UTC unless it names a zone, or an age such as `30m`, `24h` or `7d`. */
	since?: string | Date;
	/** Leaves out the calls at this time and later. */
	until?: string | Date;
}
interface TokenPrices {
	/** @minimum 0 */
	input_price_per_1m?: number;
	/** @minimum 0 */
	output_price_per_1m?: number;
	/**
	 * For input that was read from the provider's prompt cache. Defaults to the input price.
	 * @minimum 0
	 */
	cached_input_price_per_1m?: number;
	/**
	 * For input that was written to the provider's prompt cache. Defaults to the input price.
	 * @minimum 0
	 */
	cache_write_price_per_1m?: number;
	/**
	 * For input that was written to the prompt cache for an hour.
	 * @minimum 0
	 */
	cache_write_1h_price_per_1m?: number;
	/**
	 * For input that was written to the prompt cache for 12 hours.
	 * @minimum 0
	 */
	cache_write_12h_price_per_1m?: number;
	/** @minimum 0 */
	audio_input_price_per_1m?: number;
	/** @minimum 0 */
	audio_output_price_per_1m?: number;
	/**
	 * In US dollars per thousand searches that the provider runs.
	 * @minimum 0
	 */
	web_search_price_per_1k?: number;
}
interface Tolerance extends Change {
	metric: string;
	severity: Severity;
	/** A rise to this many times the baseline, and by at least this much, blocks whatever the severity. */
	blocks_at?: {
		times: number;
		by: number;
	};
	source?: Source;
}
interface ToolCall {
	/** Joins the call to its result. Hand-written and cached calls may have none. */
	id?: string;
	name: string;
	/** Parsed, or the text as it came if that is not JSON. */
	arguments: unknown;
	/** Set when an application ran the tool itself, and says what it gave. */
	result?: unknown;
}
interface ToolCallFile {
	id?: string;
	name?: string;
	arguments?: unknown;
	type?: "function";
	function?: {
		name: string;
		arguments?: unknown;
	};
}
interface ToolDefinition {
	name: string;
	description?: string;
	/** A JSON Schema of the arguments. */
	parameters?: Record<string, unknown>;
}
interface ToolSettings {
	/** What each tool returns, by its name. A case's results add to the suite's. */
	tool_results?: Record<string, unknown>;
	/** A JavaScript or Python file whose functions are the tools. It is loaded afresh for each episode. */
	tool_module?: string;
	/** MCP servers, whose tools the model is offered. A case's list replaces the suite's. */
	mcp?: McpServerFile[];
	/**
	 * The most model calls in one episode. An episode that needs more fails. Default 20.
	 * @asType integer
	 * @minimum 1
	 * @maximum 1000
	 */
	max_steps?: number;
}
interface ToolStep extends Work {
	kind: "tool";
	name: string;
	arguments?: unknown;
	/** For a faulty call, what the model was told. Absent if the tool was not run. */
	result?: unknown;
	error?: ToolFault;
	/** It was asked for together with the call before it, so it could not depend on that one's result. */
	parallel?: boolean;
}
interface TraceCard {
	task_id: string;
	/** What pairs it with a task of the baseline, where that is not its id. */
	case_id?: string;
	/** What it had in the baseline, of each measure that may have regressed. */
	baseline?: {
		measures: Record<string, number>;
	};
	route?: string;
	/** Its other labels, such as a tenant. */
	labels?: Record<string, string>;
	/** Milliseconds since the epoch, when the source has times. */
	timestamp?: number;
	outcome: string;
	success: boolean;
	events: TraceEvent[];
	total_cost_usd: number | null;
	total_latency_ms: number | null;
	input_tokens: number | null;
	output_tokens: number | null;
	retry_count: number;
	failure_count: number;
	failed_tool_call_count: number;
	cache_hit_count: number;
	repeated_step_count: number;
	wasted_cost_usd: number | null;
	cost_per_successful_task_usd: number | null;
	loop_risk: boolean;
	/** Why each evaluator that failed did so, by its name. */
	failed_evaluators?: Record<string, string>;
}
interface TraceEvent {
	id?: string;
	parent_id?: string;
	/** Such as `llm_call`, `tool_call`, `retry` or `cache_read`. */
	event_type: string;
	name: string;
	success: boolean;
	/** From the start of the task, when the source has times. */
	offset_ms?: number;
	latency_ms?: number;
	cost_usd?: number;
	input_tokens?: number;
	output_tokens?: number;
	retry_count?: number;
	cache_hit?: boolean;
	model?: string;
	provider?: string;
	/** Under `metadata-only`, only a class or a code. */
	error?: string;
	/** The cost was worked out from a price list. */
	cost_estimated?: boolean;
	/** The index of the task's earlier event that this one repeats. */
	repeat_of?: number;
	/** The same model had already answered this very prompt, in any task. */
	answered_before?: boolean;
}
interface TraceOptions extends GateOptions {
	/** Files, folders or globs, or `-` for standard input: event lists, OpenTelemetry spans or the tracer's records. */
	traces: string | string[];
}
interface TrafficFilter extends TimeWindow {
	/** Looks at this route alone. */
	route?: string;
	/** Conditions such as `version=v2`, where `*` matches any text. Each field must match one of its values. */
	where?: string | string[];
	/** Reads every record in this format, such as `otel` or `litellm`. By default each is recognised from its fields. */
	telemetryFormat?: string;
}
interface TrafficOption {
	/** Production telemetry, or its report. The report then forecasts the monthly cost of the change. */
	traffic?: string | string[] | Report;
}
interface TrafficSelection {
	where?: Where;
	/** A time window left calls out. */
	windowed?: boolean;
	/** The times of the first and the last call, in ISO 8601. Absent when no call has a timestamp. */
	first?: string;
	last?: string;
}
interface TurnFile {
	/** What the user says. It is a template. */
	user: string;
	/** The paths of images and PDFs that go with it. */
	files?: string[];
	/** They check the answer to this turn alone. */
	evaluators?: EvaluatorFile[];
}
interface Unavailable {
	/** Such as "the judge's key OPENAI_API_KEY is not set". */
	unavailable: string;
}
interface Unexplained {
	cases: string[];
	/** `untested`: their requests differ in several places, and they could not be run again to tell which matters. */
	reason: "same-requests" | "no-edit-helps" | "untested";
}
interface Unjudged {
	/**
	 * `recorded`: the run had no baseline. `new`, `edited` and `errored`: there are no two answers to the same question.
	 * `identical`: a tie that needed no judge. `unscored`: there are two answers, and no verdict on them.
	 */
	outcome: "recorded" | "new" | "edited" | "errored" | "identical" | "unscored";
}
interface Unmatched {
	calls: number;
	values: Record<string, string[]>;
}
interface UnsupportedSpan {
	start: number;
	end: number;
}
interface UserStep {
	kind: "user";
	text?: string;
}
interface VariantFile extends PromptFile {
	/** @minLength 1 */
	id: string;
}
interface VendorTurn {
	api: string;
	content: unknown;
}
interface Verdict {
	/** From 0 to 1, or `null` when there is no usable verdict. */
	score: number | null;
	/** Safe in every content mode: it quotes neither prompt nor response. */
	reason: string;
	/** Adds to the reason under the content mode `full`, and may quote. */
	detail?: string;
	unsupported?: UnsupportedSpan[];
	/** Set where passing does not follow from the score. */
	passed?: boolean;
	/** Fails the evaluator whatever its score. */
	veto?: boolean;
	/** There was nothing to check, so the score stays out of the run's metrics. */
	vacuous?: boolean;
	/** What it measured besides the score. */
	measures?: Record<string, number>;
	/** What a `preference` found. */
	judged?: Judged;
}
interface VerdictOptions {
	/** The caller fails on a warning, as the Action does under `fail-on: warning`, and the headline must agree. */
	warningsBlock?: boolean;
}
interface WireRequest {
	address: string;
	body: Fields;
}
interface Work {
	id?: string;
	/** The id of what it ran inside. */
	parent?: string;
	name?: string;
	/** The name of its span, where that is not its own. */
	span_name?: string;
	/** From the start of the task. */
	start_ms?: number;
	latency_ms?: number;
	model?: string;
	provider?: string;
	input_tokens?: number;
	output_tokens?: number;
	/** These two are parts of the input. */
	cached_tokens?: number;
	cache_write_tokens?: number;
	/** The provider reported no usage, so the tokens were counted here. */
	tokens_estimated?: boolean;
	cost_usd?: number;
	/** The cost was worked out from a price list. */
	cost_estimated?: boolean;
	retry_count?: number;
	cache_hit?: boolean;
	/** The class of the error. A step failed if, and only if, it has one. */
	error?: string;
	/** The source's own words for the error, which may quote a prompt. */
	error_message?: string;
	/** Steps of one kind and name repeat each other unless this differs. */
	repeat_key?: string;
	/** Equal for calls that sent the same prompt to the same model. */
	prompt_key?: string;
}
interface WrittenEvaluator extends EvaluatorFile {
	source?: Source;
	/** Its settings were filled in from a case's variables, which in a CSV are all text. */
	filled?: boolean;
	/** It checks this turn of a conversation alone, counted from 1. */
	turn?: number;
	/** For `label`: every class that some case of the run expects. */
	classes?: string[];
	/** Its failure fails the answer, whatever its weight and the case's threshold. */
	mustPass?: boolean;
	/** Its settings were filled in from the expected answer. */
	readsExpected?: boolean;
	/** For `json_fields`: the expected answer as JSON, where that was written as a list. */
	structure?: string;
	/** The evaluator by whose print stored baselines know this check. */
	keepsPrintOf?: "overall" | "tool_call";
	/** It checks the target's raw output character by character, with no folding, trimming or redaction. */
	verbatim?: boolean;
	/** With `verbatim`: the Unicode normal form in which texts are compared. */
	normalForm?: string;
}
type Amount = number | string;
type AnswerScore = Pick<ScoredAnswer, "status" | "quality" | "scores" | "reasons" | "failed">;
type BaselineOption = string | Report | Baseline | MissingBaseline;
type CaseStatus = "passed" | "failed" | "errored" | "unscored";
type Check$1 = (spec: EvaluatorSpec, answer: Answer) => Promise<Verdict>;
type CheckOutcome = "met" | "broken" | "within noise" | "unmeasured";
type CheckStatus = "pass" | "warn" | "fail" | "inconclusive";
type Checker = (passage: string, claim: string) => Promise<Entailment | {
	error: string;
}>;
type Colors = Record<"red" | "green" | "yellow" | "cyan" | "dim" | "bold", (text: string) => string>;
type Common = Pick<WrittenEvaluator, "name" | "weight" | "required" | "negate" | "threshold" | "source" | "on" | "turn" | "mustPass">;
type Condition = {
	all: Condition[];
} | {
	any: Condition[];
} | {
	not: Condition;
} | {
	metric: string;
	bound: "max" | "min";
	value: number;
} | {
	metric: string;
	moves: "up" | "down";
	by: Change;
};
type ContentMode = "full" | "metadata-only";
type ContentPart = {
	type: "text";
	text: string;
} | {
	type: "image_url";
	image_url: {
		url: string;
		detail?: string;
	};
} | {
	type: "file";
	file: {
		filename?: string;
		file_data: string;
	};
};
type Effect = "pass" | "warn" | "fail";
type Embedder = (texts: string[]) => Promise<{
	vectors: number[][];
	cost_usd?: number;
} | {
	error: string;
}>;
type Evaluate = (answer: Answer) => Verdict | Promise<Verdict>;
type EvaluatorResult = boolean | number | {
	score: boolean | number | null;
	reason?: string;
};
type EvaluatorSpec = (WrittenEvaluator | FunctionEvaluator | EvaluatorGroup) & {
	knownAs?: KnownAs;
};
type EvaluatorType = "expected" | "keyword" | "contains" | "contains_any" | "contains_all" | "exact" | "starts_with" | "edit_distance" | "regex" | "required_terms" | "forbidden_terms" | "valid_json" | "json_schema" | "numeric" | "length" | "latency" | "cost" | "tool_call" | "tool_call_f1" | "trajectory" | "refusal" | "javascript" | "python" | "relevance" | "groundedness" | "coverage" | "policy_compliance" | "overall" | "token_f1" | "rouge_n" | "bleu" | "faithfulness" | "answer_relevancy" | "context_precision" | "context_recall" | "context_relevance" | "factuality" | "semantic_similarity" | "rubric" | "preference" | "entailment" | "label" | "json_fields";
type FieldMapping = Record<string, string | FieldSource>;
type Fields = Record<string, unknown>;
type ImageDetail = "auto" | "low" | "high" | "original";
type InlineEvaluator = EvaluatorFile | EvaluatorFunction | (Omit<EvaluatorFile, "value"> & {
	value: EvaluatorFunction;
});
type JudgeRole = keyof JudgesFile;
type Labels = Record<string, string>;
type LimitFile = Amount | {
	limit: Amount;
	severity?: Severity;
};
type McpServerFile = StdioServerFile | HttpServerFile;
type MediaType = keyof typeof FILE_TYPES;
type Need = "question" | "contexts" | "reference";
type Preference = {
	name: string;
	/** Its weight is 0, so its losses block nothing. */
	shown_only?: boolean;
} & (Unjudged | Judged);
type Provider = (request: ProviderRequest) => Promise<ProviderReply>;
type ProviderName = "mock" | "openai" | "openai_compatible" | "azure" | "ollama" | "vllm" | "litellm" | "openrouter" | "huggingface" | "anthropic" | "gemini" | "bedrock" | "vertex" | "http" | "command" | "module" | "python" | "local";
type Rival = Pick<Answer, "question" | "response" | "steps">;
type Schema = Record<string, unknown>;
type Score = number;
type SectionsFile = Record<string, LimitsFile | null>;
type SentFile = Attachment & {
	turn?: number;
};
type Severity = "fail" | "warn";
type SourceSection = "scoring" | "fields";
type Standing = "broken" | "fixed" | "suspect" | "cleared" | "flaky" | "always-failing";
type Step = UserStep | ModelStep | ToolStep | RetrievalStep | AgentStep;
type TaskFunction = (input: ApplicationInput) => unknown;
type TokenCounterName = "gpt_tokenizer" | "char_4" | "whitespace" | "openai_chat";
type ToleranceFile = Amount | {
	tolerance: Amount;
	severity?: Severity;
};
type ToolFault = "unknown_tool" | "invalid_arguments" | "tool_error";
type Weight = number;
type Where = Record<string, string[]>;
type WorkStep = Exclude<Step, UserStep>;

export {};
