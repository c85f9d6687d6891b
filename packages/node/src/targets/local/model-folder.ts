import { createHash } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { GateError, messageOf } from '@llm-gate/core/base';
import type { LocalPurpose } from '@llm-gate/core/models';
import { fileError } from '../../system/files/read-text.ts';
import { debertaToOnnx, isDebertaV3 } from './convert/deberta.ts';
import { type ClassIndexes, classIndexesOf, parseDescription } from './description.ts';
import { externalWeightsOf } from './external-weights.ts';
import { downloadFile, type HubOptions, hubHome } from './hub.ts';

/** Raise it when the files that are stored for a model change. */
const LAYOUT = 'v1';
const HUB_NAME = /^(\w[\w.-]*\/\w[\w.-]*)(?:@(\w[\w.-]*))?$/;
const ONNX_FILES = ['onnx/model.onnx', 'onnx/model_quantized.onnx', 'model.onnx'];
const TOKENIZER_FILES = ['tokenizer.json', 'tokenizer_config.json'];
/** An ONNX file without its weights is no larger than this, so a larger one need not be read to tell. */
const LARGEST_GRAPH_BYTES = 16 * 1024 * 1024;

/** A model on this machine, in the form that the runtime loads. */
export interface LocalModel {
  folder: string;
  /** The ONNX file, from the folder. */
  weights: string;
  positions: number;
  /** Set for a checker. */
  labels?: ClassIndexes;
}

export interface FoundModel extends LocalModel {
  /** Changes when the weights do. */
  identity: string;
  /** What to do if it does not load. */
  remedy: string;
}

type ReadFile = (file: string) => Promise<Buffer | undefined>;

/** Finds the model that `name` means, a folder or `owner/name@revision`, and downloads or converts it once. */
export async function findModel(
  name: string,
  purpose: LocalPurpose,
  options: HubOptions & { folder: string },
): Promise<FoundModel> {
  const kept = async (identity: string, read: ReadFile): Promise<FoundModel> => {
    const folder = resolve(hubHome(options.env), 'llm-gate', LAYOUT, identity);
    if (!existsSync(folder) || (await lacksExternalWeights(folder))) {
      const files = await filesOf(read, name, purpose);
      // Another shard may have stored a whole one meanwhile.
      if (await lacksExternalWeights(folder)) await rm(folder, { recursive: true, force: true });
      await store(files, folder);
    }
    const remedy = `Delete ${folder}, and run again.`;
    return { ...(await describe(folder, name, purpose, remedy)), identity, remedy };
  };

  const own = resolve(options.folder, name);
  if (statSync(own, { throwIfNoEntry: false })?.isDirectory()) {
    const identity = fingerprint(own);
    if (!weightsIn(own)) return kept(identity, readerOf(own));
    const remedy = 'Export or download the model again.';
    return { ...(await describe(own, name, purpose, remedy)), identity, remedy };
  }
  const [, model, revision = 'main'] = HUB_NAME.exec(name) ?? [];
  if (!model)
    throw new GateError(
      `there is no folder ${own}. In "api_model", name a folder, or a Hugging Face model as owner/name.`,
    );
  return kept(`${model.replace('/', '--')}@${revision}`, (file) => downloadFile(model, revision, file, options));
}

const weightsIn = (folder: string): string | undefined => ONNX_FILES.find((file) => existsSync(join(folder, file)));

const readerOf =
  (folder: string): ReadFile =>
  async (file) =>
    existsSync(join(folder, file)) ? readFile(join(folder, file)) : undefined;

async function lacksExternalWeights(folder: string): Promise<boolean> {
  const weights = weightsIn(folder);
  if (!weights || statSync(join(folder, weights)).size > LARGEST_GRAPH_BYTES) return false;
  const external = externalWeightsOf(weights, await readFile(join(folder, weights)));
  return external.some((file) => !existsSync(join(folder, file)));
}

function fingerprint(folder: string): string {
  const files = ['config.json', 'model.safetensors', ...ONNX_FILES].map((file) => {
    const stats = statSync(join(folder, file), { throwIfNoEntry: false });
    return [stats?.size, stats?.mtimeMs];
  });
  return createHash('sha256')
    .update(JSON.stringify([folder, files]))
    .digest('hex')
    .slice(0, 16);
}

async function describe(folder: string, name: string, purpose: LocalPurpose, remedy: string): Promise<LocalModel> {
  const [config, weights] = [await readerOf(folder)('config.json'), weightsIn(folder)];
  if (!config || !weights)
    throw new GateError(`the model ${name} lacks its ${config ? 'weights' : 'config.json'}. ${remedy}`);
  const description = parseDescription(config, name);
  const labels = purpose === 'entailment' ? classIndexesOf(description, name) : undefined;
  return { folder, weights, labels, positions: Number(description.max_position_embeddings) || 512 };
}

/** The description comes first, so that the wrong kind of model is refused before its weights are fetched. */
async function filesOf(read: ReadFile, name: string, purpose: LocalPurpose): Promise<Map<string, Uint8Array>> {
  const files = new Map<string, Uint8Array>();
  const take = async (file: string): Promise<Buffer> => {
    const bytes = await read(file);
    if (!bytes) throw new GateError(`the model ${name} has no ${file}. Check "api_model".`);
    files.set(file, bytes);
    return bytes;
  };
  const description = parseDescription(await take('config.json'), name);
  if (purpose === 'entailment') classIndexesOf(description, name);
  for (const file of TOKENIZER_FILES) await take(file);

  const tensors = purpose === 'entailment' && isDebertaV3(description) && (await read('model.safetensors'));
  if (tensors) {
    try {
      return files.set('model.onnx', debertaToOnnx(description, tensors));
    } catch (error) {
      throw new GateError(
        `the model.safetensors of ${name} cannot be read: ${messageOf(error)}. Download it again, or export the model to ONNX.`,
      );
    }
  }
  for (const file of ONNX_FILES) {
    const bytes = await read(file);
    if (!bytes) continue;
    for (const external of externalWeightsOf(file, bytes)) await take(external);
    return files.set(file, bytes);
  }
  throw new GateError(
    `the model ${name} has no ONNX weights. Export it with "optimum-cli export onnx", and name that folder in "api_model".`,
  );
}

/** The folder appears whole or not at all, so a run that is killed leaves no broken model. */
async function store(files: Map<string, Uint8Array>, folder: string): Promise<void> {
  let draft: string | undefined;
  try {
    await mkdir(dirname(folder), { recursive: true });
    draft = await mkdtemp(`${folder}.tmp-`);
    for (const [file, bytes] of files) {
      await mkdir(dirname(join(draft, file)), { recursive: true });
      await writeFile(join(draft, file), bytes);
    }
    await rename(draft, folder);
  } catch (error) {
    if (draft) await rm(draft, { recursive: true, force: true });
    // Another shard may have been first.
    if (!existsSync(folder)) throw fileError(error, folder);
  }
}
