import type { Path, Source } from '@llm-gate/core/base';
import type { ContentMode } from '@llm-gate/core/measure';
import type { ModelSettings, ProviderRequest } from '@llm-gate/core/models';
import { checkModel, localModelOf, type ModelConfig, missingKey, withId } from '@llm-gate/core/models';
import type { WrittenEvaluator } from '@llm-gate/core/policy';
import { JUDGE_ROLES, type JudgesFile } from '@llm-gate/core/policy';
import type { AdaptedCheck, Judges } from '@llm-gate/core/scoring';
import { createScorer, type Scorer, type Unavailable } from '@llm-gate/core/scoring';
import { openCodeHost } from '../code/host.ts';
import type { ProgressOption } from '../system/progress.ts';
import type { ConnectOptions } from '../targets/options.ts';
import type { EvaluatorFilesOptions } from './evaluator-files.ts';
import { openEvaluatorFiles } from './evaluator-files.ts';

const PURPOSES = { judge: 'chat', embedder: 'embeddings', checker: 'entailment' } as const;

export interface OpenScorerOptions
  extends JudgesFile,
    ProgressOption,
    Partial<Omit<ConnectOptions, 'folder' | 'task' | 'backend' | 'onNamedModel' | 'secrets'>>,
    Pick<EvaluatorFilesOptions, 'functions'> {
  /** Paths in evaluators and judges start here. */
  directory?: string;
  contentMode?: ContentMode;
  /** Validates only: no key is needed, and no model can be called. */
  dryRun?: boolean;
  /** Where the models were written. */
  sourceOf?: (path: Path) => Source | undefined;
  /** It is closed with the scorer. */
  adapter?: CheckAdapter;
}

/** Compiles the checks that came from another tool's format. */
export interface CheckAdapter {
  compile(written: WrittenEvaluator, context: CheckContext): Promise<AdaptedCheck>;
  close(): Promise<void>;
}

export interface CheckContext {
  /** The run's own. */
  judges: Judges;
  /** For connecting others. Absent in a dry run, which calls no model. */
  access?: ConnectOptions;
  /** Whether a judge must be asked past the cache. */
  isFresh(): boolean;
}

export interface OpenScorer extends Scorer {
  /** From now on the judge is asked anew, or a rerun with the same answer would get the same verdict from the cache. */
  stopReplaying(): void;
  /** Ends connections and child processes. Idle ones do not keep the process alive. */
  close(): Promise<void>;
}

/** A scorer with its judges connected and its files within reach. It calls no model until it scores. */
export async function openScorer(options: OpenScorerOptions = {}): Promise<OpenScorer> {
  const {
    env = process.env,
    directory: folder,
    cache,
    budget,
    catalog,
    contentMode,
    dryRun,
    sourceOf,
    adapter,
    host = openCodeHost(),
  } = options;
  const connecting = { env, folder, cache, budget, catalog, host, onProgress: options.onProgress };
  const files = openEvaluatorFiles({ ...connecting, functions: options.functions });
  const opened: { close(): Promise<void> | void }[] = adapter ? [adapter] : [];

  const open = async <Model>(
    role: keyof JudgesFile,
    connect: (config: ModelConfig) => Promise<Model>,
  ): Promise<Model | Unavailable | (() => never) | undefined> => {
    const config = options[role] && withId(options[role]);
    if (!config) return undefined;
    checkModel(config, { purpose: PURPOSES[role], sourceOf: (path) => sourceOf?.([role, ...path]) });
    if (dryRun) return refuseCall;
    const variable = config.provider === 'mock' ? undefined : missingKey(config, env);
    return variable ? { unavailable: `the ${role}'s key ${variable} is not set` } : connect(config);
  };

  let fresh = false;
  const judge = await open('judge', async (config) => {
    const connection = await (await import('../targets/connect.ts')).connect(config, connecting);
    opened.push(connection);
    return (request: ProviderRequest) => connection.call({ ...request, fresh });
  });
  const local = () => import('../targets/local/connect.ts');
  const checker = await open('checker', async (config) => (await local()).connectChecker(config, connecting));
  const embedder = await open('embedder', async (config) => {
    if (config.provider === 'local') return (await local()).connectLocalEmbedder(config, connecting);
    const connection = await (await import('../targets/embedder.ts')).connectEmbedder(config, connecting);
    opened.push(connection);
    return connection.embed;
  });

  return {
    ...createScorer({
      judge,
      embedder,
      checker,
      files,
      adapt:
        adapter &&
        ((written, judges) =>
          adapter.compile(written, { judges, access: dryRun ? undefined : connecting, isFresh: () => fresh })),
      contentMode,
      identities: Object.fromEntries(JUDGE_ROLES.map((role) => [role, identityOf(options[role], role)])),
    }),
    stopReplaying() {
      fresh = true;
    },
    async close() {
      for (const resource of opened) await resource.close();
      if (!options.host) await host.close();
    },
  };
}

function refuseCall(): never {
  throw new Error('A dry run calls no model.');
}

function identityOf(settings: ModelSettings | undefined, role: keyof JudgesFile): unknown {
  if (!settings) return undefined;
  if (settings.provider === 'local' && role !== 'judge') return localModelOf(settings, PURPOSES[role]);
  const { provider, id, api_model = id, temperature, extra_body, command, module, mock_response } = settings;
  return [provider, api_model, temperature, extra_body, command, module, mock_response];
}
