"""Finding, downloading and converting the weights of an embedded model."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from townsfolk.models import hub
from townsfolk.models.embedded.flaws import find_flaw
from townsfolk.models.request import BadModel


@dataclass(frozen=True)
class _Preset:
    title: str
    gguf: hub.HubFile
    """The publisher's own conversion."""
    checkpoint: hub.HubFile
    """Converted here when the other is not served."""
    bits: int
    memory: str

    @property
    def file_name(self) -> str:
        return f"{self.title}-{self.bits}bit.gguf"


def _smol(size: str, quantisation: str, gguf: int, checkpoint: int, bits: int, memory: str) -> _Preset:
    title = f"SmolLM2-{size}-Instruct"
    converted = hub.HubFile(f"HuggingFaceTB/{title}-GGUF", f"{title.lower()}-{quantisation}.gguf", gguf)
    original = hub.HubFile(f"HuggingFaceTB/{title}", "model.safetensors", checkpoint)
    return _Preset(title, converted, original, bits, memory)


PRESETS = {
    "local": _smol("1.7B", "q4_k_m", 1_060_000_000, 3_422_777_952, 4, "3 GB"),
    "local:small": _smol("360M", "q8_0", 390_000_000, 723_674_912, 8, "1 GB"),
}


def is_embedded(model: str) -> bool:
    return model in PRESETS or model.startswith("hf:") or model.lower().endswith(".gguf")


def is_at_hand(model: str) -> bool:
    """Whether `model` is a preset, or an `hf:` model that is in the cache already. This makes no request."""
    try:
        return model in PRESETS or (model.startswith("hf:") and hub.cached(_hub_file(model)) is not None)
    except BadModel:
        return False


def locate(model: str, progress: hub.Progress) -> Path:
    """The GGUF file of `model`, which is fetched first if need be."""
    if model in PRESETS:
        return _locate_preset(PRESETS[model], progress)
    if model.startswith("hf:"):
        return _locate_on_hub(model, progress)
    path = Path(model).expanduser()
    try:
        flaw = find_flaw(path)
    except OSError as error:
        raise BadModel(f"cannot read the model {model}: {error.strerror}.") from error
    if flaw:
        raise BadModel(f"cannot use the model {model}: {flaw}. Download or copy it again.")
    return path


def _hub_file(model: str) -> hub.HubFile:
    parts = model.removeprefix("hf:").split("/", 2)
    misnamed = BadModel(f"{model} does not name a file. Write hf:OWNER/REPO/FILE.gguf.")
    if len(parts) < 3 or not all(parts) or not parts[2].lower().endswith(".gguf"):
        raise misnamed
    file = hub.HubFile(f"{parts[0]}/{parts[1]}", parts[2])
    try:
        hub.cached(file)  # the hub's client knows which names are possible
    except (ValueError, OSError) as error:
        raise misnamed from error
    return file


def _locate_on_hub(model: str, progress: hub.Progress) -> Path:
    file = _hub_file(model)
    if found := hub.cached(file):
        return _checked(found)
    try:
        file = hub.look_up(file)
    except hub.NotServed as error:
        raise BadModel(str(error)) from error
    memory = hub.say_bytes(file.size * 2 + 1_000_000_000)
    progress.announce(f"Downloading {file.name}, once: {hub.say_size([file])}. It needs about {memory} of memory.")
    path = hub.fetch(file, progress)
    if flaw := find_flaw(path):
        raise BadModel(f"cannot use the model {model} as it is published: {flaw}. Choose another file.")
    return path


def _locate_preset(preset: _Preset, progress: hub.Progress) -> Path:
    if found := hub.shipped(preset.file_name):
        return _checked(found)
    folder = hub.own_cache()
    converted = folder / preset.file_name
    if found := converted if converted.exists() else hub.cached(preset.gguf):
        return _checked(found)
    # The checkpoint is three times the size of the result, so it stays out of the hub's cache and is removed.
    scratch = converted.with_suffix(".source")
    needs = f"It needs about {preset.memory} of memory to run."
    # The checkpoint is the last to arrive. With it here, an interrupted conversion needs no network.
    if not (scratch / preset.checkpoint.name).exists() and (file := _served(preset.gguf)):
        progress.announce(f"Downloading {preset.title}, once: {hub.say_size([file])}. {needs}")
        return hub.fetch(file, progress)
    download = "" if hub.cached(preset.checkpoint, scratch) else f"a {hub.say_size([preset.checkpoint])} download, "
    kept = f"converted to {hub.say_size([preset.gguf])} in {folder}"
    progress.announce(f"Setting up {preset.title}, once: {download}{kept}. {needs}")
    try:
        with hub.alone(converted.with_suffix(".lock"), f"setting up {preset.title}", progress):
            if not converted.exists():
                _convert(preset, scratch, converted, progress)
    except OSError as error:
        raise hub.cannot_write(folder, error, hub.OWN_CACHE) from error
    return converted


def _served(file: hub.HubFile) -> hub.HubFile | None:
    try:
        return hub.look_up(file)
    except hub.NotServed:
        return None


def _convert(preset: _Preset, scratch: Path, target: Path, progress: hub.Progress) -> None:
    from townsfolk.models.embedded.convert import SOURCE_FILES, convert

    partial = target.with_suffix(".partial")
    partial.unlink(missing_ok=True)  # a killed process leaves it, and it would count against the free space
    room = preset.gguf.size
    if not hub.cached(preset.checkpoint, scratch):
        room += max(0, preset.checkpoint.size - sum(path.stat().st_size for path in scratch.glob("*.incomplete")))
    hub.need_room(target.parent, room, f"setting up {preset.title}", hub.OWN_CACHE)
    repository = preset.checkpoint.repository
    source = {name: hub.fetch(hub.HubFile(repository, name), progress, scratch) for name in SOURCE_FILES}
    try:
        convert(source, partial, preset.bits, lambda done, total: progress.advance("Converting", done, total))
        hub.settle(partial, target)
    finally:
        partial.unlink(missing_ok=True)
    shutil.rmtree(scratch, ignore_errors=True)


def _checked(path: Path) -> Path:
    try:
        flaw = find_flaw(path)
    except OSError as error:
        flaw = f"it cannot be read ({error.strerror})"
    if flaw:
        raise hub.Damaged(path, flaw)
    return path
