import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, posix } from 'node:path';
import {
  describeDetectable,
  fitPolicy,
  renderPolicy,
  renderWorkflow,
  starterFiles,
  suitePolicy,
} from '@llm-gate/core/api';
import { GateError } from '@llm-gate/core/base';
import { EMPTY_POLICY } from '@llm-gate/core/policy';
import { type Notice, whyUnhealthy } from '@llm-gate/core/report';
import { loadPolicy } from '../../system/files/policy.ts';
import { fileError } from '../../system/files/read-text.ts';
import { loadReport } from '../../system/files/report.ts';
import { readTelemetry } from '../../telemetry/read.ts';
import { describeProject, type Project } from './project.ts';
import { describeRepository, type Repository } from './repository.ts';

const POLICY = 'gate.yaml';
const SUITE = 'suite.yaml';

type Place = Repository & Project;

interface Plan {
  /** By path. */
  contents: Record<string, string>;
  /** The arguments of the command that gives a first verdict. */
  command: string[];
  /** Lines on what was learnt from the telemetry or the project. */
  findings: string[];
  notices: Notice[];
}

export interface Initialized extends Omit<Plan, 'contents'> {
  /** A file that was already there is left as it is. */
  files: { path: string; isNew: boolean }[];
}

/** Writes a first gate into the current folder: for telemetry, for a suite's report, or else for the project's suite or a new one. */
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
  const place = { ...repository, ...(await describeProject(repository.prefix)) };
  const { contents, ...plan } = telemetry
    ? await planForTelemetry(telemetry, place)
    : baseline
      ? await planForReport(baseline, place)
      : planForSuite(place);
  const files: Initialized['files'] = [];
  for (const [path, content] of Object.entries(contents)) files.push({ path, isNew: await writeNew(path, content) });

  return { ...plan, files };
}

async function planForTelemetry(paths: string[], place: Place): Promise<Plan> {
  // A policy that is already there may be what maps the telemetry's fields.
  const hasPolicy = existsSync(POLICY);
  const policy = hasPolicy ? await loadPolicy(POLICY) : EMPTY_POLICY;
  const { measured, notices = [] } = await readTelemetry(paths, { policy });
  const fitted = fitPolicy(measured);
  const text = renderPolicy(fitted);
  return {
    contents: {
      [POLICY]: text,
      ...workflowFile(place, { telemetry: place.prefix + recordingPath(paths) }),
    },
    command: ['evaluate', '--telemetry', ...paths, '--policy', POLICY],
    findings: hasPolicy ? [`To copy into ${POLICY}:`, '', text.trimEnd()] : describeDetectable(fitted),
    notices,
  };
}

async function planForReport(path: string, place: Place): Promise<Plan> {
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
      ...workflowFile(place, { config: place.prefix + config }),
    },
    command: ['run', '--config', config, '--policy', POLICY, '--baseline', path],
    findings: existsSync(POLICY) ? [`To copy into ${POLICY}:`, '', text.trimEnd()] : [],
    notices: [],
  };
}

function planForSuite(place: Place): Plan {
  const { prefix, language, toolchains, promptfooConfig } = place;
  const hasSuite = existsSync(SUITE);
  const config = (!hasSuite && promptfooConfig) || SUITE;
  const managers = toolchains.map(({ manager }) => manager);
  // Poetry keeps its environment outside the project, where a run would not find it.
  const isHidden = managers.includes('poetry') && !existsSync('.venv');
  return {
    contents: {
      // A suite that is kept has no use for the starter's function.
      ...(config === SUITE && starterFiles(SUITE, hasSuite ? undefined : language)),
      [POLICY]: suitePolicy(),
      ...workflowFile(place, { config: prefix + config }),
    },
    command: ['run', '--config', config, '--policy', POLICY],
    findings: [
      config !== SUITE && `Found ${config}, which runs as it is. Give the workflow the keys of its providers.`,
      managers.length > 0 && `Found a project whose dependencies are installed with ${managers.join(' and ')}.`,
      isHidden && 'Start llm-gate with "poetry run", so that your application finds them.',
    ].filter((line) => line !== false),
    notices: [],
  };
}

function workflowFile(
  { branch, prefix, toolchains }: Place,
  subject: { config: string } | { telemetry: string },
): Plan['contents'] {
  return {
    [workflowPath(prefix)]: renderWorkflow({ branch, prefix, toolchains, policy: prefix + POLICY, ...subject }),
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
