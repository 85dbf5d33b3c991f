"""One of the original's simulation folders: a starting state, a saved run or a compressed one."""

from dataclasses import dataclass
from pathlib import Path

from townsfolk.importing import formats
from townsfolk.importing.files import COPY_AGAIN, LARGE_BYTES, BadOriginal, Folder
from townsfolk.importing.formats import Meta, Node, Scratch
from townsfolk.world.names import listed

MASTER = "master_movement.json"

_SAVED, _COMPRESSED = "reverie/meta.json", "meta.json"
_STORES = ("", "storage", "compressed_storage")
_FRONT_END = "environment/frontend_server"
_SUGGESTED = 3
_NAME_IT = "Name the folder that holds `personas`, in the original's storage or compressed_storage."


@dataclass(frozen=True)
class Persona:
    name: str
    scratch: Scratch
    sectors: list[str]
    """Those that they know of."""
    nodes: dict[str, Node]
    """Oldest first."""


@dataclass(frozen=True)
class Simulation:
    folder: Folder
    meta: Meta
    compressed: bool
    personas: list[Persona]

    @property
    def has_run(self) -> bool:
        return self.meta.step > 0

    def notes(self) -> list[str]:
        """What its files hold that neither a scenario nor a run has a place for."""
        scratches = [persona.scratch for persona in self.personas]
        planned = not self.has_run and any(one.f_daily_schedule_hourly_org for one in scratches)
        idle = {path.name for path in self.folder.path.glob("personas/*/")} - {*self.meta.persona_names}
        return [
            *(f"personas/{formats.tidy(name)} is left out: persona_names does not list it." for name in sorted(idle)),
            *formats.unread("meta.json", [self.meta]),
            *formats.unread("scratch.json", scratches, *["f_daily_schedule_hourly_org"] * planned),
            *formats.unread("nodes.json", (node for persona in self.personas for node in persona.nodes.values())),
            "Not carried over either: a start's positions, spawning tiles, known rooms and objects, and embeddings.",
        ]


def read_simulation(path: Path) -> Simulation:
    if not path.is_dir():
        cause = "is a file" if path.exists() else "does not exist"
        raise BadOriginal(f"{path} {cause}. {_NAME_IT}")
    if not _is_simulation(path):
        if (path / "personas").is_dir():
            missing = _COMPRESSED if (path / MASTER).exists() else _SAVED
            raise BadOriginal(f"{path / missing} is missing. {COPY_AGAIN}")
        raise BadOriginal(f"{path} is not one of the original's simulations: it has no {_SAVED}. {_cure(path)}")
    folder, compressed = Folder(path), not (path / _SAVED).exists()
    meta = folder.json(_COMPRESSED if compressed else _SAVED, formats.META)
    return Simulation(folder, meta, compressed, [_persona(folder, name) for name in dict.fromkeys(meta.persona_names)])


def _is_simulation(path: Path) -> bool:
    return (path / _SAVED).exists() or ((path / _COMPRESSED).exists() and path.name != "reverie")


def _cure(path: Path) -> str:
    stores = [root / name for root in (path, path / _FRONT_END) for name in _STORES]
    found = [str(one) for store in stores for one in sorted(store.glob("*/")) if _is_simulation(one)]
    if found:
        return f"Name one of those inside it, such as {listed(found[:_SUGGESTED])}."
    return _NAME_IT


def _persona(folder: Folder, name: str) -> Persona:
    memory = f"personas/{name}/bootstrap_memory"
    scratch = folder.json(f"{memory}/scratch.json", formats.SCRATCH)
    worlds = folder.json(f"{memory}/spatial_memory.json", formats.SPATIAL)
    nodes = folder.json(f"{memory}/associative_memory/nodes.json", formats.NODES, LARGE_BYTES)
    sectors = [sector for world in worlds.values() for sector in world]
    return Persona(name, scratch, sectors, dict(sorted(nodes.items(), key=lambda pair: pair[1].node_count)))
