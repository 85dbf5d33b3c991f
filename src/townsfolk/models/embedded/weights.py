"""Finding, downloading and converting the weights of an embedded model."""

import os
import shutil
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from townsfolk.models import hub
from townsfolk.models.request import BadModel, ModelStopped


@dataclass(frozen=True)
class Preset:
    title: str
    gguf: hub.HubFile
    """The publisher's own conversion."""
    checkpoint: hub.HubFile
    """Converted here when the other is not served."""
    bits: int
    memory: str


def _smol(size: str, quantisation: str, gguf: int, checkpoint: int, bits: int, memory: str) -> Preset:
    title = f"SmolLM2-{size}-Instruct"
    converted = hub.HubFile(f"HuggingFaceTB/{title}-GGUF", f"{title.lower()}-{quantisation}.gguf", gguf)
    original = hub.HubFile(f"HuggingFaceTB/{title}", "model.safetensors", checkpoint)
    return Preset(title, converted, original, bits, memory)


PRESETS = {
    "local": _smol("1.7B", "q4_k_m", 1_060_000_000, 3_422_777_952, 4, "3 GB"),
    "local:small": _smol("360M", "q8_0", 390_000_000, 723_674_912, 8, "1 GB"),
}


def is_embedded(model: str) -> bool:
    return model in PRESETS or model.startswith("hf:") or model.lower().endswith(".gguf")


def locate(model: str, progress: hub.Progress) -> Path:
    """The GGUF file of `model`, which is fetched first if need be."""
    if model in PRESETS:
        return _locate_preset(PRESETS[model], progress)
    if model.startswith("hf:"):
        return _locate_on_hub(model, progress)
    path = Path(model).expanduser()
    try:
        with path.open("rb") as file:
            magic = file.read(4)
    except OSError as error:
        raise BadModel(f"cannot read the model {model}: {error.strerror}.") from error
    if magic != b"GGUF":
        raise BadModel(f"{model} is not a GGUF file. If it was downloaded, it may be an error page or a pointer.")
    return path


def _locate_on_hub(model: str, progress: hub.Progress) -> Path:
    parts = model.removeprefix("hf:").split("/", 2)
    if len(parts) < 3 or not all(parts) or not parts[2].lower().endswith(".gguf"):
        raise BadModel(f"{model} does not name a file. Write hf:OWNER/REPO/FILE.gguf.")
    file = hub.HubFile(f"{parts[0]}/{parts[1]}", parts[2])
    if hub.cached(file) is None:
        try:
            file = hub.look_up(file)
        except hub.NotServed as error:
            raise BadModel(str(error)) from error
        memory = hub.say_bytes(file.size * 2 + 1_000_000_000)
        progress.announce(f"Downloading {file.name}, once: {hub.say_size([file])}. It needs about {memory} of memory.")
    return hub.fetch(file, progress)


def _locate_preset(preset: Preset, progress: hub.Progress) -> Path:
    folder = Path(os.environ.get("TOWNSFOLK_CACHE") or user_cache_path("townsfolk", appauthor=False))
    converted = folder / f"{preset.title}-{preset.bits}bit.gguf"
    if found := converted if converted.exists() else hub.cached(preset.gguf):
        return found
    needs = f"It needs about {preset.memory} of memory to run."
    try:
        file = hub.look_up(preset.gguf)
    except hub.NotServed:
        download = "" if hub.cached(preset.checkpoint) else f"a {hub.say_size([preset.checkpoint])} download, "
        kept = f"converted to {hub.say_size([preset.gguf])} in {folder}"
        progress.announce(f"Setting up {preset.title}, once: {download}{kept}. {needs}")
        try:
            folder.mkdir(parents=True, exist_ok=True)
            with FileLock(converted.with_suffix(".lock")):
                if not converted.exists():
                    _convert(preset, converted, progress)
        except OSError as error:
            cure = "Make room there, or set TOWNSFOLK_CACHE to another folder."
            raise ModelStopped(f"could not write the model to {folder}: {error}. {cure}") from error
        return converted
    progress.announce(f"Downloading {preset.title}, once: {hub.say_size([file])}. {needs}")
    return hub.fetch(file, progress)


def _convert(preset: Preset, target: Path, progress: hub.Progress) -> None:
    from townsfolk.models.embedded.convert import SOURCE_FILES, convert

    # The checkpoint is three times the size of the result, so it stays out of the hub's cache and is removed.
    scratch = target.with_suffix(".source")
    repository = preset.checkpoint.repository
    source = {name: hub.fetch(hub.HubFile(repository, name), progress, scratch) for name in SOURCE_FILES}
    partial = target.with_suffix(".partial")
    convert(source, partial, preset.bits, lambda done, total: progress.advance("Converting", done, total))
    partial.replace(target)
    shutil.rmtree(scratch, ignore_errors=True)
