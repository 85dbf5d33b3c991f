import pytest

from townsfolk.scenario import ScenarioError, builtin_names, load_scenario
from townsfolk.scenario.doubts import doubts_about


@pytest.mark.parametrize(
    ("residents", "doubt"),
    [
        ("{name: Noor, about: Noor bakes., arrives: May 6 11am}", "Noor arrives at 2023-05-06 11:00, but"),
        ("{name: Noor, about: Noor bakes., knows: noor.md}", "Noor is given 'noor.md' as words"),
        ("{name: Noor, about: Noor bakes., memories: noor.mdd}", "Noor is given 'noor.mdd' as words"),
        ("{name: Isabela Rodriguez, about: She sings.}", "Isabela Rodriguez and Isabella Rodriguez are two"),
        ("{name: Isabella, about: She sings.}", "Isabella and Isabella Rodriguez are two"),
        ("{name: Noor, about: Noor bakes.}, {name: Noor, about: Noor bakes.}", "Noor is listed twice"),
    ],
)
def test_a_likely_slip_gets_a_note(tmp_path, residents, doubt):
    (tmp_path / "town.yaml").write_text(f"extends: cafe\nresidents: [{residents}]", encoding="utf-8")
    (note,) = doubts_about(load_scenario(tmp_path / "town.yaml"))
    assert note.startswith(doubt)


def test_a_sound_town_gets_none(tmp_path):
    people = ", ".join(f"{{name: {name}, about: Has {n} hens.}}" for n, name in enumerate(["Tim", "Tom", "Jo", "Jo"]))
    (tmp_path / "town.yaml").write_text(f"residents: [{people}]", encoding="utf-8")
    for scenario in (*builtin_names(), tmp_path / "town.yaml"):
        assert doubts_about(load_scenario(scenario)) == []


@pytest.mark.parametrize(
    ("name", "content", "cure"), [("a.run", b"SQLite format 3\0", "townsfolk resume"), ("a.tmj", b"{}", "`map: a.tmj`")]
)
def test_a_run_or_a_map_in_a_scenarios_place_is_told_what_it_is(tmp_path, name, content, cure):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(ScenarioError, match=cure):
        load_scenario(tmp_path / name)
