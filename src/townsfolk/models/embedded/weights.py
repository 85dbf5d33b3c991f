"""Finding, downloading and converting the weights of an embedded model."""

import functools
import re
import shutil
from contextlib import suppress
from dataclasses import dataclass, replace
from importlib.util import find_spec
from pathlib import Path

import psutil

from townsfolk.models import hub, published
from townsfolk.models.embedded.flaws import find_flaw
from townsfolk.models.request import BadModel


@dataclass(frozen=True)
class _Preset:
    title: str
    gguf: hub.HubFile
    """The publisher's own conversion."""
    checkpoint: tuple[hub.HubFile, ...]
    """Converted here when the other is not served."""
    bits: int
    memory: int
    """Bytes, with the rest of Townsfolk."""
    room: int = 5120
    """Tokens in its cache. Each takes 72 KB in the 3B model, and 196 KB in the 1.7B."""
    template: str = ""
    """For chat, in place of its own."""
    languages: tuple[str, ...] = ("en",)

    @property
    def file_name(self) -> str:
        return f"{self.title}-{self.bits}bit.gguf"


# SmolLM3's own opens each prompt with today's date and 60 tokens about itself. An empty thought keeps it from thinking.
_PLAIN_CHAT = (
    r"{% set unthinking = '<think>\n\n</think>\n' %}"
    r"{% for one in messages %}{{ '<|im_start|>' + one.role + '\n' + (unthinking if one.role == 'assistant' else '') }}"
    r"{{ one.content + '<|im_end|>\n' }}{% endfor %}"
    r"{{ '<|im_start|>assistant\n' + unthinking if add_generation_prompt else '' }}"
)
PRESETS = {
    "local": _Preset(
        "SmolLM3-3B",
        published.LOCAL[0],
        published.LOCAL_CHECKPOINT,
        4,
        3_500_000_000,
        room=10_240,
        template=_PLAIN_CHAT,
        languages=("en", "fr", "es", "de", "it", "pt"),
    ),
    "local:medium": _Preset(
        "SmolLM2-1.7B-Instruct", published.MEDIUM[0], published.MEDIUM_CHECKPOINT, 4, 2_800_000_000
    ),
    "local:small": _Preset("SmolLM2-360M-Instruct", published.SMALL[0], published.SMALL_CHECKPOINT, 8, 1_200_000_000),
}


def renamed(model: str) -> str:
    """Today's name for a model that a file of the first release names."""
    return "local:medium" if model == "local" else model


def in_keys(model: str) -> str:
    """Its name in the keys of saved answers. That stays with the weights, so no model is given another's answers."""
    return {"local": PRESETS["local"].title, "local:medium": "local"}.get(model, model)


def as_shipped(model: str) -> str:
    """A shipped folder that has only the medium model, as those of the first release do, gives that as `local`."""
    shipped = [name for name in (model, renamed(model)) if name in PRESETS and hub.shipped(PRESETS[name].file_name)]
    return shipped[0] if shipped else model


def is_embedded(model: str) -> bool:
    return model in PRESETS or model.startswith("hf:") or model.lower().endswith(".gguf")


def is_at_hand(model: str) -> bool:
    """Whether `model` is a preset, or an `hf:` model that is in the cache already. This makes no request."""
    try:
        return model in PRESETS or (model.startswith("hf:") and all(map(hub.cached, _hub_files(model))))
    except BadModel:
        return False


def locate(model: str, progress: hub.Progress) -> Path:
    """The GGUF file that llama.cpp is to open, which is fetched first if need be. It finds any further parts itself."""
    if find_spec("xllamacpp") is None:
        raise BadModel(
            f"{model} runs on this machine, which needs xllamacpp, and that is not installed. Name a hosted model or a "
            'server with --model, or add it with: pip install "townsfolk[embedded]" (if its makers have a wheel).'
        )
    if model in PRESETS:
        _check_memory(model, progress)
    if model in PRESETS or model.startswith("hf:"):
        return fetch(model, progress)[0]
    paths = [Path(part).expanduser() for part in _parts(model)]
    for path in paths:
        try:
            flaw = find_flaw(path)
        except OSError as error:
            raise BadModel(f"cannot read the model {path}: {error.strerror}.") from error
        if flaw:
            raise BadModel(f"cannot use the model {path}: {flaw}. Download or copy it again.")
    return paths[0]


def fetch(model: str, progress: hub.Progress) -> list[Path]:
    """The files of a preset or an `hf:` model."""
    return [_locate_preset(PRESETS[model], progress)] if model in PRESETS else _locate_on_hub(model, progress)


def shipped_names(model: str) -> list[str]:
    """What a shipped folder calls the files that `fetch` gives."""
    return [PRESETS[model].file_name] if model in PRESETS else [file.label for file in _hub_files(model)]


def _parts(name: str) -> list[str]:
    """All the files of a model that may be split, from the name of any one."""
    if split := re.fullmatch(r"(.*-)\d{5}(-of-(\d{5})\.gguf)", name):
        return [f"{split[1]}{number:05}{split[2]}" for number in range(1, int(split[3]) + 1)] or [name]
    return [name]


