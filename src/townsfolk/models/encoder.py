"""The sentence encoder, all-MiniLM-L6-v2, on ONNX Runtime."""

from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from townsfolk.models import hub

_REPOSITORY = "Xenova/all-MiniLM-L6-v2"
_NETWORK = hub.HubFile(_REPOSITORY, "onnx/model.onnx", 90_387_606)
_TOKENIZER = hub.HubFile(_REPOSITORY, "tokenizer.json", 711_661)
_LONGEST = 256  # tokens; it was trained on no more


class SentenceEncoder:
    name = "all-MiniLM-L6-v2"

    def prepare(self, progress: hub.Progress) -> None:
        missing = [file for file in (_TOKENIZER, _NETWORK) if hub.cached(file) is None]
        if missing:
            progress.announce(f"Downloading the sentence encoder, once: {hub.say_size(missing)}.")
        for file in (_TOKENIZER, _NETWORK):
            _checked(hub.fetch(file, progress))

    def encode(self, text: str) -> NDArray[np.float32]:
        return _encode(text)


@lru_cache(8192)  # every run embeds the same few hundred examples, and one process may make many runs
def _encode(text: str) -> NDArray[np.float32]:
    # One text at a time: padding in a batch shifts the last bits, and a vector must depend on its text alone.
    tokenizer, session = _load()
    ids = np.array([tokenizer.encode(text).ids], dtype=np.int64)
    feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
    mean: NDArray[np.float32] = session.run(None, feed)[0][0].mean(axis=0)
    return mean / np.float32(np.linalg.norm(mean))


@cache
def _checked(path: Path) -> Path:
    """A network with damaged weights would load, and its wrong vectors would be recorded in the run."""
    hub.check(path)
    return path


@cache
def _load() -> tuple[Any, Any]:
    import onnxruntime
    from tokenizers import Tokenizer, Truncation

    vocabulary, network = (_checked(hub.fetch(file, hub.Progress())) for file in (_TOKENIZER, _NETWORK))
    # Neither library gives its errors a base narrower than Exception.
    try:
        tokenizer = Tokenizer.from_file(str(vocabulary))
    except Exception as error:
        raise hub.Damaged(vocabulary, "it cannot be read as a tokenizer") from error
    tokenizer.padding = None
    tokenizer.truncation = Truncation(_LONGEST)
    options = onnxruntime.SessionOptions()
    # The embedded model slows tenfold when other threads compete with it.
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = 3
    try:
        session = onnxruntime.InferenceSession(str(network), options, providers=["CPUExecutionProvider"])
    except Exception as error:
        raise hub.Damaged(network, "ONNX Runtime cannot load it") from error
    return tokenizer.compile(), session
