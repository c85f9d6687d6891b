import { getOrCreate, type Path, type Source } from '@llm-gate/core/base';
import type { ContentMode } from '@llm-gate/core/measure';
import type { ModelSettings } from '@llm-gate/core/models';
import { checkModel, localModelOf, missingKey, type Provider, redactor, withId } from '@llm-gate/core/models';
import { JUDGE_ROLES, type JudgesFile } from '@llm-gate/core/policy';
import { createScorer, type JudgeModels, type Scorer, type Unavailable } from '@llm-gate/core/scoring';
import { Limiter } from '../calls/limiter.ts';
import { currentSignal } from '../calls/takes.ts';
import { openCodeHost } from '../code/host.ts';
import type { ProgressOption } from '../system/progress.ts';
import { withResources } from '../system/resources.ts';
import type { ConnectOptions } from '../targets/options.ts';
import { type ComposedTarget, type ConfiguredTarget, configuredTarget, type Grader } from '../targets/spec.ts';
import { type EvaluatorFilesOptions, openEvaluatorFiles } from './evaluator-files.ts';

const PURPOSES = { judge: 'chat', embedder: 'embeddings', checker: 'entailment' } as const;

export interface OpenScorerOptions
  extends JudgesFile,
    ProgressOption,
    Partial<Omit<ConnectOptions, 'onNamedModel'>>,
    Pick<EvaluatorFilesOptions, 'functions'> {
  contentMode?: ContentMode;
  /** The most calls that a judge's host may have at once. A `limiter` has its own. */
  concurrency?: number;
  /** Validates only: no key is needed, and no model can be called. */
  dryRun?: boolean;
  /** Where the models were written. */
  sourceOf?: (path: Path) => Source | undefined;
  /** The models that single evaluators name, by id. */
  graders?: ReadonlyMap<string, Grader>;
}

export interface OpenScorer extends Scorer {
  /** From now on the judge is asked anew, or a rerun with the same answer would get the same verdict from the cache. */
  stopReplaying(): void;
  /** Ends connections and child processes. Idle ones do not keep the process alive. */
  close(): Promise<void>;
}

/** A scorer with its judges connected and its files within reach. It calls no model until it scores. */
export function openScorer(options: OpenScorerOptions = {}): Promise<OpenScorer> {
  const { env = process.env, contentMode, dryRun, sourceOf, secrets = [] } = options;
  const host = options.host ?? openCodeHost();
  const limiter = options.limiter ?? new Limiter(options);
  const connecting = { ...options, env, host, limiter };
  let fresh = false;

  const ifCallable = async <Model>(
    role: keyof JudgesFile,
    { config, env: own = env }: Pick<ConfiguredTarget, 'config' | 'env'>,
    connect: () => Promise<Model>,
  ): Promise<Model | Unavailable | (() => never)> => {
    if (dryRun) return refuseCall;
    const variable = missingKey(config, own);
    return variable ? { unavailable: `the ${role}'s key ${variable} is not set` } : connect();
  };
  const local = () => import('../targets/local/connect.ts');

  return withResources(async (resources) => {
    if (!options.host) resources.keep(host);
    if (!options.limiter) resources.keep(limiter);
    const openJudge = (target: ConfiguredTarget | ComposedTarget): Promise<JudgeModels['judge']> =>
      ifCallable('judge', target, async (): Promise<Provider> => {
        const { call } = await (await import('../targets/open.ts')).openTarget(target, connecting, resources);
        return (request) => call({ ...request, fresh, signal: currentSignal.getStore() });
      });
    const openEmbedder = (target: ConfiguredTarget): Promise<JudgeModels['embedder']> =>
      ifCallable('embedder', target, async () => {
        const { config, env: own = env } = target;
        if (config.provider === 'local') return (await local()).connectLocalEmbedder(config, connecting);
        const { connectEmbedder } = await import('../targets/embedder.ts');
        return resources.keep(await connectEmbedder(config, { ...connecting, env: own })).embed;
      });
    const openChecker = (target: ConfiguredTarget): Promise<JudgeModels['checker']> =>
      ifCallable('checker', target, async () => (await local()).connectChecker(target.config, connecting));

    const openOwn = <Model>(role: keyof JudgesFile, open: (target: ConfiguredTarget) => Model): Model | undefined => {
      const config = options[role] && withId(options[role]);
      if (config) checkModel(config, { purpose: PURPOSES[role], sourceOf: (path) => sourceOf?.([role, ...path]) });
      return config && open(configuredTarget(config));
    };
    const graders = new Map<string, Promise<JudgeModels | undefined>>();
    const openGrader = async (grader: Grader | undefined): Promise<JudgeModels | undefined> => {
      if (!grader || (grader.isFallback && options[grader.role])) return undefined;
      const identities = { [grader.role]: grader.identity };
      return grader.role === 'judge'
        ? { identities, judge: await openJudge(grader.target) }
        : { identities, embedder: await openEmbedder(grader.target) };
    };

    const scorer = createScorer({
      files: openEvaluatorFiles(connecting),
      judge: await openOwn('judge', openJudge),
      checker: await openOwn('checker', openChecker),
      embedder: await openOwn('embedder', openEmbedder),
      identities: Object.fromEntries(JUDGE_ROLES.map((role) => [role, identityOf(options[role], role)])),
      openGrader: (id) => getOrCreate(graders, id, () => openGrader(options.graders?.get(id))),
      redact: redactor(env, ...secrets),
      contentMode,
    });
    const stopReplaying = (): void => {
      fresh = true;
    };
    return { ...scorer, stopReplaying, close: resources.close };
  });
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
