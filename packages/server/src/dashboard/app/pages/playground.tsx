import { capitalize, messageOf } from '@llm-gate/core/base';
import { CaseStatusMark, Passage, Scores, Section, Select } from '@llm-gate/core/page';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PlaygroundRequest, PlaygroundResult, PlaygroundSuite, Scenario } from '../../../api/playground.ts';
import { go, type Query } from '../address.ts';
import { Contexts, UsageTiles } from '../parts/exchange.tsx';
import { Empty, Failure, Loaded } from '../parts/loaded.tsx';
import { Settings, settingsOf } from '../parts/settings.tsx';
import { request, useAnswer } from '../server.ts';
import type { PageProps } from './page.ts';

/** `of` is the choice that it was started with, so that no result is shown beside another scenario. */
interface Run {
  of: string;
  result?: PlaygroundResult;
  error?: string;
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
  const [lastRun, setRun] = useState<Run>();
  const suite = suites.find(({ id }) => id === query.suite) ?? suites[0];
  const scenario = suite?.scenarios.find(({ id }) => id === query.scenario) ?? suite?.scenarios[0];
  const model =
    suite?.models.find(({ id }) => id === query.using) ??
    suite?.models.find(({ unavailable }) => !unavailable) ??
    suite?.models[0];
  if (!suite || !scenario || !model) return <Empty title="Nothing to run">The suite needs a case and a model.</Empty>;

  const choice = { suite: suite.id, scenario: scenario.id, model: model.id };
  const of = JSON.stringify(choice);
  const run = lastRun?.of === of ? lastRun : undefined;
  const isRunning = run !== undefined && !run.result && !run.error;

  const submit = (form: HTMLFormElement): void => {
    const started: Run = { of };
    const finish = (outcome: Partial<Run>): void => setRun((now) => (now === started ? { of, ...outcome } : now));
    setRun(started);
    // On a phone the result is a screen below the button.
    document.getElementById('result')?.scrollIntoView({ block: 'nearest' });
    send({ ...choice, settings: settingsOf(form) }).then(
      (result) => finish({ result }),
      (error) => finish({ error: messageOf(error) }),
    );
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
      <div class="side-by-side halves">
        <Input scenario={{ ...scenario, contexts: run?.result?.contexts ?? scenario.contexts }} />
        <Section id="result" title="Result">
          <div class="stack" aria-live="polite">
            {run?.error && <Failure message={run.error} />}
            {run?.result && <Result result={run.result} />}
            {(!run || isRunning) && (
              <p class="card empty">
                {isRunning ? 'Waiting for the model…' : 'Run the scenario to see the response and its scores.'}
              </p>
            )}
          </div>
        </Section>
      </div>
      {run?.result && Object.keys(run.result.scores).length > 0 && (
        <Section id="scores" title="Scores">
          <Scores scores={run.result.scores} reasons={run.result.reasons} />
        </Section>
      )}
    </>
  );
}

function Input({ scenario: { messages, contexts, reference } }: { scenario: Scenario }): VNode {
  return (
    <Section id="scenario" title="Scenario">
      <div class="stack">
        {messages.map(({ role, content }) => (
          <Passage title={capitalize(role)} text={content} />
        ))}
        <Contexts contexts={contexts} />
        {reference !== null && <Passage title="Expected answer" text={reference} />}
      </div>
    </Section>
  );
}

function Result({ result }: { result: PlaygroundResult }): VNode {
  return (
    <>
      {result.response !== null && <Passage title="Response" text={result.response} unsupported={result.unsupported} />}
      {result.error !== null && <Passage title="Error" text={result.error} />}
      <CaseStatusMark status={result.status} />
      <UsageTiles usage={result} />
    </>
  );
}

async function send(body: PlaygroundRequest): Promise<PlaygroundResult> {
  return (await request('playground/run', { body })).json();
}
