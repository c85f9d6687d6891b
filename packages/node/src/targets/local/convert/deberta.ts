// DeBERTa-v3 (He et al., arXiv:2111.09543) is the architecture of most NLI and fact-checking models, and their
// publishers often give no ONNX file. This writes one from the weights. It takes one text at a time, so needs no mask.
import { ELEMENT, OnnxGraph } from './onnx-graph.ts';
import { floatsOf, readSafetensors } from './safetensors.ts';

/** The keys of a model's `config.json` that are read here. */
export interface DebertaConfig {
  model_type: string;
  hidden_size: number;
  num_hidden_layers: number;
  num_attention_heads: number;
  layer_norm_eps: number;
  max_position_embeddings: number;
  position_buckets: number;
}

/** What sets version 3 apart from the other models that share its `model_type`. */
const VERSION_3 = {
  model_type: 'deberta-v2',
  relative_attention: true,
  share_att_key: true,
  position_biased_input: false,
  norm_rel_ebd: 'layer_norm',
  max_relative_positions: -1,
  type_vocab_size: 0,
  hidden_act: 'gelu',
  pooler_hidden_act: 'gelu',
};

export function isDebertaV3(config: Record<string, unknown>): config is Record<string, unknown> & DebertaConfig {
  const hasBothTerms = ['c2p', 'p2c'].every((term) => String(config.pos_att_type).includes(term));
  return hasBothTerms && !config.conv_kernel_size && Object.entries(VERSION_3).every(([key, is]) => config[key] === is);
}

