/** Records model calls as telemetry that the gate reads. Nothing that goes wrong in it reaches the application. */
export declare function createTracer(options?: TracerOptions): Tracer;
export interface Span {
	readonly id: string;
	readonly traceId: string;
	set(fields: SpanFields): void;
	/** Reads the answer, model and usage from a reply of OpenAI, Anthropic, Gemini, Bedrock or the AI SDK, or from one event of a stream. */
	read(reply: unknown): void;
}
export interface SpanOptions extends SpanFields {
	/** Defaults to the function's name. */
	name?: string;
	/** The gate counts only model calls. Defaults to `call`, or to `task` for a span with a model call inside it. */
	kind?: "call" | "task" | "tool";
}
export interface Tracer {
	/** Returns a function that behaves as `fn` does, and records each call. */
	wrap<F extends AnyFunction>(fn: F, options?: SpanOptions): F;
	/** `wrap` as a method decorator, under both the standard and `experimentalDecorators`. */
	method(options?: SpanOptions): MethodTracer;
	/** Runs `work` now, within a span. */
	span<T>(options: SpanOptions, work: (span: Span) => T): T;
	/** The span that the caller runs within. */
	current(): Span | undefined;
	/** Delivers what is buffered. It never rejects: what could not be delivered shows in the counts. */
	flush(): Promise<TracerStats>;
	stats(): TracerStats;
}
export interface TracerOptions {
	/** The JSONL file to append to. Defaults to `traces.jsonl`. */
	file?: string;
	/** The trace server, such as `http://localhost:8000`. With it, `file` is not written. */
	url?: string;
	/** The server's bearer token. */
	token?: string;
	project?: string;
	run?: string;
	/** Added to every record. */
	labels?: SpanLabels;
	/** `metadata-only` records no prompt, response or context. Defaults to `full`. */
	contentMode?: ContentMode;
	/** By model name. They come before the offline price table. */
	prices?: Record<string, TokenPrices>;
	/** Roughly the most memory for records that wait to be delivered. Further ones are dropped. Defaults to 32 MiB. */
	maxBufferBytes?: number;
	/** Defaults to 1000. */
	flushIntervalMs?: number;
	/** Hears of each of the tracer's own problems once. Defaults to a process warning. */
	onError?: (error: Error) => void;
}
interface MethodTracer {
	<F extends AnyFunction>(method: F, context: {
		kind: "method";
	}): F;
	(target: object, name: string | symbol, descriptor: PropertyDescriptor): PropertyDescriptor;
}
interface SpanFields {
	/** Nested spans inherit `route`, `case_id` and `labels`. */
	route?: string;
	case_id?: string;
	labels?: SpanLabels;
	model?: string;
	/** Such as `azure` or `openrouter`, where the model's name does not tell whose price applies. */
	provider?: string;
	prompt?: string;
	response?: string;
	/** A model call without its own has those of the nearest span around it. */
	contexts?: string[];
	/** Includes cached tokens. */
	input_tokens?: number;
	/** Includes reasoning tokens. */
	output_tokens?: number;
	cached_tokens?: number;
	cache_write_tokens?: number;
	cost_usd?: number;
	/** From 0 to 1. */
	quality?: number;
	/** Marks a span as failed though nothing was thrown. */
	error_type?: string;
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
interface TracerStats {
	/** Still running, or a stream that has not been read to its end. */
	open: number;
	buffered: number;
	delivered: number;
	dropped: number;
}
type AnyFunction = (...args: never[]) => unknown;
type ContentMode = "full" | "metadata-only";
type SpanLabels = Record<string, string | number | boolean | undefined>;

export {};
