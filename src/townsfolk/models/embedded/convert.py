"""Turn a SmolLM2 checkpoint (safetensors) into a quantised GGUF file, without PyTorch."""

import json
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

import gguf
import ml_dtypes  # noqa: F401  (teaches numpy the bfloat16 type that the weights are stored in)
import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open

from townsfolk.models.hub import Damaged

SOURCE_FILES = ("config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors")


def convert(source: dict[str, Path], target: Path, bits: int, advance: Callable[[int, int], None]) -> None:
    """Write `target` from the files named in `SOURCE_FILES`, calling `advance(done, total)` per tensor."""
    config = _read_json(source["config.json"])
    writer = gguf.GGUFWriter(target, "llama")
    _describe_network(writer, config)
    _describe_tokenizer(writer, config, _read_json(source["tokenizer.json"]))
    writer.add_chat_template(_read_json(source["tokenizer_config.json"])["chat_template"])

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    with _open_checkpoint(source["model.safetensors"]) as weights:
        keys = sorted(weights.keys())
        for done, key in enumerate(keys, 1):
            name = names.get_name(key, try_suffixes=(".weight",))
            if name is None:
                raise ValueError(f"the checkpoint has a tensor that is not part of a Llama network: {key}")
            tensor = weights.get_tensor(key).astype(np.float32)
            if key.endswith("q_proj.weight"):
                tensor = _interleave(tensor, config["num_attention_heads"])
            elif key.endswith("k_proj.weight"):
                tensor = _interleave(tensor, config["num_key_value_heads"])
            _add_tensor(writer, name, tensor, bits)
            advance(done, len(keys))
    with closing(writer):
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()


def _open_checkpoint(path: Path) -> Any:
    try:
        return safe_open(path, framework="np")
    except SafetensorError as error:
        raise Damaged(path, "it cannot be read as a checkpoint") from error


def _read_json(path: Path) -> Any:
    try:
        return json.loads(path.read_text(encoding="utf-8"))
    except ValueError as error:
        raise Damaged(path, "it is not JSON") from error


def _add_tensor(writer: gguf.GGUFWriter, name: str, tensor: NDArray[np.float32], bits: int) -> None:
    if tensor.ndim == 1:
        writer.add_tensor(name, tensor)
        return
    # The embeddings double as the output layer, where four bits cost the most quality.
    precise = bits == 8 or name.startswith("token_embd")
    kind = gguf.GGMLQuantizationType.Q8_0 if precise else gguf.GGMLQuantizationType.Q4_0
    writer.add_tensor(name, gguf.quantize(tensor, kind), raw_dtype=kind)


def _interleave(tensor: NDArray[np.float32], heads: int) -> NDArray[np.float32]:
    """The checkpoint rotates the two halves of a head; llama.cpp rotates neighbouring pairs."""
    rows, columns = tensor.shape
    return tensor.reshape(heads, 2, rows // heads // 2, columns).swapaxes(1, 2).reshape(rows, columns)


def _describe_network(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_vocab_size(config["vocab_size"])


def _describe_tokenizer(writer: gguf.GGUFWriter, config: dict[str, Any], tokenizer: dict[str, Any]) -> None:
    vocabulary = tokenizer["model"]["vocab"]
    special = {token["id"] for token in tokenizer["added_tokens"] if token["special"]}
    tokens = sorted(vocabulary, key=vocabulary.get)
    merges = [merge if isinstance(merge, str) else " ".join(merge) for merge in tokenizer["model"]["merges"]]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if index in special else gguf.TokenType.NORMAL for index in range(len(tokens))]
    )
    writer.add_token_merges(merges)
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
