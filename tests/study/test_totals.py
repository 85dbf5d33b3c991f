import json

from tests.towns import PAIR
from townsfolk.mind.core.thought import Decision, Outcome
from townsfolk.store import RunFile, moments
from townsfolk.store.rows import Instant


def test_info_says_how_often_the_model_had_no_say(create, townsfolk):
    town, instant = create(PAIR), Instant(0)
    nothing = {"matters_and_responses": 0, "menu_of_one": None, "encounters": 0, "passed_by_rule": None}
    assert town.info()["choices"] == nothing
    made = [
        ("matter", "nothing more", "rule", ["leave"]),
        ("matter", "tell: news", "model", ["tell: news", "leave"]),
        ("response", "the same answer", "rule", []),
        ("response", "doubt", "model", ["believe", "doubt"]),
        ("response", "believe", "fallback", ["believe", "doubt"]),
        ("approach", "no", "rule", []),
        ("approach", "no", "model", ["ask: the boat", "leave"]),
        ("approach", "yes", "model", ["ask: the boat", "leave"]),
        ("line", "Hello.", "model", []),
    ]
    decisions = [Decision("", choice, by, "", (), (), kind, dict.fromkeys(menu)) for kind, choice, by, menu in made]
    moments.add_outcome(instant, "pavel-novak", "", Outcome(decisions=decisions), [])
    with RunFile.write(town.path) as run:
        run.add_rows("decisions", instant.decisions, len(instant.decisions[0]))
    choices = json.loads(townsfolk("info", town.path, "--json"))["choices"]
    assert choices == {"matters_and_responses": 5, "menu_of_one": 0.4, "encounters": 3, "passed_by_rule": 0.333}
    said = townsfolk("info", town.path)
    assert "5, of which 40% had only one option" in said and "3, of which a rule left 33% with no talk" in said
