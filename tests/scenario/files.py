"""Scenario files for tests to load."""

from pathlib import Path

import pytest

from townsfolk.scenario import Scenario, ScenarioError, load_scenario

SAMPLE = Path(__file__).with_name("gull_point.yaml").read_text(encoding="utf-8")

# Three lines, so what a test appends starts on line 4.
NOOR = "residents:\n  - name: Noor Haddad\n    about: Noor bakes.\n"


def load(folder: Path, content: str | bytes) -> Scenario:
    path = folder / "town.yaml"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return load_scenario(path)


def mistakes(folder: Path, content: str | bytes) -> list[str]:
    """Each as `line: message`."""
    with pytest.raises(ScenarioError) as caught:
        load(folder, content)
    lines, prefix = str(caught.value).splitlines(), f"{folder / 'town.yaml'}:"
    assert all(line.startswith(prefix) for line in lines)
    return [line.removeprefix(prefix) for line in lines]
