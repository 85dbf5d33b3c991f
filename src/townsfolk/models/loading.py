"""Loading the small networks that run in this process: the encoders, the entailment model and the reranker."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from townsfolk.models import hub

T = TypeVar("T")


def fetch(title: str, files: Sequence[hub.HubFile], progress: hub.Progress) -> list[Path]:
    if missing := [file for file in files if hub.cached(file) is None]:
        progress.announce(f"Downloading the {title}, once: {hub.say_size(missing)}.")
    return [_checked(hub.fetch(file, progress)) for file in files]


def load(vocabulary: Path, weights: Path, longest: int, build: Callable[[Path], T]) -> tuple[Any, T]:
    """A tokenizer that cuts texts at `longest` tokens, and the network that `build` makes of the weights."""
    from tokenizers import Tokenizer, Truncation

    # None of these libraries gives its errors a base narrower than Exception.
    try:
        tokenizer = Tokenizer.from_file(str(vocabulary))
    except Exception as error:
        raise hub.Damaged(vocabulary, "it cannot be read as a tokenizer") from error
    tokenizer.padding = None
    tokenizer.truncation = Truncation(longest)
    try:
        network = build(weights)
    except Exception as error:
        raise hub.Damaged(weights, "it cannot be loaded as a network") from error
    return tokenizer.compile(), network


def onnx_session(network: str | bytes) -> Any:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    # The embedded model slows tenfold when other threads compete with it.
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(network, options, providers=["CPUExecutionProvider"])


@cache
def _checked(path: Path) -> Path:
    """A network with damaged weights would load, and its wrong results would be recorded in the run."""
    hub.check(path)
    return path
