from pathlib import Path

import pytest

from tests.scenario.files import NOOR, load, mistakes
from townsfolk.mind.core.clock import HOUR
from townsfolk.scenario.layout import lay_out


def test_a_confined_resident_lives_there_with_a_bed_only_if_they_sleep(tmp_path: Path) -> None:
    town = load(
        tmp_path,
        """
        places: [Town Square, Lighthouse]
        residents:
          Statue: {about: x, confined_to: square, sleeps: Never}
          Keeper: {about: x, confined_to: Lighthouse, works: home, knows_places: [square]}
          Hermit: {about: x, confined_to: home}
        """,
    )
    statue, keeper, hermit = town.residents
    assert (statue.home, statue.confined_to, statue.sleeps) == ("Town Square", "Town Square", None)
    assert (keeper.home, keeper.knows_places, hermit.confined_to) == ("Lighthouse", ("Town Square",), "Hermit's House")
    assert [place.kind for place in town.places] == ["outdoors", "building", "home"]
    beds = {key.partition("/")[0] for key in lay_out(town.places).object if key.endswith("/bed")}
    assert beds == {"Lighthouse", "Hermit's House"}


def test_a_stay_takes_its_date_from_the_start_and_then_from_the_arrival(tmp_path: Path) -> None:
    town = load(tmp_path, NOOR + "    arrives: May 7 9am\n    leaves: 5pm")
    assert (town.residents[0].arrives, town.residents[0].leaves) == (town.start + 26 * HOUR, town.start + 34 * HOUR)


@pytest.mark.parametrize("written", ["fr", "FR", "fr-CA", "fr_FR.UTF-8", "French", "francais", "Français"])
def test_a_language_is_a_code_or_a_name(tmp_path: Path, written: str) -> None:
    assert load(tmp_path, NOOR + f"language: {written}").language == "fr"


@pytest.mark.parametrize(
    ("added", "line", "advice"),
    [
        ("    confined_to: Caffe\n    works: Cafe", 4, "Did you mean Cafe?"),
        ("    confined_to: Cafe\n    works: Shop", 5, "can't go to Shop"),
        ("    confined_to: Cafe\n    routine: {at: Park, hours: 9-10}", 5, "can't go to Park"),
        ("    confined_to: Cafe\n    home: Shop", 5, "can't live at Shop"),
        ("    knows_places: [Cafe, Prk]", 4, "Did you mean Park?"),
        ("    arrives: 6:00", 4, "before the start"),
        ("    leaves: 7:00", 4, "not after the start"),
        ("    arrives: 12:00\n    leaves: 11:00", 5, "not after `arrives`"),
        ("    arrives: 12:00\ntimeline: [{at: 9:00, whisper: Noor, text: Hi}]", 5, "only arrives"),
        ("    leaves: 9:00\ntimeline: [{at: 9:00, whisper: Noor, text: Hi}]", 5, "leaves at"),
        ("language: Frensh", 4, "Did you mean French?"),
    ],
)
def test_what_cannot_be_is_a_mistake(tmp_path: Path, added: str, line: int, advice: str) -> None:
    (message,) = mistakes(tmp_path, NOOR + added)
    assert message.startswith(f"{line}: ")
    assert advice in message
