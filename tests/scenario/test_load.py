from pathlib import Path

import pytest

from tests.scenario.files import NOOR, SAMPLE, load
from townsfolk.mind.core.clock import DAY, stamp
from townsfolk.scenario import Habit, Scenario, editable_copy, load_scenario
from townsfolk.scenario.layout import lay_out
from townsfolk.scenario.scenario import ObjectSpec


def rooms(scenario: Scenario, place: str) -> dict[str, tuple[str, ...]]:
    return {room.name: room.owners for one in scenario.places if one.name == place for room in one.rooms}


def test_the_sample_loads_with_every_name_resolved(tmp_path: Path) -> None:
    town = load(tmp_path, SAMPLE)
    noor, pavel = town.residents
    assert (town.name, stamp(town.start), town.duration) == ("Gull Point", "2024-05-06 07:00", 2 * DAY)
    assert (noor.id, noor.age, noor.attributes) == ("noor-haddad", 41, {"group": "traders"})
    assert noor.works == Habit(at="Bakery", hours=(420, 900))
    assert (noor.sleeps, pavel.sleeps) == ((22 * 60, 6 * 60), (23 * 60, 7 * 60))
    assert {place.name: place.owners for place in town.places} == {
        "Bakery": (noor.id,),
        "Noor's House": (noor.id,),
        "Pavel's House": (pavel.id,),
    }
    assert [(item.kind, item.target) for item in town.timeline] == [
        ("set", "Bakery/kitchen/oven"),
        ("whisper", pavel.id),
    ]
    assert town.track["tasting"].end == town.start + DAY + 8 * 3600


def test_residents_alone_make_a_town_that_can_be_laid_out(tmp_path: Path) -> None:
    town = load(tmp_path, NOOR)
    assert (stamp(town.start), town.duration) == ("2024-05-06 07:00", DAY)
    assert [place.kind for place in town.places] == ["building", "outdoors", "building", "home"]
    assert {"Noor's House/bedroom/bed", "Noor's House/bedroom/closet"} <= lay_out(town.places).object.keys()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_a_file_saved_on_windows_reads_the_same(tmp_path: Path, encoding: str) -> None:
    text = SAMPLE.replace("Haddad", "Zoë O’Brien").replace("7:00-15:00", "7:00 – 15:00")
    assert load(tmp_path, text.replace("\n", "\r\n").encode(encoding)) == load(tmp_path, text)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("7:00-15:00", "7am-3pm"),
        ("2024-05-06 07:00", "May 6th, 2024"),
        ("2024-05-06 12:00", "noon"),
        ("to: 2024-05-07 15:00", "to: 3pm"),
        ("knows: [I am holding a bread tasting at the Bakery on May 7 at 2 pm and want everyone to come.]", None),
        ("{shop: [counter, table], kitchen: [oven, sink]}", "\n      shop: counter, table\n      kitchen: oven, sink"),
        ("works: {at: Bakery, hours: 7:00-15:00}", "Works: bakery"),
        ("name: Gull Point", "```yaml\nname: “Gull Point”"),
        ("  - name", "\xa0\xa0- name"),
    ],
)
def test_other_spellings_give_the_same_scenario(tmp_path: Path, old: str, new: str | None) -> None:
    assert old in SAMPLE
    assert load(tmp_path, SAMPLE.replace(old, new or old.replace("[", "").replace("]", ""))) == load(tmp_path, SAMPLE)


def test_a_file_indented_with_tabs_reads_the_same(tmp_path: Path) -> None:
    assert load(tmp_path, SAMPLE.replace("\n    ", "\n\t\t").replace("\n  ", "\n\t")) == load(tmp_path, SAMPLE)


@pytest.mark.parametrize(
    ("lines", "about"),
    [
        (["Noor bakes", "Noor sings.", "Noor rows"], "Noor bakes; Noor sings. Noor rows"),
        (["Noor bakes the best rye", "bread in town."], "Noor bakes the best rye bread in town."),
        (["Noor bakes; Noor likes", "Pavel"], "Noor bakes; Noor likes Pavel"),
    ],
)
def test_lines_of_about_are_clauses_unless_they_are_wrapped(tmp_path: Path, lines: list[str], about: str) -> None:
    block = "|" + "".join(f"\n      {line}" for line in lines)
    assert load(tmp_path, NOOR.replace("Noor bakes.", block)).residents[0].about == about


def test_a_sentence_in_brackets_is_not_cut_at_its_commas(tmp_path: Path) -> None:
    town = load(tmp_path, NOOR + "    knows: [On Monday, May 7, I bake., I sell bread.]")
    assert town.residents[0].knows == ("On Monday, May 7, I bake.", "I sell bread.")


def test_values_that_look_like_other_types_stay_text(tmp_path: Path) -> None:
    town = load(tmp_path, "residents: [{name: No, about: 1984, attributes: {a: 007, b: no, c: 3, d: true, e: 0.5}}]")
    assert (town.residents[0].name, town.residents[0].about) == ("No", "1984")
    assert town.residents[0].attributes == {"a": "007", "b": "no", "c": 3, "d": True, "e": 0.5}


def test_namesakes_and_any_script_get_distinct_ids_and_homes(tmp_path: Path) -> None:
    names = ["John", "John", "John Lee", "Zoë O'Brien-李", "🙂", "AC/DC"]
    town = load(tmp_path, "residents:\n" + "".join(f"- {{name: {name}, about: x}}\n" for name in names))
    assert [one.id for one in town.residents] == ["john", "john-2", "john-lee", "zoe-o-brien-李", "resident", "ac-dc"]
    assert len({one.home for one in town.residents if "/" not in one.home}) == len(names)


