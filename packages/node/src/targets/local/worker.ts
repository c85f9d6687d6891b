// Runs a local model. In a process of its own it cannot hold up the calls whose latency is being measured.
import { createRequire } from 'node:module';
import { basename, dirname } from 'node:path';
import type { LocalModel } from './model-folder.ts';
import type { Network, Runtime, Tokenizer } from './runtime.ts';

/** In characters, so that a sentence at the cut is whole in one of the halves. */
const OVERLAP = 300;

export interface Job extends LocalModel {
  /** The path of the runtime's entry. */
  runtime: string;
  threads: number;
  /** Texts to embed or, for a model with `labels`, a passage and a claim. */
  texts: string[];
}

interface Loaded {
  tokenize: Tokenizer;
  network: Network;
  /** The most tokens that it reads at once. */
  window: number;
}

const loaded = new Map<string, Promise<Loaded>>();

/** Gives a vector for each text, or one that holds the chances of support and of contradiction. */
export default async function run(job: Job): Promise<number[][]> {
  const { folder, labels, texts } = job;
  const loading = loaded.get(folder) ?? load(job);
  loaded.set(folder, loading);
  const model = await loading.catch((error: unknown) => {
    loaded.delete(folder);
    throw error;
  });
  if (labels) return [await check(model, labels, texts[0] ?? '', texts[1] ?? '')];
  return Promise.all(texts.map((text) => embed(model, text)));
}

async function load({ runtime, folder, weights, labels, positions, threads }: Job): Promise<Loaded> {
  const { AutoTokenizer, AutoModel, AutoModelForSequenceClassification }: Runtime = createRequire(runtime)(runtime);
  const tokenize = await AutoTokenizer.from_pretrained(folder, { local_files_only: true });
  const network = await (labels ? AutoModelForSequenceClassification : AutoModel).from_pretrained(folder, {
    local_files_only: true,
    subfolder: dirname(weights),
    model_file_name: basename(weights, '.onnx'),
    // This only keeps a suffix off the file's name.
    dtype: 'fp32',
    session_options: { intraOpNumThreads: threads, extra: { session: { intra_op: { allow_spinning: '0' } } } },
  });
  // RoBERTa keeps two of its positions for itself.
  return { tokenize, network, window: Math.min(tokenize.model_max_length, positions - 2) };
}

/** Some part of a long passage must support a claim, and every part of a long claim must be supported. */
async function check(
  model: Loaded,
  labels: NonNullable<Job['labels']>,
  passage: string,
  claim: string,
): Promise<number[]> {
  const tokens = model.tokenize(passage, { text_pair: claim });
  if ((tokens.input_ids.dims[1] ?? 0) > model.window) {
    const splitsPassage = passage.length >= claim.length;
    const [[supported = 0, contradicted = 0] = [], [alsoSupported = 0, alsoContradicted = 0] = []] = await Promise.all(
      halvesOf(splitsPassage ? passage : claim, OVERLAP).map((half) =>
        splitsPassage ? check(model, labels, half, claim) : check(model, labels, passage, half),
      ),
    );
    return [(splitsPassage ? Math.max : Math.min)(supported, alsoSupported), Math.max(contradicted, alsoContradicted)];
  }
  const { logits } = await model.network(tokens);
  if (!logits) throw new Error('it gives no class for a pair of texts');
  const odds = Array.from(logits.data, Math.exp);
  const total = odds.reduce((sum, value) => sum + value);
  return [labels.supported, labels.contradicted].map((index) => (odds[index] ?? 0) / total);
}

/** The sum over the tokens, which points the same way as their mean, and lets the halves of a long text be added. */
async function embed(model: Loaded, text: string): Promise<number[]> {
  const tokens = model.tokenize(text);
  if ((tokens.input_ids.dims[1] ?? 0) > model.window) {
    const [first = [], second = []] = await Promise.all(halvesOf(text, 0).map((half) => embed(model, half)));
    return first.map((value, at) => value + (second[at] ?? 0));
  }
  const { last_hidden_state: states } = await model.network(tokens);
  if (!states) throw new Error('it gives no embeddings');
  const sums = new Array<number>(states.dims[2] ?? 0).fill(0);
  for (const [at, value] of states.data.entries()) sums[at % sums.length] = (sums[at % sums.length] ?? 0) + value;
  return sums;
}

/** Splits a text that is too long for a model, at a space if it has one near its middle. They share up to `overlap` characters. */
function halvesOf(text: string, overlap: number): [string, string] {
  const shared = Math.min(overlap, text.length / 4);
  const cutNear = (place: number): number => {
    const at = Math.floor(place);
    const space = text.lastIndexOf(' ', at);
    if (space > Math.max(0.9 * at, at - 40)) return space;
    // Never between the two halves of one character.
    return /[\udc00-\udfff]/.test(text.charAt(at)) ? at - 1 : at;
  };
  return [text.slice(0, cutNear((text.length + shared) / 2)), text.slice(cutNear((text.length - shared) / 2))];
}
