"""A resident's goals, secrets and ties in a scenario."""

import pytest

from tests.scenario.files import NOOR, load, mistakes

BOTH = f"{NOOR}%s\n  - {{name: Pavel Novak, about: Pavel rows.}}\n"


def test_they_are_read_and_a_tie_goes_by_any_clear_name(tmp_path):
    fields = "    goals: [Mend the pier, and soon.]\n    secrets: I sold the oars.\n    ties: {pavel: −40}"
    noor, pavel = load(tmp_path, BOTH % fields).residents
    assert (noor.goals, noor.secrets) == (("Mend the pier, and soon.",), ("I sold the oars.",))
    assert (noor.ties, pavel.ties) == ({"pavel-novak": -40}, {})


@pytest.mark.parametrize(
    ("ties", "told"),
    [
        ("{Pavl Novik: 10, Zed: 5}", "Zed"),
        ("{Noor: 10}", "the resident's own name"),
        ("{Pavel: 1, Pavel Novak: 2}", "named twice"),
        ("{Pavel: 400}", "from -100"),
        ("{Pavel: fond}", "not a closeness"),
        ("[Pavel]", "{Pavel: -40}"),
    ],
)
def test_a_bad_tie_is_named_with_its_line(tmp_path, ties, told):
    last = mistakes(tmp_path, BOTH % f"    ties: {ties}")[-1]
    assert (last.startswith("4: "), told in last) == (True, True)


def test_a_tie_to_someone_who_is_removed_goes_with_them(tmp_path):
    (tmp_path / "parent.yaml").write_text(BOTH % "    ties: {Pavel: 70}")
    assert load(tmp_path, "extends: parent.yaml\nremove: {residents: [Pavel]}").residents[0].ties == {}


def test_a_column_of_that_name_fills_the_field_where_it_fits_and_is_still_an_attribute(tmp_path):
    rows = ["name,about,Goals,ties,secret", "Ann,Ann rows.,Win the cup; Buy a van,Bo: -40,no", "Bo,Bo kicks.,12,3,yes"]
    (tmp_path / "people.csv").write_text("\n".join(rows))
    ann, bo = load(tmp_path, "residents: people.csv").residents
    assert (ann.goals, ann.ties, bo.goals, bo.ties) == (("Win the cup", "Buy a van"), {"bo": -40}, (), {})
    assert (ann.attributes["Goals"], bo.attributes["Goals"], bo.attributes["ties"]) == ("Win the cup; Buy a van", 12, 3)
