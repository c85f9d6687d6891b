"""Downloads a small Llama-style chat model, and writes it in llama.cpp's format: to-gguf.py MODEL REVISION FILE.

conda-forge's llama.cpp has no converter, and the model's publisher has no GGUF file.
"""

import json
import sys
from pathlib import Path

import gguf
import numpy as np
from huggingface_hub import hf_hub_download
from huggingface_hub.errors import HfHubHTTPError, LocalEntryNotFoundError
from safetensors import deserialize

name, revision, target = sys.argv[1:]


def download(file: str) -> bytes:
    try:
        return Path(hf_hub_download(name, file, revision=revision)).read_bytes()
    except (HfHubHTTPError, LocalEntryNotFoundError) as error:
        # The client wraps some refusals in another error.
        reply = getattr(error, "response", None) or getattr(error.__cause__, "response", None)
        if reply is None or reply.status_code not in (401, 403, 404):
            raise
        print(f"The hub refuses {name}. The tests with a chat model will skip.", file=sys.stderr)
        sys.exit(0)


config, tokenizer, chat = (json.loads(download(f"{part}.json")) for part in ("config", "tokenizer", "tokenizer_config"))
heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}

out = gguf.GGUFWriter(target, "llama")
out.add_context_length(config["max_position_embeddings"])
out.add_embedding_length(config["hidden_size"])
out.add_block_count(config["num_hidden_layers"])
out.add_feed_forward_length(config["intermediate_size"])
out.add_head_count(heads["q_proj"])
out.add_head_count_kv(heads["k_proj"])
out.add_rope_freq_base(config["rope_theta"])
out.add_layer_norm_rms_eps(config["rms_norm_eps"])

vocabulary: dict[str, int] = tokenizer["model"]["vocab"]
tokens = sorted(vocabulary, key=vocabulary.__getitem__)
special = {token["content"] for token in tokenizer["added_tokens"]}
out.add_tokenizer_model("gpt2")
out.add_tokenizer_pre("smollm")
out.add_token_list(tokens)
out.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
out.add_token_merges(tokenizer["model"]["merges"])
out.add_bos_token_id(config["bos_token_id"])
out.add_eos_token_id(config["eos_token_id"])
out.add_add_bos_token(False)
out.add_chat_template(chat["chat_template"])

names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
for key, tensor in deserialize(download("model.safetensors")):
    # numpy has no bfloat16, which is the upper half of a float32.
    weights = (np.frombuffer(tensor["data"], np.uint16).astype(np.uint32) << 16).view(np.float32)
    weights = weights.reshape(tensor["shape"])
    if count := heads.get(key.split(".")[-2]):
        # llama.cpp rotates neighbouring dimensions, where Transformers rotates the two halves of a head.
        weights = weights.reshape(count, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)
    kind = gguf.GGMLQuantizationType.Q8_0 if weights.ndim == 2 else gguf.GGMLQuantizationType.F32
    out.add_tensor(names.get_name(key, try_suffixes=(".weight",)), gguf.quantize(weights, kind), raw_dtype=kind)

out.write_header_to_file()
out.write_kv_data_to_file()
out.write_tensors_to_file()
out.close()
