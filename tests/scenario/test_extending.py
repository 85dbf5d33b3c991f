from pathlib import Path

import pytest

from tests.scenario.files import NOOR, SAMPLE, load
from townsfolk.scenario import Habit, Scenario, ScenarioError, editable_copy, limits, load_scenario
from townsfolk.scenario.maps import map_of


def extended(folder: Path, changes: str, parent: str = SAMPLE) -> Scenario:
    (folder / "base.yaml").write_text(parent, encoding="utf-8")
    return load(folder, f"extends: base.yaml\n{changes}")


def test_smallville_takes_one_more_resident(tmp_path: Path) -> None:
    smallville, town = load_scenario("smallville"), load(tmp_path, f"extends: smallville\n{NOOR}    works: Hobbs")
    *others, noor = town.residents
    assert tuple(others) == smallville.residents
    assert (town.start, town.track) == (smallville.start, smallville.track)
    assert noor.works.at == "Hobbs Cafe"
    assert "Noor's House/bedroom/bed" in map_of(town).object


def test_with_no_changes_it_is_the_same_scenario(tmp_path: Path) -> None:
    assert extended(tmp_path, "") == load(tmp_path, SAMPLE)


def test_a_resident_changes_only_in_the_fields_given(tmp_path: Path) -> None:
    before = load(tmp_path, SAMPLE).residents[0]
    town = extended(tmp_path, "residents: {noor: {age: , works: {hours: 9-12}, attributes: {rich: true}}}")
    noor, _ = town.residents
    assert (noor.name, noor.about, noor.knows, noor.age) == (before.name, before.about, before.knows, None)
    assert noor.works == Habit(at="Bakery", hours=(540, 720))
    assert noor.attributes == {"group": "traders", "rich": True}


def test_a_table_changes_some_residents_and_adds_others(tmp_path: Path) -> None:
    (tmp_path / "more.csv").write_text("name,age,about\nNoor,50,\nPavel Novak,,Pavel sails\nPavel,9,Pavel is new")
    noor, pavel, namesake = extended(tmp_path, "residents: more.csv").residents
    assert (noor.age, pavel.about, namesake.id) == (50, "Pavel sails", "pavel")


def test_places_rooms_and_settings_are_merged(tmp_path: Path) -> None:
    parent = NOOR + "places: {Noor's Café: {hours: 7-15, rooms: [hall]}}\nsettings: {sight: 5, leads: {steps: 20}}"
    changes = "places: {noor’s cafe: {rooms: [cellar]}, Mill: }\nsettings: {leads: {speech: 2}}"
    town = extended(tmp_path, changes, parent)
    cafe, mill, _ = town.places
    assert (cafe.name, cafe.hours, mill.name) == ("Noor's Café", (420, 900), "Mill")
    assert [room.name for room in cafe.rooms] == ["hall", "cellar"]
    assert town.settings == {"sight": 5, "leads": {"steps": 20, "speech": 2}}


def test_a_new_place_joins_the_default_ones(tmp_path: Path) -> None:
    town = extended(tmp_path, "places: [Mill]", NOOR)
    assert town.places[:3] == load(tmp_path, NOOR).places[:3]
    assert town.places[3].name == "Mill"


def test_inherited_mentions_keep_their_meaning_beside_new_namesakes(tmp_path: Path) -> None:
    town = extended(tmp_path, "residents: {Pavel: Pavel is new}\nplaces: {Inn: {rooms: {kitchen: [oven]}}}")
    assert [one.target for one in town.timeline] == ["Bakery/kitchen/oven", "pavel-novak"]


def test_what_is_removed_takes_its_mentions_with_it(tmp_path: Path) -> None:
    town = extended(tmp_path, "remove: {residents: Pavel, places: Bakery}")
    (noor,) = town.residents
    assert (noor.works, town.timeline, town.track) == (None, (), {})


def test_files_are_found_from_the_scenario_that_names_them_and_a_copy_needs_none(tmp_path: Path) -> None:
    (parts := tmp_path / "parts").mkdir()
    (parts / "base.yaml").write_text("residents: people.csv\nhistory: ../history.csv")
    (parts / "people.csv").write_text('name,about,memories,code,rank\nNo,"No: #1, yes",no.md,007,2')
    (parts / "no.md").write_text("I bake.")
    (tmp_path / "history.csv").write_text("Name,Whisper\nNo,You wrote notes.txt")
    town = load(tmp_path, "extends: parts\\base.yaml")
    assert town.residents[0].memories == ("I bake.", "You wrote notes.txt.")
    (elsewhere := tmp_path / "elsewhere").mkdir()
    assert load(elsewhere, editable_copy(tmp_path / "town.yaml")) == town


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ("residents: {Nor: {age: 3}}", "town.yaml:2: .*Did you mean Noor Haddad"),
        ("residents: {Ada: {age: 3}}", "town.yaml:2: .*Someone new needs"),
        ("remove: {places: Bakry}", "town.yaml:2: .*Did you mean Bakery"),
        ("start: 2024-05-06 10:00", "base.yaml:18: .*remove: {timeline: all}"),
        ("residents: {Pavel: {leaves: 10:00}}", "base.yaml:19: .*remove: {timeline: all}"),
    ],
)
def test_a_mistake_names_the_file_that_it_is_in(tmp_path: Path, changes: str, message: str) -> None:
    with pytest.raises(ScenarioError, match=message):
        extended(tmp_path, changes)


def test_a_circle_and_a_long_chain_are_refused(tmp_path: Path) -> None:
    with pytest.raises(ScenarioError, match="circle"):
        extended(tmp_path, "", "extends: town.yaml")
    for number in range(limits.EXTENDS + 1):
        (tmp_path / f"{number}.yaml").write_text(f"extends: {number - 1}.yaml" if number else NOOR)
    assert load_scenario(tmp_path / f"{limits.EXTENDS}.yaml") == load(tmp_path, NOOR)
    with pytest.raises(ScenarioError, match="limit of 8"):
        load(tmp_path, f"extends: {limits.EXTENDS}.yaml")


@pytest.mark.parametrize("way", ["parent folder", "absolute path", "link", "through another"])
@pytest.mark.parametrize("field", ["extends: {}", "residents: {}", NOOR + "history: {}", NOOR + "    memories: {}"])
def test_no_file_outside_the_scenarios_folder_is_read(tmp_path: Path, field: str, way: str) -> None:
    (secret := tmp_path / "secret.txt").write_text("hunter2")
    (folder := tmp_path / "town").mkdir()
    scenario = field.format({"absolute path": secret, "link": "link.txt"}.get(way, "../secret.txt"))
    if way == "link":
        try:
            (folder / "link.txt").symlink_to(secret)
        except OSError:
            pytest.skip("this account may not make links")
    elif way == "through another":
        (folder / "base.yaml").write_text(scenario)
        scenario = "extends: base.yaml"
    with pytest.raises(ScenarioError, match="outside the scenario's folder") as caught:
        load(folder, scenario)
    assert "hunter2" not in str(caught.value)
