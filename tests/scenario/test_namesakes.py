"""Names in any script, and residents who share one, from the file to the viewer."""

import pytest

from tests.standin import StandIn
from tests.towns import rows
from tests.web.test_server import request
from townsfolk import Town
from townsfolk.models import ModelChoice
from townsfolk.web.viewer import Viewer
from townsfolk.world.names import NameNotFound

ZOE = "Zoë O'Brien-李"
SHOWN = {"john": "John (john)", "john-2": "John (john-2)", "john-lin": "John Lin", "zoe-o-brien-李": ZOE}
PEOPLE = f"""name;about;works;trade
John;"John bakes; John is a friend of {ZOE}";Cafe;baker
John;John fishes;Cafe;fisher
John Lin;John rows;Cafe;rower
{ZOE};Zoë paints;Cafe;painter
"""


@pytest.fixture(scope="module")
def town(tmp_path_factory):
    folder = tmp_path_factory.mktemp("namesakes")
    (folder / "people.csv").write_text(PEOPLE, encoding="utf-16")
    (folder / "history.csv").write_text("Name,Whisper\njohn-2,You own a trawler", encoding="utf-8")
    scenario = "start: 2024-05-06 09:00\nsettings: {sociability: 500}\nresidents: people.csv\nhistory: history.csv"
    (folder / "town.yaml").write_text(scenario, encoding="utf-8")
    with StandIn() as model:
        town = Town.create(folder / "town.yaml", folder / "town.run", detail="lean", **model.options)
        town.whisper("John (john-2)", "The herring are back.")
        town.whisper("O’Brien", "The light is good.")
        town.run(duration="20m")
        yield town


def test_exports_and_totals_keep_namesakes_apart(town):
    trades = {(row["resident"], row["trade"]) for row in town.table("actions")}
    assert trades == set(zip(SHOWN.values(), ["baker", "fisher", "rower", "painter"], strict=True))
    assert {row["to"] for row in town.table("utterances")} <= set(SHOWN.values())
    assert {row["other"] for row in town.table("relationships")} <= set(SHOWN.values())
    info = town.info()
    assert sum(one["calls"] for one in info["by_resident"].values()) == info["calls"]


def test_a_history_and_a_whisper_reach_the_one_meant(town):
    assert [row["resident"] for row in rows(town, "memories", "", "trawler", kind="background")] == ["John (john-2)"]
    assert [row["resident"] for row in town.table("inputs")] == ["John (john-2)", ZOE]


def test_no_mind_sees_an_id_or_a_foreign_full_stop(town):
    assert rows(town, "memories", "John (john)", f"John is a friend of {ZOE}.")
    assert not any("(john" in row["prompt"] for row in town.table("calls"))


@pytest.mark.parametrize(
    ("asked", "key"), [("john", "john"), ("John 2", "john-2"), ("Lin", "john-lin"), ("李", "zoe-o-brien-李")]
)
def test_each_can_be_asked(town, asked, key):
    assert town.ask(asked, "What do you do?").resident == SHOWN[key]


def test_a_shared_name_lists_its_bearers(town):
    with pytest.raises(NameNotFound, match=r"John \(john\), John \(john-2\) and John Lin"):
        town.whisper("John", "Hello.")


def test_the_viewer_shows_and_finds_each(town):
    with Viewer() as viewer:
        viewer.add(town.path, ModelChoice("openai:stand-in"))
        _, shown = request(viewer.url, "town")
        assert {one["id"]: one["name"] for one in shown["residents"]} == SHOWN
        start, end = shown["start"], shown["start"] + 1200
        _, scene = request(viewer.url, f"feed?start={start}")
        assert {event["resident"] for event in scene["events"]} - {None} == set(SHOWN)
        for key, word in (("john-2", "trawler"), ("zoe-o-brien-%E6%9D%8E", "Zoë paints")):
            assert word in str(request(viewer.url, f"memories?id={key}&at={end}&kind=background")[1])
