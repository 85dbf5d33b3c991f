"""Runs that are written row by row, so that what they should measure is known by construction."""

import json
from collections import Counter

from townsfolk import Town
from townsfolk.engine.bodies import Body, Pinned, Walk
from townsfolk.engine.setup import Setup, profile_of
from townsfolk.mind.core import clock
from townsfolk.mind.core.entries import Commitment, Relationship
from townsfolk.mind.core.intents import Activity
from townsfolk.mind.core.percepts import Post
from townsfolk.mind.core.records import Forgotten, Person, Step, Summary
from townsfolk.mind.core.state import dump_record
from townsfolk.mind.text.languages import speaking, worded
from townsfolk.store import RunFile
from townsfolk.store.rows import MemoryRow, UtteranceRow
from townsfolk.study import measures
from townsfolk.world import Grid

COVE = """
name: Cove
start: 2024-05-06 06:00
places:
  Bakery: {hours: 7:00-16:00, rooms: {shop: [counter, table], kitchen: [oven]}}
  Green: {kind: outdoors}
  Lodge: {kind: home, rooms: {hall: [table], bathroom: [shower], attic: [bed, bed, bed, bed, bed]}}
residents:
  - {name: Noor, about: Noor bakes., works: {at: Bakery, hours: 7:00-16:00}, attributes: {group: traders, votes: 1}}
  - {name: Pavel, about: Pavel fishes., home: Lodge, attributes: {group: sailors, votes: many, label: x}}
  - {name: Ines, about: Ines sews., home: Lodge}
  - {name: Oto, about: Oto walks., home: Lodge}
  - {name: Zoe, about: Zoe sings., home: Lodge}
  - {name: Kai, about: Kai helps., home: Lodge, works: {at: Bakery, hours: 7:00-16:00}}
track:
  tasting: {news: Noor is holding a bread tasting, at: Bakery, from: 2024-05-06 14:00, to: 2024-05-06 15:00}
  boat: Pavel is selling his boat
"""


class Staged:
    """Times are hours and minutes from the first midnight, such as `9:05` or `30:00`."""

    def __init__(self, folder, scenario=COVE):
        (folder / "town.yaml").write_text(scenario, encoding="utf-8")
        self.path = Town.create(folder / "town.yaml", folder / "town.run").path
        with RunFile.read(self.path) as run:
            self.setup = Setup.of(run)
        self.grid = Grid(self.setup.map)
        self._rows, self._counts = [], Counter()
        for one in self.setup.scenario.residents:
            self.keep("6:00", one.id, profile_of(one))
            self.keep("6:00", one.id, Summary(character=one.about))

    def time(self, hour):
        hours, minutes = hour.split(":")
        return clock.midnight(self.setup.scenario.start) + int(hours) * 3600 + int(minutes) * 60

    def remember(self, hour, who, text, kind="background", source="seed", ref="", evidence=()):
        self._counts[who] += 1
        row = who, self._counts[who], self.time(hour), kind, text, 5, "rule", source, ref, json.dumps(evidence)
        self._rows.append(("memories", MemoryRow(*row)))
        return self._counts[who]

    def talk(self, hour, one, other, *lines, near=(), remembered=True, act=""):
        """They take turns, a minute apart."""
        self._counts[None] += 1
        hours, minutes = hour.split(":")
        for turn, line in enumerate(lines, start=1):
            speaker, listener = (one, other) if turn % 2 else (other, one)
            now, number = f"{hours}:{int(minutes) + turn - 1}", self._counts[None]
            row = number, turn, self.time(now), speaker, listener, line, json.dumps([listener, *near]), None, ""
            self._rows.append(("utterances", UtteranceRow(*row, act)))
            with speaking(self.setup.scenario.language):
                names = {"speaker": self.setup.names[speaker], "listener": self.setup.names[listener]}
                text = worded('{speaker} said to {listener}: "{line}"', line=line, **names)
            for who in (speaker, listener, *near):
                if remembered and who in self.setup.people:
                    self.remember(now, who, text, "speech", "utterance", f"{number}/{turn}")

    def keep(self, hour, who, record):
        kind, value = dump_record(record)
        self._rows.append(("state", (who, kind, record.key, self.time(hour), value)))

    def post(self, hour, who, number, text):
        pinned = Pinned(board="notice board", post=Post(number=number, author=Person(id=who, name=who), text=text))
        self._rows.append(("state", ("", "post", str(number), self.time(hour), pinned.model_dump_json())))

    def know(self, hour, who, other):
        self.keep(hour, who, Relationship(key=other, name=other.title(), closeness=50, tie="They are friends."))

    def book(self, hour, who, status, inviter=None, start="14:00", **more):
        span = {"start": self.time(start), "end": self.time(start) + 3600}
        people = {"host": self.setup.person("noor"), "inviter": inviter and self.setup.person(inviter)}
        about = {"key": start, "what": "bread tasting", "place": "Bakery", "memory": self._counts[who]}
        self.keep(hour, who, Commitment(status=status, **about, **span, **people, **more))

    def reset(self, hour):
        for who in self.setup.people:
            self.keep(hour, who, Forgotten(time=self.time(hour), memories=self._counts[who]))

    def visit(self, name):
        self.setup.add_visitor(name)
        self._rows.append(("inputs", (None, self.time("6:00"), "visit", "", name, "user", None)))

    def tile(self, where):
        town = self.setup.map
        return self.grid.floor(where if where in town.room else town.place[where].rooms[0].id)[0]

    def put(self, hour, who, where, doing="standing", asleep=False, to=None, **more):
        """At a place or in a room, from where they walk `to` another."""
        now, tile = self.time(hour), self.tile(where)
        step = Step(text=doing, start=now, end=now + 60, place=more.pop("meant", where.split("/")[0]), emoji="x")
        walk = Walk.along(self.grid.path(tile, self.tile(to)), now) if to else None
        body = Body(
            tile=tile, walk=walk, act=Activity(step=step, asleep=asleep), began=now, **{"stage": "doing", **more}
        )
        self._rows.append(("state", ("", "body", who, now, body.model_dump_json())))
        self._rows.append(("actions", (who, now, now + 60, doing, step.place, None, "x", "rule", "")))

    def end(self, hour, **meta):
        with RunFile.write(self.path) as run, run.transaction():
            for table, row in self._rows:
                run.db.execute(f"INSERT INTO main.{table} VALUES ({', '.join('?' * len(row))})", row)
            run.set_meta(clock=self.time(hour), **meta)
        return self

    def measure(self, at=None, news=()):
        with RunFile.read(self.path) as run:
            return measures.measure(run, at and self.time(at), news)


