// Bedrock and Vertex have an address in each region, and take a sign-in where other providers take a key.
import { GateError } from '../../base/errors.ts';
import type { ModelConfig, ProviderName } from '../model-config.ts';

type Variables = Readonly<Record<string, string | undefined>>;

export interface Cloud {
  /** The first one that is set is used. */
  regionVariables: string[];
  defaultRegion?: string;
  baseUrlIn(region: string): string;
  /** What the cloud's sign-in Action sets. All are needed, unless there is a key. */
  signInVariables: string[];
  signInAction: string;
}

/** Such as `us-east-1` or `europe-west4`. It becomes a part of the host that credentials are sent to. */
export const REGION = '[a-z]+(?:-[a-z]+)+-?\\d+';

const PROJECT_VARIABLES = ['GOOGLE_CLOUD_PROJECT', 'CLOUDSDK_CORE_PROJECT', 'ANTHROPIC_VERTEX_PROJECT_ID'];

const VERTEX_HOSTS: Record<string, string> = {
  global: 'aiplatform.googleapis.com',
  us: 'aiplatform.us.rep.googleapis.com',
  eu: 'aiplatform.eu.rep.googleapis.com',
};

export const CLOUDS: Partial<Record<ProviderName, Cloud>> = {
  bedrock: {
    regionVariables: ['AWS_REGION', 'AWS_DEFAULT_REGION'],
    baseUrlIn: (region) => `https://bedrock-runtime.${region}.amazonaws.com`,
    signInVariables: ['AWS_ACCESS_KEY_ID', 'AWS_SECRET_ACCESS_KEY'],
    signInAction: 'aws-actions/configure-aws-credentials',
  },
  vertex: {
    regionVariables: ['GOOGLE_CLOUD_LOCATION', 'CLOUD_ML_REGION'],
    defaultRegion: 'global',
    baseUrlIn: (region) => `https://${VERTEX_HOSTS[region] ?? `${region}-aiplatform.googleapis.com`}/v1`,
    signInVariables: ['GOOGLE_APPLICATION_CREDENTIALS'],
    signInAction: 'google-github-actions/auth',
  },
};

/** Until the environment is known, any region serves to check a model. No call is made before `withLocation`. */
export function regionOf({ provider, region }: ModelConfig): string {
  return region ?? CLOUDS[provider]?.defaultRegion ?? 'any-region-0';
}

/** Whether a `base_url` for Vertex goes on to the project and the location. */
export function namesProject({ base_url = '' }: ModelConfig): boolean {
  return /\/projects\/[^/]+\/locations\/[^/]+/.test(base_url);
}

export function locationFault({ provider, region, project }: ModelConfig): ['region' | 'project', string] | undefined {
  const isVertex = provider === 'vertex';
  if (
    region !== undefined &&
    !new RegExp(`^${REGION}$`).test(region) &&
    !(isVertex && Object.hasOwn(VERTEX_HOSTS, region))
  )
    return ['region', `the region must be a name such as ${isVertex ? 'europe-west4, eu or global' : 'us-east-1'}.`];
  if (project !== undefined && !/^\w[\w.:-]*$/.test(project))
    return ['project', 'the project must be its id or number, such as shop-prod.'];
  return undefined;
}

/** The model with the region and the project that it takes from the environment. */
export function withLocation(config: ModelConfig, env: Variables): ModelConfig {
  const cloud = CLOUDS[config.provider];
  if (!cloud || namesProject(config)) return config;
  const setting = (field: 'region' | 'project', variables: string[], fallback?: string): string => {
    const value = config[field] ?? variables.map((name) => env[name]?.trim()).find(Boolean) ?? fallback;
    if (value === undefined)
      throw new GateError(`model "${config.id}" needs a ${field}. Add "${field}", or set ${variables[0]}.`);
    return value;
  };
  return {
    ...config,
    region: setting('region', cloud.regionVariables, cloud.defaultRegion),
    ...(config.provider === 'vertex' && { project: setting('project', PROJECT_VARIABLES) }),
  };
}
