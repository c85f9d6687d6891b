import { capitalize, messageOf } from '@llm-gate/core/base';
import { CaseStatusMark, FinishNote, Note, Passage, Scores, Section, Select, Transcript } from '@llm-gate/core/page';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { PlaygroundRequest, PlaygroundResult, PlaygroundSuite, Scenario } from '../../../api/playground.ts';
import { go, type Query } from '../address.ts';
import { useAnswer } from '../answers.ts';
import { Contexts, UsageTiles } from '../parts/exchange.tsx';
import { Empty, Failure, Loaded } from '../parts/loaded.tsx';
import { changedSettings, Settings } from '../parts/settings.tsx';
import { request } from '../server.ts';
import type { PageProps } from './page.ts';

interface Run {
  /** Present while it is under way. */
  cancel?: () => void;
  result?: PlaygroundResult;
  error?: string;
  wasCancelled?: boolean;
}

export function PlaygroundPage({ query }: PageProps): VNode {
  const answer = useAnswer<PlaygroundSuite[]>('playground');
  return (
    <>
      <h1>Playground</h1>
      <Loaded answer={answer}>{(suites) => <Playground suites={suites} query={query} />}</Loaded>
    </>
  );
}

function Playground({ suites, query }: { suites: PlaygroundSuite[]; query: Query }): VNode {
  const suite = suites.find(({ id }) => id === query.suite) ?? suites[0];
  const scenario = suite?.scenarios.find(({ id }) => id === query.scenario) ?? suite?.scenarios[0];
  const model =
    suite?.models.find(({ id }) => id === query.using) ??
    suite?.models.find(({ unavailable }) => !unavailable) ??
    suite?.models[0];
  const [run, start] = useRun(JSON.stringify([suite?.id, scenario?.id, model?.id]));
  if (!suite || !scenario || !model) return <Empty title="Nothing to run">The suite needs a case and a model.</Empty>;

  const isRunning = run.cancel !== undefined;
  const submit = (form: HTMLFormElement): void => {
    start({ suite: suite.id, scenario: scenario.id, model: model.id, settings: changedSettings(form, model) });
    // On a phone the result is a screen below the button.
    document.getElementById('result')?.scrollIntoView({ block: 'nearest' });
  };

  return (
    <>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (!isRunning) submit(event.currentTarget);
        }}
      >
        <div class="controls">
          <Select
            label="Suite"
            value={suite.id}
            options={suites.map(({ id, name }) => [id, name])}
            onChange={(id) => go({ ...query, suite: id, scenario: '', using: '' })}
          />
          <Select
            label="Scenario"
            value={scenario.id}
            options={suite.scenarios.map(({ id }) => id)}
            onChange={(id) => go({ ...query, scenario: id })}
          />
          <Select
            label="Model"
            value={model.id}
            options={suite.models.map(({ id, provider }) => [id, `${id} (${provider})`])}
            onChange={(id) => go({ ...query, using: id })}
          />
        </div>
        <div class="controls">
          <Settings key={`${suite.id} ${model.id}`} model={model} />
          <button type="submit" class="primary" disabled={model.unavailable !== null} aria-disabled={isRunning}>
            {isRunning ? 'Running…' : 'Run'}
          </button>
        </div>
      </form>
      {model.unavailable && <Failure message={model.unavailable} />}
      {scenario.repeat > 1 && (
        <Note tone="info">
          The suite runs this scenario {scenario.repeat} times. The playground runs it once, so its verdict may differ.
        </Note>
      )}
      <div class="side-by-side halves">
        <Input scenario={{ ...scenario, contexts: run.result?.contexts ?? scenario.contexts }} />
        <Section id="result" title="Result">
          <div class="stack" aria-live="polite">
            {run.error && <Failure message={run.error} />}
            {run.result && <Result result={run.result} />}
            {isRunning && (
              <div class="card empty">
                <p>Waiting for the model…</p>
                <button type="button" onClick={run.cancel}>
                  Cancel
                </button>
              </div>
            )}
            {!isRunning && !run.result && !run.error && (
              <p class="card empty">
                {run.wasCancelled ? 'The run was cancelled.' : 'Run the scenario to see the response and its scores.'}
              </p>
            )}
          </div>
        </Section>
      </div>
      {run.result && Object.keys(run.result.scores).length > 0 && (
        <Section id="scores" title="Scores">
          <Scores {...run.result} thresholds={new Map(Object.entries(run.result.thresholds))} />
        </Section>
      )}
    </>
  );
}

/** The run of one choice. Choosing something else, or leaving the page, cancels it. */
function useRun(choice: string): [Run, (body: PlaygroundRequest) => void] {
  const [run, setRun] = useState<Run>({});
  const running = useRef<AbortController>(undefined);
  useLayoutEffect(() => {
    setRun({});
    return () => running.current?.abort();
  }, [choice]);

  const start = async (body: PlaygroundRequest): Promise<void> => {
    const controller = new AbortController();
    const { signal } = controller;
    const cancel = (): void => {
      controller.abort();
      setRun({ wasCancelled: true });
    };
    running.current = controller;
    setRun({ cancel });
    const outcome = await request('playground/run', { body, signal })
      .then(async (response): Promise<Run> => ({ result: await response.json() }))
      .catch((error) => ({ error: messageOf(error) }));
    if (!signal.aborted) setRun(outcome);
  };
  return [run, start];
}

function Input({ scenario: { messages, goal, contexts, reference } }: { scenario: Scenario }): VNode {
  return (
    <Section id="scenario" title="Scenario">
      <div class="stack">
        {messages.map(({ role, content }) => (
          <Passage title={capitalize(role)} text={content} />
        ))}
        {goal !== null && <Passage title="The simulated user's goal" text={goal} />}
        <Contexts contexts={contexts} />
        {reference !== null && <Passage title="Expected answer" text={reference} />}
      </div>
    </Section>
  );
}

function Result({ result }: { result: PlaygroundResult }): VNode {
  const { status, verdict, finish, steps, response, unsupported, tool_calls, error } = result;
  return (
    <>
      <p>
        <CaseStatusMark status={status} /> · {verdict}
      </p>
      {finish && <FinishNote finish={finish} />}
      {steps ? (
        <Transcript title="Conversation" steps={steps} />
      ) : (
        <>
          {response !== null && (response !== '' || tool_calls.length === 0) && (
            <Passage title="Response" text={response} unsupported={unsupported} />
          )}
          {tool_calls.map((call) => (
            <Passage title="Tool call" text={`${call.name}(${JSON.stringify(call.arguments)})`} />
          ))}
        </>
      )}
      {error !== null && <Passage title="Error" text={error} />}
      <UsageTiles usage={result} />
    </>
  );
}
