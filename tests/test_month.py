"""Thirty days in a town of two."""

from tests.towns import doing_at, rows

MONTH = """
name: Long Cove
start: 2024-05-06 07:00
duration: 30d
settings: {planning: blocks, sociability: 300}
places:
  Bakery: {rooms: {shop: [counter, table]}}
  Green: {kind: outdoors}
residents:
  - name: Noor Haddad
    works: {at: Bakery, hours: 7:00-15:00}
    settings: {memory: no-reflection}  # or she might come back to her news, which Pavel is to hear only once
    about: Noor runs the bakery; Pavel is her oldest friend.
    knows: [I am holding a picnic at the Green on June 3 at 5 pm and want everyone to come.]
  - name: Pavel Novak
    routine: [{at: Bakery, hours: 9:00-10:00}]
    about: Pavel is a retired ferryman who loves picnics; Noor is his oldest friend.
timeline:
  - {at: 2024-05-06 12:00, whisper: Pavel, text: You promised to repaint the boat in four weeks at 1 pm.}
  - {at: 2024-05-07 08:00, whisper: Noor, text: The old lighthouse has been sold to a Danish painter.}
"""


def test_promises_made_on_day_1_are_kept_on_day_29_and_a_fact_heard_once_on_day_2_is_recalled(live):
    town = live(MONTH)
    (accepted,) = rows(town, "memories", "Pavel", "is going to Noor's picnic")
    assert accepted["time"].startswith("2024-05-06")
    at_the_picnic = doing_at(town, "Pavel", "2024-06-03T17:20")
    assert (at_the_picnic["text"], at_the_picnic["place"]) == ("attending Noor's picnic", "Green")
    assert {row["time"][:13] for row in rows(town, "actions", "Pavel", "repainting")} == {"2024-06-03T13"}

    (heard,) = rows(town, "utterances", containing="Danish")
    assert heard["time"].startswith("2024-05-07")
    answer = town.ask("Pavel", "Who bought the lighthouse?")
    assert answer.time.day == 5
    assert any("Danish painter" in memory for memory in answer.memories)
    assert "Danish painter" in answer.text
