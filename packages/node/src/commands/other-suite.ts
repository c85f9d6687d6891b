// A baseline that is run now: another suite, or this one as it is at another commit.

import type { LiveBaseline } from '@llm-gate/core/api';
import { GateError, isGateError, mapTexts, shortCommit } from '@llm-gate/core/base';
import { matchesPattern } from '@llm-gate/core/policy';
import { type BaselineInput, casesOf, type Notice } from '@llm-gate/core/report';
import { loadSuite } from '../loaders/load.ts';
import type { LoadOptions } from '../loaders/suite.ts';
import { type Filter, type Plan, planRun } from '../session/plan.ts';
import { type Access, openSession, type Runner, type Session, whole } from '../session/session.ts';
import type { PolicyOption } from '../system/files/policy.ts';
import type { Resources } from '../system/resources.ts';
import type { BaseRun, KeptRun } from './git-baseline/kept-runs.ts';
import { type PastCalls, tapeFor } from './past-calls.ts';
import { settlingOf } from './settling.ts';

const NOTHING_PASSED: Notice = {
  level: 'warning',
  message:
    'No case passed in the baseline, so it excuses no failure. It has no files that git ignores, such as build output or an index. If it needs them, compare with a saved report.',
};

/** What a suite's candidate is compared with. */
export interface BaselineSide extends PastCalls {
  input?: BaselineInput | LiveBaseline;
  commit?: string;
  /** Its failures may come from how it was run, and so excuse none of the candidate's. */
  isInDoubt?: boolean;
  /** For another suite: what it does after its last call. */
  finish?: Runner['finish'];
}

export interface SideOptions extends Access, Filter, PolicyOption {
  envFile?: string;
  settle?: number;
  /** Its calls are wanted, for a replay or to name a cause. */
  records: boolean;
  /** Its answers are wanted, for a preference. */
  compares: boolean;
  /** The ids of a shard's cases. */
  only?: Set<string>;
}

export interface OtherSuite extends PolicyOption, Pick<LoadOptions, 'env' | 'envFile' | 'dotEnv'> {
  name: string;
  config: string;
  commit?: string;
  notices?: Notice[];
  kept?: KeptRun;
  /** Throws unless what it has loaded so far is its own. */
  verify?(plan: Plan): Promise<void>;
  /** Puts the paths of a message as the user knows them. */
  reword?(text: string): string;
}

export function runOtherSuite(other: OtherSuite, options: SideOptions, resources: Resources): Promise<BaselineSide> {
  return runSide(other, options, resources).catch((error) => blame(other, error));
}

function blame({ name, commit, reword }: OtherSuite, error: unknown): never {
  if (!isGateError(error) || !commit || !reword) throw error;
  throw new GateError(`in the baseline ${name} (${shortCommit(commit)}): ${reword(error.message)}`);
}

/** A filter may name what only the change has. */
function matching(patterns: string[] | undefined, items: { id: string }[]): string[] | undefined {
  return patterns?.length ? patterns.filter((one) => items.some(({ id }) => matchesPattern(one, id))) : undefined;
}

async function runSide(other: OtherSuite, options: SideOptions, resources: Resources): Promise<BaselineSide> {
  const { name, config, env, policy, commit, notices = [], verify, reword = (text) => text } = other;
  const { compares, only } = options;
  // What is kept is a whole run, and under `metadata-only` has no text.
  const kept = only || (compares && options.contentMode === 'metadata-only') ? undefined : other.kept;
  const suite = await loadSuite(config, { env, envFile: other.envFile, dotEnv: other.dotEnv });
  if (suite.host) resources.keep(suite.host);
  const [cases, models] = [matching(options.cases, suite.cases), matching(options.models, suite.targets)];
  if (cases?.length === 0 || models?.length === 0)
    return { input: { missing: `${name} has none of the chosen ${cases?.length === 0 ? 'cases' : 'models'}.` } };
  const plan = await planRun({ config: suite, policy, cases, models });
  // Results that were kept need no process until a case is rerun.
  let opened: Promise<Runner & Pick<Session, 'cases'>> | undefined;
  const connect = async (): NonNullable<typeof opened> => {
    const session = resources.keep(await openSession(plan, { ...options, env }));
    const runner = await session.connect();
    await verify?.(plan);
    return { ...runner, cases: session.cases };
  };
  const runner = (): NonNullable<typeof opened> => (opened ??= connect());

  const runAll = async (): Promise<BaseRun> => {
    const { run, cases: ready } = await runner();
    const tape = await tapeFor({ records: options.records || kept !== undefined });
    const evidence = whole(
      await run(
        ready.filter(({ id }) => only?.has(id) ?? true),
        tape?.around,
        compares,
      ),
    );
    await verify?.(plan);
    const told = {
      ...evidence,
      notices: mapTexts(evidence.notices, reword) as Notice[],
      provenance: { ...evidence.provenance, commit },
    };
    const recording = tape?.recording();
    await kept?.write({ evidence: told, recording: evidence.contentMode === 'full' ? recording : undefined });
    return { evidence: told, recording };
  };
  const { evidence, recording } = (await kept?.read()) ?? (await runAll());
  const rerun: Runner['rerun'] = async (given, reruns) => {
    if (reruns.length === 0) return given;
    const more = await (await runner().catch((error) => blame(other, error))).rerun(given, reruns);
    await verify?.(plan).catch((error) => blame(other, error));
    return more;
  };
  const statuses = new Set(casesOf(evidence)?.map(({ status }) => status));
  const isInDoubt = commit !== undefined && statuses.has('failed') && !statuses.has('passed');
  return {
    input: {
      name,
      terms: plan.terms,
      rerun,
      evidence: { ...evidence, settling: settlingOf(plan, options.settle, [evidence]) },
    },
    recording,
    commit,
    isInDoubt,
    notices: isInDoubt ? [...notices, NOTHING_PASSED] : notices,
    finish: async (given) => (opened ? (await opened).finish(given) : given),
  };
}