def test_the_kind_of_a_place_is_inferred(tmp_path: Path) -> None:
    town = load(tmp_path, NOOR + "    home: Mill\nplaces: [Mill, Town Square, Garden Cafe, Garden of Rest]")
    assert [place.kind for place in town.places] == ["home", "outdoors", "building", "outdoors"]
    assert all(room.objects for place in town.places for room in place.rooms)


def test_living_at_a_shop_adds_a_bedroom_and_leaves_it_a_shop(tmp_path: Path) -> None:
    town = load(tmp_path, SAMPLE.replace("age: 41", "home: Bakery"))
    assert town.places[0].kind == "building"
    assert rooms(town, "Bakery") == {"shop": (), "kitchen": (), "bedroom": ("noor-haddad",)}


def test_a_named_room_is_theirs_and_whoever_is_left_without_a_bed_gets_one(tmp_path: Path) -> None:
    town = load(
        tmp_path,
        """
        places: {Mill: {rooms: {hall: [cot, flower bed], attic: [bed]}}}
        residents:
          Ana: {about: x, home: Mill/attic}
          Ben: {about: x, home: Mill}
          Cy: {about: x, home: Mill}
        """,
    )
    assert rooms(town, "Mill") == {"hall": (), "attic": ("ana",), "Cy's bedroom": ("cy",)}


def test_rooms_and_objects_take_a_long_form(tmp_path: Path) -> None:
    booth = "{capacity: 2, objects: [{name: radio, uses: calling ships, capacity: 2, state: off}]}"
    room = load(tmp_path, NOOR + f"places: {{Tower: {{rooms: {{hall: [], booth: {booth}}}}}}}").places[0].rooms[1]
    assert room.capacity == 2
    assert room.objects == (ObjectSpec(name="radio", uses=("calling ships",), capacity=2, state="off"),)


def test_timeline_targets_are_ids_of_the_laid_out_town(tmp_path: Path) -> None:
    town = load(
        tmp_path,
        NOOR + "places: {Inn: {rooms: {bar: [keg, keg, keg 2]}}}\n"
        "timeline: [{at: 9:00, set: keg 3, state: empty}, {at: 8:00, set: inn/keg, state: empty}]",
    )
    assert [item.target for item in town.timeline] == ["Inn/bar/keg", "Inn/bar/keg 3"]
    assert {item.target for item in town.timeline} <= lay_out(town.places).object.keys()


def test_work_takes_the_hours_of_its_place_or_else_nine_to_five(tmp_path: Path) -> None:
    hours = [load(tmp_path, NOOR + f"    works: {at}").residents[0].works for at in ("Shop", "home")]
    assert hours == [Habit(at="Shop", hours=(480, 1200)), Habit(at="Noor's House", hours=(540, 1020))]


def test_routine_may_overlap_work(tmp_path: Path) -> None:
    town = load(tmp_path, NOOR + "    works: Shop\n    routine: {at: Cafe, hours: 12-1, doing: eating, days: weekends}")
    assert town.residents[0].routine == (Habit(at="Cafe", hours=(720, 780), doing="eating", days=(5, 6)),)


def test_settings_hold_only_what_the_file_sets(tmp_path: Path) -> None:
    town = load(tmp_path, NOOR + "detail: Lean\nsettings: {max turns: 6, reuse_steps: no, leads: {steps: 20}}")
    assert (town.detail, town.settings) == ("lean", {"max_turns": 6, "reuse_steps": False, "leads": {"steps": 20}})


def test_anchors_and_merges_are_followed(tmp_path: Path) -> None:
    town = load(tmp_path, NOOR + "places:\n  A: &shop {hours: 9-17, uses: buying}\n  B: {<<: *shop, hours: 10-17}")
    assert (town.places[1].hours, town.places[1].uses) == ((600, 1020), ("buying",))


def test_own_places_add_to_or_replace_those_of_the_town(tmp_path: Path) -> None:
    town = load(tmp_path, NOOR + "town: smallville\nplaces: {Hobbs Cafe: {hours: 9-12}, Mill: }")
    places = {place.name: place for place in town.places}
    assert places["Hobbs Cafe"].hours == (540, 720)
    assert {"Mill", "Johnson Park"} <= places.keys()
    assert places["Lin House"].owners == ()


@pytest.mark.parametrize(
    "places",
    [
        "",
        "places:\n",
        "places: []\n",
        "places: Mill\n",
        "places: [Mill, {name: hobbs cafe, hours: 9-12}]\n",
        "places: {Mill: {hours: 9-12}}\n",
        "places: {name: Mill}\n",
        "places:\n  Mill: &old\n    hours: 9-12\n  Hobbs Cafe: *old\n",
    ],
)
def test_an_editable_copy_stands_alone_and_keeps_comments(tmp_path: Path, places: str) -> None:
    original = load(tmp_path, f"# first\ntown: smallville  # second\n# third\n{places}{NOOR}    age: 3  # fourth\n")
    copy = editable_copy(tmp_path / "town.yaml")
    assert "town:" not in copy
    assert all(f"# {word}" in copy for word in ("first", "second", "third", "fourth"))
    assert load(tmp_path, copy) == original


def test_an_editable_copy_can_be_made_of_json(tmp_path: Path) -> None:
    original = load(tmp_path, '{"town": "cafe", "residents": [{"name": "Noor \\ud83d\\ude42", "about": "x"}]}')
    assert original.residents[0].name == "Noor 🙂"
    assert load(tmp_path, editable_copy(tmp_path / "town.yaml")) == original


def test_a_folder_does_not_hide_a_built_in_of_its_name(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    (tmp_path / "cafe").mkdir()
    monkeypatch.chdir(tmp_path)
    assert load_scenario("cafe") == load_scenario("Cafe")
