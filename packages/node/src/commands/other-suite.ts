// A baseline that is run now: another suite, or this one as it is at another commit.

import type { LiveBaseline } from '@llm-gate/core/api';
import { GateError, isGateError, mapTexts, shortCommit } from '@llm-gate/core/base';
import type { Environment } from '@llm-gate/core/models';
import type { BaselineInput, Notice } from '@llm-gate/core/report';
import { type Filter, type Plan, planRun } from '../session/plan.ts';
import { type Access, openSession, type Runner, type Session, whole } from '../session/session.ts';
import type { PolicyOption } from '../system/files/policy.ts';
import type { Resources } from '../system/resources.ts';
import type { BaseRun, KeptRun } from './git-baseline/kept-runs.ts';
import { type PastCalls, tapeFor } from './past-calls.ts';
import { settlingOf } from './settling.ts';

/** What a suite's candidate is compared with. */
export interface BaselineSide extends PastCalls {
  input?: BaselineInput | LiveBaseline;
  commit?: string;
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

export interface OtherSuite extends PolicyOption {
  name: string;
  config: string;
  env?: Environment;
  commit?: string;
  notices?: Notice[];
  kept?: KeptRun;
  /** Throws unless what it has loaded so far is its own. */
  verify?(plan: Plan): Promise<void>;
  /** Puts the paths of a message as the user knows them. */
  reword?(text: string): string;
}

export function runOtherSuite(other: OtherSuite, options: SideOptions, resources: Resources): Promise<BaselineSide> {
  const { name, commit, reword } = other;
  return runSide(other, options, resources).catch((error) => {
    if (!isGateError(error) || !commit || !reword) throw error;
    throw new GateError(`in the baseline ${name} (${shortCommit(commit)}): ${reword(error.message)}`);
  });
}

async function runSide(other: OtherSuite, options: SideOptions, resources: Resources): Promise<BaselineSide> {
  const { name, config, env, policy, commit, notices, verify, reword = (text) => text } = other;
  const { envFile, cases, models, compares, only } = options;
  // What is kept is a whole run, and under `metadata-only` has no text.
  const kept = only || (compares && options.contentMode === 'metadata-only') ? undefined : other.kept;
  const plan = await planRun({ config, env, envFile, policy, cases, models });
  if (plan.suite.host) resources.keep(plan.suite.host);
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
  const rerun: Runner['rerun'] = async (given, reruns) =>
    reruns.length > 0 ? (await runner()).rerun(given, reruns) : given;
  return {
    input: {
      name,
      terms: plan.terms,
      rerun,
      evidence: { ...evidence, settling: settlingOf(plan, options.settle, [evidence]) },
    },
    recording,
    commit,
    notices,
    finish: async (given) => (opened ? (await opened).finish(given) : given),
  };
}
