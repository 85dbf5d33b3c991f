"""The published schema, and the manual's examples."""

import json
import re
from pathlib import Path

import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML
from typer.testing import CliRunner

from tests.scenario.files import NOOR, SAMPLE, load
from townsfolk.cli import app
from townsfolk.mind.core.settings import Settings
from townsfolk.scenario import ScenarioError, builtin_names, schema
from townsfolk.scenario.entry import Entry
from townsfolk.scenario.json_schema import json_schema
from townsfolk.scenario.source import builtin_source

DOCS = Path(__file__).parents[2] / "docs"


def complaints(text: str) -> list[str]:
    return [error.message for error in Draft7Validator(json_schema()).iter_errors(YAML(typ="safe").load(text))]


def test_the_published_schema_is_current() -> None:
    Draft7Validator.check_schema(json_schema())
    published = json.loads((DOCS / "scenario.schema.json").read_text(encoding="utf-8"))
    assert published == json_schema(), "Run `townsfolk schema --out docs/scenario.schema.json`."


@pytest.mark.parametrize("name", builtin_names())
def test_the_built_in_scenarios_validate(name: str) -> None:
    assert complaints(builtin_source(name).text) == []


@pytest.mark.parametrize(
    "text",
    [
        SAMPLE,
        "residents: {Noor: Noor bakes, Pavel: {about: [Pavel rows, Pavel sings], sleeps: never}}",
        "residents: {name: Noor, about: Noor bakes}",
        NOOR + "places: [Mill, {name: Inn, rooms: {bar: , cellar: {capacity: 2, objects: [{name: keg}]}}}]",
        "extends: cafe\nremove: {residents: Klaus}\nresidents: {Maria: {age: 30}}",
    ],
)
def test_the_schema_takes_the_short_forms_that_loading_takes(tmp_path: Path, text: str) -> None:
    assert load(tmp_path, text).residents
    assert complaints(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "name: Nowhere",
        "residents: [{name: Noor}]",
        NOOR + "    agee: 3",
        NOOR + "    age: old",
        NOOR + "    routine: [{at: Cafe}]",
        NOOR + "settings: {sight: 99}",
        NOOR + "places: {Mill: {kind: castle}}",
    ],
)
def test_the_schema_refuses_slips_that_loading_refuses(tmp_path: Path, text: str) -> None:
    with pytest.raises(ScenarioError):
        load(tmp_path, text)
    assert complaints(text)


def test_the_command_saves_the_schema_but_over_no_other_file(tmp_path: Path) -> None:
    out = tmp_path / "scenario.schema.json"
    for _ in range(2):
        assert CliRunner().invoke(app, ["schema", "--out", str(out)]).exit_code == 0
    assert json.loads(out.read_text(encoding="utf-8")) == json_schema()
    out.write_text(NOOR)
    assert "already exists" in str(CliRunner().invoke(app, ["schema", "--out", str(out)]).exception)
    assert out.read_text() == NOOR


def test_the_reference_names_every_field_and_setting() -> None:
    in_code = " ".join(re.findall(r"`([^`\n]+)`", (DOCS / "scenarios.md").read_text(encoding="utf-8")))
    entries = [kind for kind in vars(schema).values() if isinstance(kind, type) and issubclass(kind, Entry)]
    fields = {name for entry in entries for name in entry.field_names()} | set(Settings.model_fields)
    assert fields - set(re.findall(r"\w+", in_code)) == set()


@pytest.mark.parametrize("page", ["your-town.md", "scenarios.md"])
def test_the_manuals_examples_load_and_validate(tmp_path: Path, page: str) -> None:
    """A block that follows a file's name and a colon is that file."""
    blocks = re.findall(r"(?s)(?:`([\w.-]+)`:\n\n)?```(\w*)\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"))
    for name, _, text in blocks:
        if name:
            (tmp_path / name).write_text(text, encoding="utf-8")
    scenarios = [text for _, kind, text in blocks if kind == "yaml"]
    assert scenarios
    for text in scenarios:
        assert load(tmp_path, text).residents
        assert complaints(text) == []
