import re
from pathlib import Path

import pytest

from tests.scenario.files import load
from townsfolk.scenario import Scenario, builtin_names, editable_copy, load_scenario


@pytest.fixture(scope="module")
def smallville() -> Scenario:
    return load_scenario("smallville")


@pytest.mark.parametrize("name", builtin_names())
def test_the_editable_copy_of_a_built_in_loads_equal(tmp_path: Path, name: str) -> None:
    assert load(tmp_path, editable_copy(name)) == load_scenario(name)


def test_the_cafe_has_its_three_residents() -> None:
    assert {one.name.split()[0] for one in load_scenario("cafe").residents} == {"Isabella", "Maria", "Klaus"}


def test_each_first_memory_is_short_and_names_its_resident(smallville: Scenario) -> None:
    assert len(smallville.residents) == 25
    for resident in smallville.residents:
        clauses = [clause.split() for clause in resident.about.split(";")]
        assert len(clauses[0]) <= 10
        assert all(clause[0] == resident.name.split()[0] and len(clause) <= 18 for clause in clauses), resident.name


def test_ties_are_mutual_and_as_dense_as_in_the_paper(smallville: Scenario) -> None:
    everyone = smallville.residents
    ties = {(one.id, other.id) for one in everyone for other in everyone if other.name in one.about}
    assert ties == {(other, one) for one, other in ties}
    assert len(ties) / (25 * 24) == pytest.approx(0.167, abs=0.005)
    assert ("sam-moore", "latoya-williams") not in ties


@pytest.mark.parametrize(("news", "knower"), [("party|valentine", "isabella-rodriguez"), ("mayor|elect", "sam-moore")])
def test_each_piece_of_news_starts_with_one_resident(smallville: Scenario, news: str, knower: str) -> None:
    assert [one.id for one in smallville.residents if re.search(news, " ".join(one.knows), re.I)] == [knower]
    for part in (*smallville.residents, *smallville.places):
        assert not re.search(news, part.model_dump_json(exclude={"knows"}), re.I)


def test_every_home_has_a_bathroom_and_a_closet_in_another_room(smallville: Scenario) -> None:
    for home in (place for place in smallville.places if place.kind == "home"):
        contents = {room.name: {item.name for item in room.objects} for room in home.rooms}
        assert home.owners
        assert "shower" in contents.pop("bathroom")
        assert any("closet" in objects for objects in contents.values())
