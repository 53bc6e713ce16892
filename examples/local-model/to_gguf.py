"""Converts SmolLM2 from safetensors to an 8-bit GGUF file for llama.cpp.

    to_gguf.py <folder with the model's files> <output.gguf>

llama.cpp's own converter needs PyTorch and a checkout of its sources. This one
needs the `gguf` and `safetensors` packages, and knows one family of models.
"""

import json
import sys
from pathlib import Path
from typing import Any

import gguf
import numpy as np
import safetensors
from numpy.typing import NDArray


def read_json(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def add_shape(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)


def add_tokenizer(writer: gguf.GGUFWriter, folder: Path) -> None:
    tokenizer = read_json(folder / "tokenizer.json")
    special = {token["id"] for token in tokenizer["added_tokens"]}
    ids = tokenizer["model"]["vocab"]
    tokens = sorted(ids, key=ids.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [
            gguf.TokenType.CONTROL if index in special else gguf.TokenType.NORMAL
            for index in range(len(tokens))
        ]
    )
    writer.add_add_bos_token(False)
    # The merges, the special tokens and the chat template.
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer)


def widen(data: bytes, shape: list[int]) -> NDArray[np.float32]:
    """A bfloat16 is the upper half of a float32. NumPy has no such type."""
    bits = np.frombuffer(data, dtype="<u2").astype(np.uint32) << 16
    return bits.view(np.float32).reshape(shape)


def interleave(weights: NDArray[np.float32], heads: int) -> NDArray[np.float32]:
    """llama.cpp rotates neighbouring rows of a head, not its two halves."""
    halves = weights.reshape(heads, 2, -1, weights.shape[1])
    return halves.swapaxes(1, 2).reshape(weights.shape)


def add_tensors(writer: gguf.GGUFWriter, folder: Path, config: dict[str, Any]) -> None:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    stored = safetensors.deserialize((folder / "model.safetensors").read_bytes())
    for source, tensor in sorted(stored):
        name = names.get_name(source, try_suffixes=[".weight"])
        if name is None or tensor["dtype"] != "BF16":
            sys.exit(f"{folder}: cannot convert the tensor {source}")
        weights = widen(tensor["data"], tensor["shape"])
        if "q_proj" in source:
            weights = interleave(weights, config["num_attention_heads"])
        elif "k_proj" in source:
            weights = interleave(weights, config["num_key_value_heads"])
        types = gguf.GGMLQuantizationType
        kind = types.Q8_0 if weights.ndim == 2 else types.F32
        writer.add_tensor(name, gguf.quantize(weights, kind), raw_dtype=kind)


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    folder = Path(sys.argv[1])
    config = read_json(folder / "config.json")
    writer = gguf.GGUFWriter(sys.argv[2], "llama")
    add_shape(writer, config)
    add_tokenizer(writer, folder)
    add_tensors(writer, folder, config)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    main()
