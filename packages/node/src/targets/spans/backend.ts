import { type Fields, fieldsOf, GateError, groupDigits, messageOf } from '@llm-gate/core/base';
import type { Completion, Environment, ModelConfig, ProviderRequest } from '@llm-gate/core/models';
import type { TraceReading } from '@llm-gate/core/telemetry';
import { isUnknownCall, joinSightings, showsTools } from '@llm-gate/core/trace';
import type { Backend } from '../backend.ts';
import { exportingTo } from './environment.ts';
import { Inbox } from './inbox.ts';
import { Patience } from './patience.ts';
import { openReceiver, type Receiver } from './receiver.ts';

/** Where an SDK exports to unless it is told otherwise, as a service that is already running cannot be. */
const USUAL_PORT = 4318;

/** For a format of suites that reads spans in its own way. */
export interface SpanDialect {
  translate(batch: Fields): Fields;
  /** Is given the spans' own steps, apart from those that were seen at the client. */
  annotate(completion: Completion, reading: TraceReading): Completion;
}

/** Adds the steps in an application's OpenTelemetry spans to its answers. `open` gets the environment for its processes. */
export async function withSpans<Request extends ProviderRequest>(
  config: ModelConfig,
  env: Environment,
  open: (env: Environment) => Promise<Backend<Request>>,
  dialect?: SpanDialect,
): Promise<Backend<Request>> {
  const { port = config.provider === 'http' ? USUAL_PORT : 0 } = typeof config.otlp === 'object' ? config.otlp : {};
  const inbox = new Inbox(dialect?.translate);
  const receiver = await receiverOf(config, port, inbox);
  // An HTTP application is not started here, and reads nothing from this environment.
  const backend = await open(config.provider === 'http' ? env : exportingTo(receiver.endpoint, env)).catch(
    async (error) => {
      await receiver.close();
      throw error;
    },
  );
  const patience = new Patience(config, inbox);

  const describeSilence = (hasSpans: boolean): string => {
    if (hasSpans) return 'its spans show no model call or tool. Instrument its model client or its framework';
    if (inbox.hasStrays)
      return 'spans arrived, but none in the trace of this call. Continue the traceparent that it gets';
    const address = port === 0 ? 'OTEL_EXPORTER_OTLP_ENDPOINT' : receiver.endpoint;
    return `no span arrived within ${groupDigits(patience.longestMs)} ms of its answer. Export OTLP over HTTP to ${address}`;
  };

  const withSteps = (completion: Completion, { steps, gap, isEmpty }: TraceReading): Completion => {
    const isSeenAtClient = showsTools(completion.steps);
    // The client has seen which tools the model asked for, where a span may say only that it did.
    const inSpans = isSeenAtClient ? steps.filter((step) => !isUnknownCall(step) || step.id !== undefined) : steps;
    const problem = gap ?? (isEmpty && !isSeenAtClient ? describeSilence(steps.length > 0) : undefined);
    return {
      ...completion,
      steps: joinSightings(completion.steps, inSpans),
      unseen: completion.unseen ?? problem,
    };
  };

  const refuseMissed = (): void => {
    if (!inbox.takeMissed()) return;
    throw new GateError(
      `model "${config.id}" sent the span of a model call or a tool after its case was judged without it. ` +
        'Set "otlp: { wait_ms: … }" to the longest time that its spans take to arrive.',
    );
  };

  return {
    isObserved: backend.isObserved,
    async complete(request, watcher) {
      refuseMissed();
      const call = inbox.start();
      const answer = await backend.complete({ ...request, traceparent: call.traceparent }, watcher);
      const afterwards = async (completion: Completion): Promise<Completion> => {
        const reading = await patience.awaitSpans(call, request);
        const whole = withSteps(dialect?.annotate(completion, reading) ?? completion, reading);
        inbox.end(call, call.trace.size > 0 && whole.unseen === undefined && !whole.failure);
        return whole;
      };
      return { ...answer, afterwards };
    },
    async close() {
      // A process sends its last spans as it ends.
      await backend.close?.();
      await receiver.close();
      refuseMissed();
    },
  };
}

function receiverOf({ id }: ModelConfig, port: number, inbox: Inbox): Promise<Receiver> {
  return openReceiver(port, inbox).catch((error) => {
    const problem = fieldsOf(error).code === 'EADDRINUSE' ? 'is in use' : `cannot be opened (${messageOf(error)})`;
    throw new GateError(
      `model "${id}" is to send its spans to port ${port}, which ${problem}. ` +
        'Stop what listens there, or name another as "otlp: { port: … }" and export to that.',
    );
  });
}
