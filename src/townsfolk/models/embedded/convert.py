"""Turn a SmolLM checkpoint (safetensors) into a quantised GGUF file, without PyTorch and in little memory."""

import json
import math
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

DESCRIPTIONS = ("config.json", "tokenizer.json", "tokenizer_config.json")
_SPLITTERS = {"llama": "smollm", "smollm3": "smaug-bpe"}
"""By architecture: llama.cpp's name for the way in which its tokenizer splits words."""
_ROWS = 4096
"""So many are quantised at once."""


def convert(
    source: dict[str, Path], target: Path, bits: int, template: str, advance: Callable[[int, int], None]
) -> None:
    """`source` has the `DESCRIPTIONS` and the checkpoint's files. With no chat `template`, its own is used."""
    config = _read_json(source["config.json"])
    writer = gguf.GGUFWriter(target, config["model_type"])
    _describe_network(writer, config)
    _describe_tokenizer(writer, config, _read_json(source["tokenizer.json"]))
    writer.add_chat_template(template or _read_json(source["tokenizer_config.json"])["chat_template"])

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    tensors = []
    for path in (path for name, path in source.items() if name not in DESCRIPTIONS):
        with _open_checkpoint(path) as weights:
            for key in sorted(weights.keys()):
                if (name := names.get_name(key, try_suffixes=(".weight",))) is None:
                    raise ValueError(f"the checkpoint has a tensor that is not part of a Llama network: {key}")
                shape = weights.get_slice(key).get_shape()
                # The embeddings double as the output layer, where four bits cost the most quality.
                kind = "F32" if len(shape) == 1 else "Q8_0" if bits == 8 or name.startswith("token_embd") else "Q4_0"
                stored = gguf.quant_shape_to_byte_shape(shape, gguf.GGMLQuantizationType[kind])
                writer.add_tensor_info(
                    name, stored, np.dtype(np.uint8), math.prod(stored), gguf.GGMLQuantizationType[kind]
                )
                tensors.append((path, key, gguf.GGMLQuantizationType[kind]))
    with closing(writer):
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_ti_data_to_file()
        for done, (path, key, quantisation) in enumerate(tensors, 1):
            with _open_checkpoint(path) as weights:  # anew each time, or all that was read would stay in memory
                tensor = weights.get_tensor(key)
            if key.endswith(("q_proj.weight", "k_proj.weight")):
                tensor = _interleave(tensor, config["hidden_size"] // config["num_attention_heads"])
            parts = (tensor[start : start + _ROWS].astype(np.float32) for start in range(0, len(tensor), _ROWS))
            writer.write_tensor_data(np.concatenate([gguf.quantize(part, quantisation) for part in parts]))
            advance(done, len(tensors))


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


def _interleave(tensor: NDArray[Any], head: int) -> NDArray[Any]:
    """The checkpoint rotates the two halves of a head; llama.cpp rotates neighbouring pairs."""
    return tensor.reshape(-1, 2, head // 2, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)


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
    vocabulary = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    kinds = {
        token["id"]: gguf.TokenType.CONTROL if token["special"] else gguf.TokenType.USER_DEFINED
        for token in tokenizer["added_tokens"]
    }
    tokens = sorted(vocabulary, key=vocabulary.get)
    merges = [merge if isinstance(merge, str) else " ".join(merge) for merge in tokenizer["model"]["merges"]]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(_SPLITTERS[config["model_type"]])
    writer.add_token_list(tokens)
    writer.add_token_types([kinds.get(index, gguf.TokenType.NORMAL) for index in range(len(tokens))])
    writer.add_token_merges(merges)
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
