import { randomUUID } from 'node:crypto';
import { plural } from '@llm-gate/core/base';
import type { Contestant, ReadyCase, RunSettings } from '@llm-gate/core/evals';
import {
  appliedInSuite,
  createSimulator,
  nameCards,
  overheadOf,
  prepareCases,
  rerunCases,
  runCases,
} from '@llm-gate/core/evals';
import { type ContentMode, loadTokenCounter } from '@llm-gate/core/measure';
import { type Budget, type Environment, isApplication, tokenCounterOf, withId } from '@llm-gate/core/models';
import type { CaseResult, Evidence, Notice, Rerun } from '@llm-gate/core/report';
import type { TraceCard } from '@llm-gate/core/trace';
import { openCodeHost } from '../code/host.ts';
import type { OpenScorerOptions } from '../scoring/open-scorer.ts';
import type { ProgressOption } from '../system/progress.ts';
import type { Connection } from '../targets/connect.ts';
import { connect } from '../targets/connect.ts';
import type { ConnectOptions } from '../targets/options.ts';
import { argumentChecksFor, openSuiteScorer, type Plan } from './plan.ts';
import { PricesUsed } from './prices-used.ts';
import { openToolModules } from './tool-modules.ts';

const DEFAULT_CONCURRENCY = 4;

const CACHE_HOLDS_TEXT: Notice = {
  level: 'info',
  message: 'The response cache contains answers in plain text, whatever the content mode. Do not publish it.',
};

export interface SessionOptions
  extends ProgressOption,
    Pick<ConnectOptions, 'task'>,
    Pick<OpenScorerOptions, 'functions'> {
  env?: Environment;
  contentMode?: ContentMode;

  concurrency?: number;
  cache?: string;
  budget?: Budget;
}

/** A plan with its models connected and its evaluators compiled. Nothing has been called yet. */
export interface Session {
  cases: ReadyCase[];
  run(cases: ReadyCase[]): Promise<Evidence>;
  rerun(evidence: Evidence, reruns: Rerun[]): Promise<Evidence>;
}

export async function withSession<T>(
  plan: Plan,
  options: SessionOptions,
  work: (session: Session) => Promise<T>,
): Promise<T> {
  const { suite, folder, catalog } = plan;
  const { env = process.env, contentMode = 'full', cache, budget, onProgress } = options;
  const host = suite.host ?? openCodeHost();
  const access = { env, cache, budget, catalog, host };
  const scorer = await openSuiteScorer(plan, { contentMode, functions: options.functions, onProgress, ...access });
  const connections: { close(): Promise<void> | void }[] = [];
  try {
    const cases = await prepareCases(plan.cases, scorer);
    const tools = await openToolModules(plan.cases, { env, folder, host });
    const played =
      suite.settings.simulator && cases.some(({ script }) => script?.user)
        ? await connect(withId(suite.settings.simulator), { folder, ...access })
        : undefined;
    if (played) connections.push(played);
    const simulator = played && createSimulator(played.call);
    const contestants: Contestant[] = [];
    const prices = new PricesUsed();
    for (const { id, labels, config } of plan.models) {
      const onNamedModel = prices.addNamed.bind(prices, id);
      const connecting = { folder, task: options.task, onNamedModel, ...access };
      const connection: Connection & Pick<Contestant, 'onAttempt'> = await (suite.connect?.(id, connecting) ??
        connect(config, connecting));
      connections.push(connection);
      const { call, price, onAttempt } = connection;
      const counter = cases.some(({ retrieval }) => retrieval)
        ? await loadTokenCounter(tokenCounterOf(config))
        : undefined;
      contestants.push({
        id,
        apiModel: config.api_model === id ? undefined : config.api_model,
        labels,
        provider: call,
        onAttempt,
        countTokens: counter?.text,
        isApplication: isApplication(config),
        argumentChecks: await argumentChecksFor(plan, config),
      });
      prices.addConfigured(id, price);
    }

    const settingsOf = (task: string): RunSettings => ({
      scorer,
      contentMode,
      simulator,
      openTools: tools.openTools,
      newConversationId: randomUUID,
      concurrency: options.concurrency ?? suite.settings.concurrency ?? DEFAULT_CONCURRENCY,
      onProgress: (done, total) => onProgress?.({ task, done, total, unit: 'calls' }),
    });
    const rerun: Session['rerun'] = async (evidence, reruns) => {
      scorer.stopReplaying();
      const settings = {
        ...settingsOf('Rerunning cases'),
        isOverBudget: () => budget?.isExhausted === true,
        overheadUsd: () => overheadOf({ ...scorer.finish(), simulator: simulator?.spend() }),
      };
      return {
        ...(await rerunCases(evidence, reruns, cases, contestants, settings)),
        ...scorer.finish(),
        simulator: simulator?.spend(),
      };
    };
    const run = async (chosen: ReadyCase[]): Promise<Evidence> => {
      const cards = new Map<CaseResult, TraceCard[]>();
      const results = await runCases(chosen, contestants, {
        ...settingsOf('Running cases'),
        onCards: (result, own) => cards.set(result, own),
      });
      const { judge } = scorer.finish();
      return {
        origin: 'suite',
        name: suite.name,
        contentMode,
        measured: results,
        applied: appliedInSuite(plan.terms.policy),
        judge,
        simulator: simulator?.spend(),
        cards: nameCards(results, cards),
        notices: [
          ...(suite.notices ?? []),
          ...filterNotices(plan),
          ...prices.notices(),
          ...(cache !== undefined && contentMode !== 'full' ? [CACHE_HOLDS_TEXT] : []),
        ],
        provenance: { inputs: suite.inputs, prices: prices.provenance() },
      };
    };
    return await work({ cases, run, rerun });
  } finally {
    await Promise.all([scorer, ...connections].map((opened) => opened.close())).finally(host.close);
  }
}

function filterNotices({ suite, cases, models, terms }: Plan): Notice[] {
  if (!terms.filtered) return [];
  const share = (part: unknown[], whole: unknown[], noun: string): string =>
    `${part.length} of ${plural(whole.length, noun)}`;
  const message = `A filter was given, so this run covers ${share(cases, suite.cases, 'case')} and ${share(models, suite.models, 'model')}.`;
  return [{ level: 'info', message }];
}
