"""The original's nodes as memories, one for one, with what each reflection rests on."""

from townsfolk.importing.formats import Node, tidy
from townsfolk.importing.simulation import Persona
from townsfolk.mind.core.clock import Time
from townsfolk.mind.memory import Memory, MemoryKind, Source
from townsfolk.world.names import listed


def memories_of(persona: Persona, start: Time, end: Time, notes: list[str]) -> list[Memory]:
    """A stream is in order of time and lies within its run, and evidence comes before what rests on it."""
    ids: dict[str, int] = {}
    memories: list[Memory] = []
    mended = []
    for key, node in persona.nodes.items():
        time = min(end, max(node.created, memories[-1].time if memories else start))
        evidence = set(node.filling) if isinstance(node.filling, list) else set()
        source = Source("import", key, tuple(sorted({ids[one] for one in evidence if one in ids})))
        importance = min(10, max(1, node.poignancy or 1))
        if (time, importance, len(source.evidence)) != (node.created, node.poignancy or 1, len(evidence)):
            mended.append(key)
        ids[key] = len(memories) + 1
        text = _said_once(node.description, persona.name)
        memories.append(Memory(ids[key], time, _kind(node), text, importance, source, "model"))
    if mended:
        cause = "a time or rating out of range is brought within it, and evidence that is missing is left out"
        notes.append(f"In {persona.name}'s {listed(list(map(tidy, mended)), 'and')}, {cause}.")
    return memories


def _said_once(text: str, name: str) -> str:
    """The original puts these words before its model's answer, which has often begun with them too."""
    for opening in (f"{name} ", "conversing about "):
        text = text.replace(opening * 2, opening)
    return text


def _kind(node: Node) -> MemoryKind:
    # A bare id for evidence marks what the original stores when a reflection has failed.
    if not node.description or isinstance(node.filling, str):
        return "dismissed"
    if node.type != "thought":
        return "speech" if node.type == "chat" else "observation"
    if node.filling is None:
        return "plan" if node.keywords == ["plan"] else "background"
    return "reflection"