def _hub_files(model: str) -> list[hub.HubFile]:
    named = re.fullmatch(r"hf:([^/@]+/[^/@]+)(?:@(\w[\w.-]*))?/([^/].*\.(?i:gguf))", model)
    misnamed = BadModel(f"{model} does not name a file. Write hf:OWNER/REPO/FILE.gguf, or REPO@REVISION for REPO.")
    if not named or ".." in Path(named[3]).parts:
        raise misnamed
    files = [hub.HubFile(named[1], part, revision=named[2] or "main") for part in _parts(named[3])]
    try:
        hub.cached(files[0])  # the hub's client knows which names are possible
    except (ValueError, OSError) as error:
        raise misnamed from error
    return files


def _locate_on_hub(model: str, progress: hub.Progress) -> list[Path]:
    files = _hub_files(model)
    try:
        missing = {file: hub.look_up(file) for file in files if not hub.cached(file)}
    except hub.NotServed as error:
        raise BadModel(str(error)) from error
    if missing:
        size = hub.say_size(missing.values())
        whole = sum(path.stat().st_size if (path := hub.cached(file)) else missing[file].size for file in files)
        memory = hub.say_bytes(whole * 2 + 1_000_000_000)
        progress.announce(f"Downloading {files[0].name}, once: {size}. It needs about {memory} of memory.")
        hub.need_room_for(list(missing.values()))
    for file in missing:
        if flaw := find_flaw(hub.fetch(file, progress)):
            raise BadModel(f"cannot use the model {model} as it is published: {flaw}. Choose another file.")
    # The branch may have moved meanwhile, and all the parts must lie in one commit's folder.
    return [_checked(hub.fetch(file, progress)) for file in files]


def _check_memory(model: str, progress: hub.Progress) -> None:
    """A machine that can never hold it is spared the download. Whoever has the file already is only told."""
    preset, memory = PRESETS[model], psutil.virtual_memory()
    most = memory.total
    with suppress(OSError, ValueError):  # a container's limit, or "max"
        most = min(most, int(Path("/sys/fs/cgroup/memory.max").read_text(encoding="ascii")))
    if (free := min(most, memory.available)) >= preset.memory:
        return
    smaller = [name for name, one in PRESETS.items() if one.memory < preset.memory and one.memory <= most]
    cure = f"Use a smaller model, with --model {smaller[0]}." if smaller else "Name a hosted model with --model."
    lack = f"{model} needs about {hub.say_bytes(preset.memory)} of memory, and"
    if most < preset.memory and not _stored(preset):
        insist = f"To try it all the same, first run: townsfolk download --model {model}"
        raise BadModel(f"{lack} this machine has {hub.say_bytes(most)}. {cure} {insist}")
    progress.warn(f"{lack} {hub.say_bytes(free)} is free, so it may be very slow. Close other programs. {cure}")


def _stored(preset: _Preset) -> Path | None:
    converted = hub.own_cache() / preset.file_name
    return hub.shipped(preset.file_name) or (converted if converted.exists() else hub.cached(preset.gguf))


def _locate_preset(preset: _Preset, progress: hub.Progress) -> Path:
    if found := _stored(preset):
        return _checked(found)
    folder = hub.own_cache()
    converted = folder / preset.file_name
    # The checkpoint is three times the size of the result, so it stays out of the hub's cache and is removed.
    scratch = converted.with_suffix(".source")
    needs = f"It needs about {hub.say_bytes(preset.memory)} of memory to run."
    missing = [file for file in preset.checkpoint if not hub.cached(file, scratch)]
    # The checkpoint is the last to arrive. With it here, an interrupted conversion needs no network.
    if missing and _is_served(preset.gguf):
        progress.announce(f"Downloading {preset.title}, once: {hub.say_size([preset.gguf])}. {needs}")
        return hub.fetch(preset.gguf, progress)
    download = f"a {hub.say_size(missing)} download, " * bool(missing)
    kept = f"converted to {hub.say_size([preset.gguf])} in {folder}"
    progress.announce(f"Setting up {preset.title}, once: {download}{kept}. {needs}")
    try:
        with hub.alone(converted.with_suffix(".lock"), f"setting up {preset.title}", progress):
            if not converted.exists():
                _convert(preset, scratch, converted, progress)
    except OSError as error:
        raise hub.cannot_write(folder, error, hub.OWN_CACHE) from error
    return converted


def _is_served(file: hub.HubFile) -> bool:
    try:
        hub.look_up(file)
    except hub.NotServed:
        return False
    return True


def _convert(preset: _Preset, scratch: Path, target: Path, progress: hub.Progress) -> None:
    from townsfolk.models.embedded.convert import DESCRIPTIONS, convert

    partial = target.with_suffix(".partial")
    partial.unlink(missing_ok=True)  # a killed process leaves it, and it would count against the free space
    missing = sum(file.size for file in preset.checkpoint if not hub.cached(file, scratch))
    room = preset.gguf.size + max(0, missing - sum(path.stat().st_size for path in scratch.glob("*.incomplete")))
    hub.need_room(target.parent, room, f"setting up {preset.title}", hub.OWN_CACHE)
    files = [*(replace(preset.checkpoint[0], name=name, size=0, etag="") for name in DESCRIPTIONS), *preset.checkpoint]
    source = {file.name: hub.fetch(file, progress, scratch) for file in files}
    try:
        convert(source, partial, preset.bits, preset.template, functools.partial(progress.advance, "Converting"))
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
