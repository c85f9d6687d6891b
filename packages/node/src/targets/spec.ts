import type { SavedAnswers } from '@llm-gate/core/evals';
import type { Labels } from '@llm-gate/core/measure';
import type { Environment, ModelConfig, PriceSource, Provider, ProviderRequest } from '@llm-gate/core/models';
import type { JudgeSpend } from '@llm-gate/core/report';
import type { Resources } from '../system/resources.ts';
import type { Backend } from './backend.ts';
import type { TaskFunction } from './code/task.ts';
import type { Connection } from './connect.ts';

/** What is to answer a suite's cases, as a loader hands it over. Only a session connects it. */
export type TargetSpec = ConfiguredTarget | FunctionTarget | ComposedTarget | SavedTarget;

interface Named {
  id: string;
  labels: Labels;
}

/** A vendor's model, a mock, or an application behind HTTP, a command or a module. Its `provider` says which. */
export interface ConfiguredTarget extends Named {
  kind: 'configured';
  config: ModelConfig;
  /** Where its key is, if not in the run's own environment. */
  env?: Environment;
}

/** A function of the program that runs the eval. */
export interface FunctionTarget extends Named {
  kind: 'function';
  config: ModelConfig;
  task: TaskFunction;
}

/** A target that makes its own request from each case, as when the prompt is code or a case brings its own settings. */
export interface ComposedTarget extends Omit<ConfiguredTarget, 'kind'> {
  kind: 'composed';
  /** All that shapes its calls besides the cases and the files that the suite names, without secrets. */
  identity: string;
  /** Some case reaches an application or tools that run elsewhere. */
  callsServer?: boolean;
  /** Throws, before any call, if a key is missing or code does not load. */
  open(connector: Connector): Promise<OpenTarget>;
}

export interface SavedTarget extends Named {
  kind: 'saved';
  answers: SavedAnswers;
}

export interface OpenTarget {
  call: Provider;
  price?: PriceSource;
  /** What it has spent on cases that were called only because a later one follows them. */
  earlierTurns?(): JudgeSpend | undefined;
}

/** Puts models and applications on the run's path, with its cache and budget. Its owner closes them. */
export interface Connector {
  model(config: ModelConfig, env?: Environment): Promise<Omit<Connection, 'close'>>;
  application<Request extends ProviderRequest>(
    config: ModelConfig,
    backend: Backend<Request>,
  ): Promise<Omit<Connection<Request>, 'close'>>;
  /** For anything else that a target opens. */
  keep: Resources['keep'];
}

/** A model that grades for the evaluators that name it. */
export type Grader = {
  /** What tells it from another model, apart from where it is served. */
  identity: unknown;
  /** The run's own model for this role is used in its place, if there is one. */
  isFallback?: boolean;
} & ({ role: 'judge'; target: ConfiguredTarget | ComposedTarget } | { role: 'embedder'; target: ConfiguredTarget });

export function configuredTarget(config: ModelConfig, labels: Labels = {}): ConfiguredTarget {
  return { kind: 'configured', id: config.id, labels, config };
}