export function debertaToOnnx(config: DebertaConfig, safetensors: Buffer): Uint8Array {
  const { hidden_size: width, num_attention_heads: heads, num_hidden_layers: depth } = config;
  const stored = readSafetensors(safetensors);
  const graph = new OnnxGraph();
  const op = graph.apply.bind(graph);
  const ints = graph.integers.bind(graph);
  const weights = (name: string): string => graph.constant('float', stored(name).shape, floatsOf(stored(name)));
  const normalize = (value: string, name: string): string =>
    op('LayerNormalization', [value, weights(`${name}.weight`), weights(`${name}.bias`)], {
      epsilon: { float: config.layer_norm_eps },
    });
  const exactly = (value: string, name: string): string =>
    op('Gemm', [value, weights(`${name}.weight`), weights(`${name}.bias`)], { transB: 1 });
  // In whole numbers, with a scale for each token: one scale for all would be lost to a few huge values.
  const quickly = (value: string, name: string): string => {
    const [outputs = 0, inputs = 0] = stored(`${name}.weight`).shape;
    const { levels, scales } = quantize(floatsOf(stored(`${name}.weight`)), outputs);
    const peaks = op('ReduceMax', [op('Abs', [value])], { axes: [1] });
    const product = op('com.microsoft/DynamicQuantizeMatMul', [
      op('Div', [value, peaks]),
      graph.constant('int8', [inputs, outputs], levels),
      graph.constant('float', [outputs], scales),
    ]);
    return op('Add', [op('Mul', [product, peaks]), weights(`${name}.bias`)]);
  };
  const byHead = (value: string, perm = [1, 0, 2]): string =>
    op('Transpose', [op('Reshape', [value, ints(-1, heads, width / heads)])], { perm });
  const firstToken = (value: string): string => op('Slice', [value, ints(0), ints(1)]);

  const ids = op('Reshape', [graph.input('input_ids', 'int64', [1, 'tokens']), ints(-1)]);
  const { element, shape, bytes } = stored('deberta.embeddings.word_embeddings.weight');
  const words = op('Cast', [op('Gather', [graph.constant(element, shape, bytes), ids])], { to: ELEMENT.float });
  let hidden = normalize(words, 'deberta.embeddings.LayerNorm');

  const distances = normalize(weights('deberta.encoder.rel_embeddings.weight'), 'deberta.encoder.LayerNorm');
  const length = op('Shape', [ids]);
  const square = op('Concat', [length, length], { axis: 0 });
  const longest = config.max_position_embeddings;
  const table = op('Slice', [graph.constant('int32', [longest, longest], bucketsOf(config)), ints(0, 0), square]);
  // A short text uses only the middle rows of the distance table.
  const extreme = (reduce: string): string => op('Reshape', [op(reduce, [table]), ints(1)]);
  const nearest = extreme('ReduceMin');
  const wide = (row: string): string => op('Cast', [row], { to: ELEMENT.int64 });
  const used = [wide(nearest), op('Add', [wide(extreme('ReduceMax')), ints(1)]), ints(2)];
  const buckets = op('Expand', [op('Sub', [table, nearest]), ints(heads, 1, 1)]);
  const keyBuckets = op('Transpose', [buckets], { perm: [0, 2, 1] });
  const scale = graph.constant('float', [], Float32Array.of(1 / Math.sqrt((3 * width) / heads)));

  for (let index = 0; index < depth; index++) {
    const layer = `deberta.encoder.layer.${index}`;
    const own = `${layer}.attention.self`;
    const [ofQuery, ofKey, ofValue] = [`${own}.query_proj`, `${own}.key_proj`, `${own}.value_proj`];
    const [query, key] = [byHead(quickly(hidden, ofQuery)), byHead(quickly(hidden, ofKey))];
    // The runtime works out the distances' projections once, as it loads.
    const toDistances = (content: string, name: string, places: string): string =>
      op(
        'GatherElements',
        [op('MatMul', [content, op('Slice', [byHead(exactly(distances, name), [1, 2, 0]), ...used])]), places],
        { axis: 2 },
      );
    const scores = op('Sum', [
      op('MatMul', [query, op('Transpose', [key], { perm: [0, 2, 1] })]),
      toDistances(query, ofKey, buckets),
      op('Transpose', [toDistances(key, ofQuery, keyBuckets)], { perm: [0, 2, 1] }),
    ]);
    const mixed = op('MatMul', [op('Softmax', [op('Mul', [scores, scale])]), byHead(quickly(hidden, ofValue))]);
    let attended = op('Reshape', [op('Transpose', [mixed], { perm: [1, 0, 2] }), ints(-1, width)]);
    // The classifier reads the first token alone.
    if (index === depth - 1) [attended, hidden] = [firstToken(attended), firstToken(hidden)];
    const addTo = (residual: string, value: string, name: string): string =>
      normalize(op('Add', [residual, quickly(value, `${name}.dense`)]), `${name}.LayerNorm`);
    hidden = addTo(hidden, attended, `${layer}.attention.output`);
    hidden = addTo(
      hidden,
      op('com.microsoft/Gelu', [quickly(hidden, `${layer}.intermediate.dense`)]),
      `${layer}.output`,
    );
  }

  const pooled = op('com.microsoft/Gelu', [exactly(hidden, 'pooler.dense')]);
  graph.output('logits', exactly(pooled, 'classifier'), [1, 'labels']);
  return graph.toBytes();
}

/** For each pair of places, the row of the distance table: its own when they are near, and shared by ever more when not. */
function bucketsOf({ max_position_embeddings: longest, position_buckets: span }: DebertaConfig): Int32Array {
  const near = span / 2;
  return Int32Array.from({ length: longest * longest }, (_, at) => {
    const offset = Math.floor(at / longest) - (at % longest);
    const far = Math.log(Math.abs(offset) / near) / Math.log((longest - 1) / near);
    const bucket = Math.abs(offset) <= near ? offset : Math.sign(offset) * (near + Math.ceil(far * (near - 1)));
    return Math.min(2 * span - 1, Math.max(0, span + bucket));
  });
}

/** Transposes, with a scale for each output. Seven bits, since the sums of eight overflow on processors without VNNI. */
function quantize(matrix: Float32Array, outputs: number): { levels: Int8Array; scales: Float32Array } {
  const inputs = matrix.length / outputs;
  const levels = new Int8Array(matrix.length);
  const scales = Float32Array.from({ length: outputs }, (_, output) => {
    const row = matrix.subarray(output * inputs, (output + 1) * inputs);
    const scale = row.reduce((peak, value) => Math.max(peak, Math.abs(value)), Number.EPSILON) / 63;
    for (let input = 0; input < inputs; input++)
      levels[input * outputs + output] = Math.round((row[input] ?? 0) / scale);
    return scale;
  });
  return { levels, scales };
}