def market_day(folder):
    """Two pieces of news go round, and the tasting is held."""
    run = Staged(folder)
    run.remember("6:00", "noor", "I am holding a bread tasting at the Bakery today at 2 pm.")
    run.book("6:00", "noor", "hosting")
    run.remember("6:00", "pavel", "Pavel is a friend of Noor.")
    run.know("6:00", "noor", "pavel")
    run.know("6:00", "pavel", "noor")
    run.know("6:00", "zoe", "noor")
    run.remember("7:00", "pavel", "I want to sell my boat.", "observation", "input", "1")
    run.talk("8:00", "pavel", "ines", "I've put my boat up for sale.", "Good for you!", near=["oto"])
    run.talk("8:30", "ines", "noor", "Guess what?", "Who's selling a boat?", "Pavel is.", "I doubt it.")
    run.talk("9:00", "kai", "zoe", "I'm selling my boat.", "Pavel is painting his boat.", "Is anyone holding a party?")
    run.talk("9:30", "oto", "kai", "I don't like that Pavel is selling his boat.")
    for hour, guest, answer in (("10:00", "pavel", "accepted"), ("10:10", "ines", "accepted")):
        run.talk(hour, "noor", guest, "Come to my bread tasting at the Bakery today at 2 pm!")
        run.book(hour, guest, answer, "noor")
    run.talk("11:00", "pavel", "oto", "Come to Noor's bread tasting at the Green today at 5 pm.")
    run.book("11:00", "oto", "invited", "pavel")
    run.book("11:01", "oto", "declined", "pavel", reason="it is not your kind of thing")
    for who in ("noor", "kai"):
        run.put("7:00", who, "Bakery", "working")
    run.put("6:00", "pavel", "Lodge")
    run.put("14:10", "pavel", "Bakery", "tasting bread")
    run.put("14:50", "pavel", "Green")
    run.put("13:00", "ines", "Green", "mending nets")
    run.put("14:20", "ines", "Bakery")
    run.put("14:22", "ines", "Green", "mending nets")
    run.put("13:30", "zoe", "Bakery", "buying buns")
    run.put("14:30", "zoe", "Green")
    return run.end("15:30")
