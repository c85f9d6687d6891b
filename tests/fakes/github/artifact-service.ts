// The service that @actions/artifact speaks to, and the blob storage behind it.
import { digestOf } from './repository.ts';

const SERVICE = '/twirp/github.actions.results.api.v1.ArtifactService';
const SIGNATURE = 'signed-by-the-fake';

const base64Url = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');

/** The client reads its run's and job's ids from this JWT, and checks no signature. */
export function runtimeTokenOf({ backendId }) {
  return `${base64Url({ alg: 'none' })}.${base64Url({ scp: `Actions.Example Actions.Results:${backendId}:job-1` })}.`;
}

export const downloadUrlOf = (github, { id }) => `${github.url}/account/artifacts/${id}.zip?sig=${SIGNATURE}`;

const refuse = (status, code, msg) => ({ status, json: { code, msg } });

const method = (name, handle) => [
  `POST ${SERVICE}/${name}`,
  ({ github, token, body }) => {
    const run = github.runs.find(({ backendId }) => backendId === body.workflow_run_backend_id);
    if (!run || token !== runtimeTokenOf(run)) return refuse(401, 'unauthenticated', 'invalid token');
    return handle({ github, run, own: github.artifacts.filter((artifact) => artifact.run === run) }, body);
  },
];

export const twirpRoutes = [
  method('CreateArtifact', ({ github, run, own }, { name, expires_at }) => {
    if (own.some((artifact) => artifact.name === name))
      return refuse(409, 'already_exists', 'an artifact with this name already exists on the workflow run');
    const count = github.uploads.push({ run, name, expires_at, blocks: new Map() });
    return { json: { ok: true, signed_upload_url: `${github.url}/account/uploads/${count - 1}?sig=${SIGNATURE}` } };
  }),
  method('FinalizeArtifact', ({ github, run }, { name, size, hash }) => {
    const { zip, expires_at } = github.uploads.findLast((upload) => upload.run === run && upload.name === name) ?? {};
    if (zip?.length !== Number(size) || digestOf(zip) !== hash)
      return refuse(400, 'invalid_argument', 'wrong size or hash');
    const { id } = github.addArtifact(run, name, {}, { zip, digest: hash, expires_at });
    return { json: { ok: true, artifact_id: String(id) } };
  }),
  method('ListArtifacts', ({ run, own }, { name_filter, id_filter }) => {
    const artifacts = own
      .filter(({ id, name }) => (name_filter ?? name) === name && Number(id_filter ?? id) === id)
      .map(({ id, name, zip, digest }) => ({
        workflow_run_backend_id: run.backendId,
        workflow_job_run_backend_id: 'job-1',
        database_id: String(id),
        name,
        size: String(zip.length),
        digest,
      }));
    return { json: { artifacts } };
  }),
  method('GetSignedArtifactURL', ({ github, own }, { name }) => {
    const artifact = own.find((one) => one.name === name);
    return artifact
      ? { json: { signed_url: downloadUrlOf(github, artifact) } }
      : refuse(404, 'not_found', 'artifact not found');
  }),
];

/** Storage takes the signature in the address, and no token. */
const signed = (pattern, handle) => [
  pattern,
  (request, id) => (request.query.sig === SIGNATURE && !request.token ? handle(request, Number(id)) : { status: 403 }),
];

export const blobRoutes = [
  signed('PUT /account/uploads/(\\d+)', ({ github, query, raw }, index) => {
    const upload = github.uploads[index];
    if (query.comp === 'block') upload.blocks.set(query.blockid, raw);
    else
      upload.zip = Buffer.concat(
        [...raw.toString().matchAll(/<Latest>(.+?)<\/Latest>/g)].map(([, id]) => upload.blocks.get(id)),
      );
    return { status: 201 };
  }),
  signed('GET /account/artifacts/(\\d+)\\.zip', ({ github }, id) => {
    const { name, zip } = github.artifacts.find((artifact) => artifact.id === id);
    return {
      headers: { 'content-type': 'application/zip', 'content-disposition': `attachment; filename="${name}.zip"` },
      bytes: zip,
    };
  }),
];
