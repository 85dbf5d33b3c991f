"""Scenarios that several tests share, and ways to look into a run."""

from pathlib import Path

import pytest


def or_long(name, checked, *others):
    """For a slow test with variants: one is in every check, and the others are run by `-m long`."""
    return pytest.mark.parametrize(name, [checked, *(pytest.param(one, marks=pytest.mark.long) for one in others)])


GULL_POINT = (Path(__file__).parent / "scenario" / "gull_point.yaml").read_text(encoding="utf-8")

HARBOUR = """
name: Harbour
start: 2024-05-06 06:30
duration: 20h
settings: {sociability: 300, reflect_after: 80}
places:
  Bakery: {hours: 7:00-15:00, rooms: {shop: [counter, table, table], kitchen: [oven, sink]}}
  Green: {kind: outdoors}
  Lodge: {kind: home, rooms: {hall: [table, sofa], bathroom: [shower, sink], attic: [bed, bed, closet]}}
residents:
  - name: Noor Haddad
    works: {at: Bakery, hours: 7:00-15:00}
    about: Noor runs the bakery; she is blunt and generous; Pavel is her oldest friend.
    knows: [I am holding a bread tasting at the Bakery today at 2 pm and want everyone to come.]
  - name: Pavel Novak
    home: Lodge
    about: Pavel is a retired ferryman who has coffee at the Bakery every morning; Noor is his oldest friend.
  - name: Ines Costa
    home: Lodge
    routine: [{at: Bakery, hours: 9:00-10:00}, {at: Green, hours: 16:00-17:00}]
    about: Ines mends nets; Ines is writing a novel about the sea.
    knows: [The old lighthouse is going to be torn down.]
  - name: Oto Maki
    home: Lodge
    routine: [{at: Bakery, hours: 9:00-10:00}, {at: Green, hours: 16:00-17:00}]
    about: Oto is a postman; Oto is a close friend of Ines.
timeline:
  - {at: 2024-05-06 11:30, set: oven, state: on fire}
  - {at: 2024-05-06 12:00, whisper: Pavel, text: You want to repaint your boat.}
"""

MORNING = HARBOUR.replace("duration: 20h", "duration: 6h")

PAIR = """
name: Cove
start: 2024-05-06 09:00
duration: 40m
settings: {sociability: 300}
places:
  Bakery: {rooms: {shop: [counter, table], kitchen: [oven]}}
residents:
  - name: Noor Haddad
    works: {at: Bakery, hours: 7:00-15:00}
    about: Noor runs the bakery; she is blunt and generous.
    knows: [The old lighthouse is going to be torn down.]
  - name: Pavel Novak
    routine: [{at: Bakery, hours: 9:00-10:00}]
    about: Pavel is a retired ferryman; Noor is his oldest friend.
"""


def rows(town, table, resident="", containing="", **equal):
    """The rows of a resident, named by the start of their name, whose text has a phrase and whose cells are equal."""
    return [
        row
        for row in town.table(table)
        if (row["resident"] or "").startswith(resident)
        and containing.casefold() in row.get("text", "").casefold()
        and all(row[column] == value for column, value in equal.items())
    ]


def hour(row, column="time"):
    return row[column][11:16]


def doing_at(town, resident, time):
    return [row for row in rows(town, "actions", resident) if row["time"] <= time][-1]
