"""The files that a scenario names. Scenarios get shared, so none may lie outside its folder."""

from pathlib import Path

from townsfolk.scenario.mistakes import quoted


def inside(folder: Path, name: str, beside: Path | None = None) -> Path:
    """`name` starts from `beside`, a folder within `folder`, or else from `folder`. Raises ValueError."""
    try:
        path = ((beside or folder) / name.replace("\\", "/")).resolve()
        outside, found = not path.is_relative_to(folder.resolve()), path.is_file()
    except (OSError, RuntimeError, ValueError):
        outside = found = False
    if outside:
        raise ValueError(f"{quoted(name)} lies outside the scenario's folder. Copy it into that folder.")
    if not found:
        raise ValueError(f"There is no file {quoted(name)} in {(beside or folder).resolve()}.")
    return path
