import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, posix } from 'node:path';
import {
  describeDetectable,
  fitPolicy,
  renderPolicy,
  renderWorkflow,
  STARTER_SUITE,
  suitePolicy,
} from '@llm-gate/core/api';
import { GateError } from '@llm-gate/core/base';
import { EMPTY_POLICY } from '@llm-gate/core/policy';
import { type Notice, whyUnhealthy } from '@llm-gate/core/report';
import { loadPolicy } from '../../system/files/policy.ts';
import { fileError } from '../../system/files/read-text.ts';
import { loadReport } from '../../system/files/report.ts';
import { readTelemetry } from '../../telemetry/read.ts';
import { describeRepository, type Repository } from './repository.ts';

const POLICY = 'gate.yaml';
const SUITE = 'suite.yaml';

interface Plan {
  /** By path. */
  contents: Record<string, string>;
  /** The arguments of the command that gives a first verdict. */
  command: string[];
  /** Lines on what was learnt from the telemetry. */
  findings: string[];
  notices: Notice[];
}

export interface Initialized extends Omit<Plan, 'contents'> {
  /** A file that was already there is left as it is. */
  files: { path: string; isNew: boolean }[];
}

/** Writes a first gate into the current folder: for telemetry, for a suite's report, or else for a suite that needs no key. */
export async function initProject({
  telemetry,
  baseline,
}: {
  telemetry?: string[];
  baseline?: string;
}): Promise<Initialized> {
  if (telemetry && baseline)
    throw new GateError('init fits a policy to either --telemetry or --baseline. Give one of them.');
  const repository = await describeRepository();
  const { contents, ...plan } = telemetry
    ? await planForTelemetry(telemetry, repository)
    : baseline
      ? await planForReport(baseline, repository)
      : planForSuite(repository);
  const files: Initialized['files'] = [];
  for (const [path, content] of Object.entries(contents)) files.push({ path, isNew: await writeNew(path, content) });

  return { ...plan, files };
}

async function planForTelemetry(paths: string[], { branch, prefix }: Repository): Promise<Plan> {
  // A policy that is already there may be what maps the telemetry's fields.
  const hasPolicy = existsSync(POLICY);
  const policy = hasPolicy ? await loadPolicy(POLICY) : EMPTY_POLICY;
  const { measured, notices = [] } = await readTelemetry(paths, { policy });
  const fitted = fitPolicy(measured);
  const text = renderPolicy(fitted);
  return {
    contents: {
      [POLICY]: text,
      [workflowPath(prefix)]: renderWorkflow({
        branch,
        prefix,
        policy: prefix + POLICY,
        telemetry: prefix + recordingPath(paths),
      }),
    },
    command: ['evaluate', '--telemetry', ...paths, '--policy', POLICY],
    findings: hasPolicy ? [`To copy into ${POLICY}:`, '', text.trimEnd()] : describeDetectable(fitted),
    notices,
  };
}

async function planForReport(path: string, { branch, prefix }: Repository): Promise<Plan> {
  const report = await loadReport(path);
  const unfit = report.shard ? 'it is only one shard' : report.cases ? whyUnhealthy(report) : 'it is not of a suite';
  if (unfit)
    throw new GateError(
      `${path} cannot be fitted to: ${unfit}. Give the report of a whole, healthy run of your suite.`,
    );
  const text = suitePolicy(report);
  const config = report.provenance.inputs.find(({ format }) => format === 'suite')?.path ?? SUITE;
  return {
    contents: {
      [POLICY]: text,
      [workflowPath(prefix)]: renderWorkflow({ branch, prefix, policy: prefix + POLICY, config: prefix + config }),
    },
    command: ['run', '--config', config, '--policy', POLICY, '--baseline', path],
    findings: existsSync(POLICY) ? [`To copy into ${POLICY}:`, '', text.trimEnd()] : [],
    notices: [],
  };
}

function planForSuite({ branch, prefix }: Repository): Plan {
  return {
    contents: {
      [SUITE]: STARTER_SUITE,
      [POLICY]: suitePolicy(),
      [workflowPath(prefix)]: renderWorkflow({ branch, prefix, policy: prefix + POLICY, config: prefix + SUITE }),
    },
    command: ['run', '--config', SUITE, '--policy', POLICY],
    findings: [],
    notices: [],
  };
}

/** GitHub reads workflows only at the repository's root, where each folder that has a gate needs a file of its own. */
function workflowPath(prefix: string): string {
  const root = prefix.replace(/[^/]+/g, '..');
  return `${root}.github/workflows/${['llm-gate', ...(prefix.match(/[\p{L}\d_]+/gu) ?? [])].join('-')}.yml`;
}

/** Where the workflow expects fresh telemetry: where the sample was, if a job could write one file there. */
function recordingPath([first = '', ...others]: string[]): string {
  const path = posix.normalize(first.replaceAll('\\', '/'));
  if (others.length === 0 && /^\w[\w ./-]*$/.test(path)) return path;
  return `telemetry${/\.\w+(\.gz)?$/.exec(path)?.[0] ?? '.jsonl'}`;
}

async function writeNew(path: string, content: string): Promise<boolean> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, content, { flag: 'wx' });
    return true;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === 'EEXIST' && syscall === 'open') return false;
    throw fileError(error, path);
  }
}
