import contextlib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.scenario.files import NOOR, SAMPLE, load, mistakes
from townsfolk.scenario import ScenarioError, limits, load_scenario


@pytest.mark.parametrize(
    ("added", "line", "advice"),
    [
        ("    traits: one rule: no credit", 4, "double quotes"),
        ("    knows:\n      - My rule: no credit", 5, "colon"),
        ("    traits: the #1 baker", 4, "comment"),
        ("    knows:\n      - #1 on my list is rye.", 5, "comment"),
        ("    traits: !important thing", 4, "tag"),
        ('    traits: "blunt', 4, "never closes"),
        ("\tage: 3", 4, "tab"),
        ("    age:3\n", 4, "space after the colon"),
        ("   age: 3", 4, "indentation"),
        ("    about: again", 4, "first on line 3"),
        ("    traits: blunt, warm, early to rise, slow to forgive and a\x07lways covered in flour", 4, "U+0007"),
        ("    agee: 3", 4, "Did you mean age?"),
        ("    age: forty", 4, "whole number"),
        ("    attributes: {pets: [cat]}", 4, "{group: traders}"),
        ("    works: {at: Caffe}", 4, "Did you mean Cafe?"),
        ("    works: {at: Cafe, hours: mornings}", 4, "7:00-15:00"),
        ("    works: {at: Cafe, days: Mondya}", 4, "Did you mean Monday?"),
        ("    works: {at: Cafe, hours: 0:00-23:00}", 2, "sleep"),
        ("    works: Cafe\n    sleeps: 1:00-9:00", 5, "overlaps 07:00-21:00"),
        ("    sleeps: 7:00-23:00", 4, "bedtime first"),
        ("    routine: {at: Cafe, hours: 6:00-8:00}", 4, "within 07:00-21:00"),
        ("    routine:\n    - {at: Cafe, hours: 8-10}\n    - {at: Park, hours: 9-11}", 6, "overlaps"),
        ("    home: Mill/atic\nplaces: {Mill: {rooms: [hall, attic]}}", 4, "Did you mean attic?"),
        ("  - name: Pavel", 4, "`about` is missing"),
        ("  - name: Pavel\n    abuot: x", 5, "Did you mean about?"),
        ('  - {name: "Pa\\evel", about: x}', 4, "U+001B"),
        ("places: [Bar/Grill]", 4, "'/'"),
        ("places: {Mill: , mill: }", 4, "twice"),
        ("places: {Mill: {rooms: {hall: {capacity: 2}}}}", 4, "first room"),
        ("places: {Mill: [hall]}", 4, "rooms: {shop"),
        ("start: 01/02/2024", 4, "January 2 or February 1"),
        ("duration: 2", 4, "no unit"),
        ("map: town.tmj", 4, "There is no file"),
        ("    home: Lin House\ntown: smalville", 5, "Did you mean smallville?"),
        ("settings:\n  sight: 5\n  max_turn: 3", 6, "Did you mean max_turns?"),
        ("settings:\n  leads:\n    speech: 99", 6, "from 1 up to 10"),
        ("timeline: [{at: 2024-05-05 09:00, whisper: Noor, text: Hi}]", 4, "before the start"),
        ("timeline: [{at: 9:00, whisper: Nor, text: Hi}]", 4, "Did you mean Noor Haddad?"),
        ("timeline: [{at: 9:00, whisper: Noor, text: Hi, you}]", 4, "comma"),
        ("timeline: [{at: 9:00, set: sofaa, state: torn}]", 4, "Did you mean Noor's House/living room/sofa?"),
        ("timeline: [{at: 9:00, set: stove, state: hot}]", 4, "Cafe/kitchen/stove and Noor's House/kitchen/stove"),
        ("timeline: [{at: 9:00, set: sofa, text: torn}]", 4, "two forms"),
        ("track: {fair: {news: x, from: 15:00, to: 14:00}}", 4, "not after"),
        ("---\nname: Other", 5, "second document"),
    ],
)
def test_one_mistake_gives_one_message_with_its_line(tmp_path: Path, added: str, line: int, advice: str) -> None:
    (message,) = mistakes(tmp_path, NOOR + added)
    assert message.startswith(f"{line}: ")
    assert advice in message


