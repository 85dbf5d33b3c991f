"""Secrets, ties and promises in a running town, and their tables."""

from tests.standin.game import answering
from tests.towns import rows

INN = """
start: 2024-05-06 09:00
duration: %s
settings: {planning: none, sociability: 1000}
places: [Inn]
residents:
  - name: Ann
    about: Ann mends nets.
    ties: {Bo: 80, Cy: -40}
    secrets: [I sold Cy's oars.]
    knows: [%s]
    routine: [{at: Inn, hours: 9:00-12:00}]
  - {name: Bo, about: Bo paints., routine: [{at: Inn, hours: 9:00-12:00}]}
  - {name: Cy, about: Cy rows., routine: [{at: Inn, hours: 9:00-12:00}]}
"""


def test_nobody_overhears_a_confidence_or_what_follows_it(live, stand_in):
    def script(body):
        return answering("approach", answer="confide" if '"confide"' in body["messages"][-1]["content"] else "nothing")(
            body
        )

    stand_in.interfere = script
    town = live((INN % ("1h", "")).replace("sociability: 1000", "sociability: 300"))  # Bo, not Cy, catches her eye
    lines = town.table("utterances")
    assert (lines[0]["act"], len(lines) > 1) == ("confide", True)
    assert {name for line in lines for name in line["heard_by"]} == {"Ann", "Bo"}
    assert not rows(town, "memories", "Cy", "oars")


def test_the_tables_give_each_change_with_its_cause(live):
    town = live(INN % ("2h", '"The pier is shut.", "Bo promised me a sketch by 10 am today."'))
    first = {row["other"]: (row["closeness"], row["cause"]) for row in rows(town, "relationships", "Ann")[:2]}
    assert first == {"Bo": (80, "the scenario"), "Cy": (-40, "the scenario")}
    owed = [(row["by"], row["to"], row["due"][11:16], row["outcome"]) for row in rows(town, "commitments", "Ann")]
    assert owed == [("Bo", "Ann", "10:00", ""), ("Bo", "Ann", "10:00", "missed")]
    assert any(row["cause"].startswith("Bo broke a promise") for row in rows(town, "relationships", "Ann"))
    assert [(row["stance"], row["source"]) for row in rows(town, "beliefs", "Bo")] == [("believes", "Ann")]
    assert not town.table("appointments")
    assert town.verify()
