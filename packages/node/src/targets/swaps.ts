// `--swap-model OLD=NEW` rehearses a move to another model, with no change to the suite or the application.

import { GateError, listSome } from '@llm-gate/core/base';
import {
  isApplication,
  type ModelConfig,
  modelNameOf,
  type Price,
  type PricingCatalog,
  priceOfModel,
} from '@llm-gate/core/models';
import type { Notice } from '@llm-gate/core/report';

const VENDORS = { OpenAI: /^(gpt-|chatgpt-|o\d|text-embedding-(3|ada))/, Anthropic: /^claude-/, Google: /^gemini-/ };
/** One address there serves several vendors' models. */
const GATEWAYS = ['litellm', 'openai_compatible', 'azure'];

export class Swaps {
  private readonly wanted = new Map<string, string>();
  /** The models that have been made ready, and those that have been called. */
  private readonly seen = { ready: new Set<string>(), called: new Set<string>() };
  private readonly unreached = new Set<string>();

  /** `models` are those of the suite. */
  constructor(written: string[], models: ModelConfig[]) {
    for (const swap of written) {
      const [, from, to] = /^\s*([^=\s]+)\s*=\s*([^=\s]+)\s*$/.exec(swap) ?? [];
      if (!from || !to || from === to)
        throw new GateError(`the swap "${swap}" must name two different models, as in OLD=NEW.`);
      if (this.wanted.has(from)) throw new GateError(`${from} is swapped twice. Rehearse one move at a time.`);
      const own = models.filter((config) => modelNameOf(config) === from && !isApplication(config));
      if (own.length === 0 || !own.every(({ provider }) => GATEWAYS.includes(provider))) refuseAnotherApi(from, to);
      this.wanted.set(from, to);
    }
  }

  /** The model to call in place of this one, if any. */
  of(model: string): string | undefined {
    this.seen.ready.add(model);
    return this.wanted.get(model);
  }

  noteCall(model: string): void {
    this.seen.called.add(model);
  }

  /** For an application whose calls cannot be changed. */
  passOver(id: string): void {
    this.unreached.add(id);
  }

  /** The models that were to be swapped, and are not among these. */
  unused(among: 'ready' | 'called'): string[] {
    return [...this.wanted.keys()].filter((from) => !this.seen[among].has(from));
  }

  /** A swap that did nothing would pass for a move that broke nothing. */
  unmatched(among: 'ready' | 'called'): GateError | undefined {
    const [models, unused] = [this.seen[among], this.unused(among)];
    if (unused.length === 0) return undefined;
    const seen =
      models.size > 0
        ? `Name one of those that are: ${listSome([...models].sort(), 8)}.`
        : 'No call to a model was seen.';
    return new GateError(`nothing was swapped, since ${listSome(unused)} is never called. ${seen}`);
  }

  notices(): Notice[] {
    const but =
      this.unreached.size > 0 ? ` Those inside ${listSome([...this.unreached])} are not observed, and did not.` : '';
    return [...this.wanted].map(([from, to]) => ({
      level: 'warning',
      message: `This is a rehearsal: the calls to ${from} went to ${to}.${but}`,
    }));
  }
}

/** A vendor's model as the run's swaps leave it. It keeps its id, so that its cases are compared with the baseline's. */
export function swapped(config: ModelConfig, swaps: Swaps | undefined): ModelConfig {
  const api_model = swaps?.of(modelNameOf(config));
  return api_model === undefined ? config : { ...config, api_model };
}

/** Prices that were written for the old model say nothing of the new. */
export function priceAfterSwap(
  written: ModelConfig,
  config: ModelConfig,
  catalog: PricingCatalog | undefined,
): Promise<Price | undefined> {
  const { provider, base_url, region } = config;
  const id = modelNameOf(config);
  return priceOfModel(id === modelNameOf(written) ? config : { id, provider, base_url, region }, catalog, Date.now());
}

function refuseAnotherApi(from: string, to: string): void {
  const [was, is] = [from, to].map((model) => Object.entries(VENDORS).find(([, names]) => names.test(model))?.[0]);
  if (!was || !is || was === is) return;
  throw new GateError(
    `${from} cannot be swapped for ${to}: a request to ${was}'s API means nothing to ${is}'s. Change the client, or add ${to} to the suite's models.`,
  );
}