def test_mistakes_of_form_and_of_reference_are_listed_together_in_order(tmp_path: Path) -> None:
    text = (
        SAMPLE.replace("2d", "long")
        .replace("41", "old")
        .replace("{at: Bakery", "{at: Bakry")
        .replace("t: oven", "t: ovn")
    )
    assert [message.split(":")[0] for message in mistakes(tmp_path, text)] == ["3", "10", "12", "18"]


@pytest.mark.parametrize(
    ("content", "advice"),
    [
        (b"", "empty"),
        (b"# nothing\n", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a text file"),
        (b"Once upon a time", "residents:"),
        (b"residents: []", "at least one"),
        (b"name: Nowhere", "`residents` is missing"),
    ],
)
def test_a_file_that_is_no_scenario_says_so(tmp_path: Path, content: bytes, advice: str) -> None:
    (message,) = mistakes(tmp_path, content)
    assert advice in message


def test_a_wrong_path_suggests_a_right_one(tmp_path: Path) -> None:
    load(tmp_path, NOOR)
    for wrong, advice in [
        (tmp_path, "folder.*town.yaml"),
        (tmp_path / "town", "town.yaml"),
        ("smalville", "smallville"),
    ]:
        with pytest.raises(ScenarioError, match=advice):
            load_scenario(str(wrong))


@pytest.mark.parametrize(
    "content",
    [
        pytest.param("#" * (limits.FILE_BYTES + 1), id="bytes"),
        pytest.param("a: " + "[" * 50, id="depth"),
        pytest.param(
            "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9)), id="values"
        ),
        pytest.param("a: &a x\nb:\n" + f"- [{'*a, ' * 100}]\n" * (limits.ALIASES // 100 + 1), id="aliases"),
        pytest.param("residents:\n" + "- x\n" * (limits.RESIDENTS + 1), id="residents"),
        pytest.param(NOOR + "places:\n" + "- x\n" * (limits.PLACES + 1), id="places"),
        pytest.param(NOOR + f"places: {{A: {{rooms: [{'x, ' * (limits.ROOMS + 1)}]}}}}", id="rooms"),
        pytest.param(NOOR + f"places: {{A: {{rooms: {{b: [{'x, ' * (limits.OBJECTS + 1)}]}}}}}}", id="objects"),
        pytest.param("places: [A]\nresidents:\n" + "- {name: B, about: x, home: A}\n" * limits.ROOMS, id="bedrooms"),
        pytest.param(NOOR.replace("bakes", "x" * limits.PARAGRAPH_CHARACTERS), id="text"),
    ],
)
def test_passing_a_limit_names_it(tmp_path: Path, content: str) -> None:
    (message,) = mistakes(tmp_path, content)
    assert "limit" in message


@pytest.mark.parametrize(("field", "most"), [("residents", limits.RESIDENTS), ("timeline", limits.ENTRIES)])
def test_a_list_that_is_too_long_is_not_read_to_its_end(tmp_path: Path, field: str, most: int) -> None:
    (message,) = mistakes(tmp_path, f"{field}:\n" + "- x\n" * (most + 9) + '- "never closed')
    assert message.startswith(f"{most + 2}: Here the list passes the limit of {most:,}")


_SLIPS = [*":-[]{},#&*!|>'\"%@?\t\n/0", "", ": ", "- ", "~", "[]", "{}", "\n  ", "<<: ", "99999999999999999999"]


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(st.integers(0, len(SAMPLE)), st.integers(0, 30), st.sampled_from(_SLIPS))
def test_no_slip_of_the_keyboard_gives_a_traceback(
    tmp_path_factory: pytest.TempPathFactory, at: int, cut: int, slip: str
) -> None:
    with contextlib.suppress(ScenarioError):
        load(tmp_path_factory.getbasetemp(), SAMPLE[:at] + slip + SAMPLE[at + cut :])
