"""A folder that holds every model a game needs, so that it runs with no network and no cache."""

import filecmp
import shutil
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path

from townsfolk.files import output
from townsfolk.models import hub
from townsfolk.models.embedded import weights
from townsfolk.models.encoder import SentenceEncoder
from townsfolk.models.entailment import Entailer
from townsfolk.models.referee import Referee
from townsfolk.models.request import BadModel, ModelStopped
from townsfolk.models.reranker import Reranker

Reader = SentenceEncoder | Entailer | Reranker | Referee
_NOTICE = "LICENSES.txt"


def readers(language: str, reranker: bool) -> list[Reader]:
    return [SentenceEncoder(language), Entailer(language), *([Reranker(language)] if reranker else [])]


def fetch(models: Sequence[str], encoders: Sequence[Reader], progress: hub.Progress) -> dict[str, Path]:
    """Each file's place in the caches, by its name in a folder."""
    found: dict[str, Path] = {}
    for encoder in encoders:
        encoder.prepare(progress)
        found |= {file.label: hub.fetch(file, progress) for file in encoder.files}
    for model in models:
        found |= zip(weights.shipped_names(model), weights.fetch(model, progress), strict=True)
    return found


def fill(folder: Path, found: dict[str, Path], progress: hub.Progress) -> dict[str, Path]:
    """Copies, since a link into a cache would not travel. Each file appears only when it is whole."""
    wanted = {name: path for name, path in found.items() if not _is_copy(folder / name, path)}
    hub.need_room(folder, sum(path.stat().st_size for path in wanted.values()), "copying the models", "--to")
    for done, (name, source) in enumerate(wanted.items(), 1):
        with output.drafted(folder / name, overwrite=True) as draft:
            shutil.copyfile(source, draft)
        progress.advance("Copying", done, len(wanted))
    output.write(folder / _NOTICE, _notice(folder), overwrite=True)
    return {name: folder / name for name in (*found, _NOTICE)}


def require_model(folder: Path, model: str) -> None:
    if model in weights.PRESETS or model.startswith("hf:"):
        for name in weights.shipped_names(model):
            _require(folder, name, f" --model {model}")


def require_encoder(folder: Path, encoder: SentenceEncoder) -> None:
    for file in encoder.files:
        _require(folder, file.label, " --language CODE" * (encoder.name != SentenceEncoder().name))


def require_entailer(folder: Path, entailer: Entailer) -> None:
    for file in entailer.files:
        _require(folder, file.label, "")


def require_reranker(folder: Path) -> None:
    for file in Reranker.files:
        _require(folder, file.label, " --reranker")


def check_name(model: str) -> None:
    if model not in weights.PRESETS and not model.startswith("hf:"):
        raise BadModel(
            f"{model} is no model to download. Use {', '.join(weights.PRESETS)}, hf:OWNER/REPO/FILE.gguf or none."
        )
    weights.shipped_names(model)


def _require(folder: Path, name: str, option: str) -> None:
    if not (folder / name).is_file():
        raise ModelStopped(f"{folder} lacks {name}. Add it with: townsfolk download --to {folder}{option}")


def _is_copy(target: Path, source: Path) -> bool:
    return target.is_file() and filecmp.cmp(target, source, shallow=False)


def _notice(folder: Path) -> str:
    """Of all that is in the folder, which earlier downloads may have added to."""
    entries = []
    for preset in weights.PRESETS.values():
        if (folder / preset.file_name).exists():
            changed = f"converted to GGUF and quantised to {preset.bits} bits"
            entries.append((preset.file_name, preset.checkpoint[0].repository, f"Apache License 2.0; {changed}"))
    for encoder in (SentenceEncoder("en"), SentenceEncoder("fr"), Entailer(), Reranker(), Referee("en"), Referee("fr")):
        if (folder / (repository := encoder.files[0].repository)).exists():
            terms = "MIT" if isinstance(encoder, Referee) else "Apache License 2.0"
            entries.append((f"{repository}/", repository, f"{terms}; unchanged"))
    for path in sorted(folder.glob("*/*/**/*.gguf")):
        name = path.relative_to(folder)
        entries.append(
            (name.as_posix(), "/".join(name.parts[:2]).replace("@", "/tree/"), "see its page before you ship it")
        )
    listed = "\n".join(
        f"{name}\n    From https://huggingface.co/{source}\n    Licence: {terms}.\n" for name, source, terms in entries
    )
    licence = files("townsfolk.models").joinpath("Apache-2.0.txt").read_text(encoding="utf-8")
    return f"The models in this folder. Ship this file with them.\n\n{listed}\n{licence}"
