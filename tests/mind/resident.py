"""One mind with no town, on a model whose answers a test gives."""

import asyncio
import itertools
import json
from dataclasses import asdict
from datetime import datetime

from tests.standin import forms
from townsfolk.mind.books import attendance
from townsfolk.mind.core import attention, clock, kinds
from townsfolk.mind.core.intents import Say, Think
from townsfolk.mind.core.percepts import Arrived, Heard, Line, TalkEnded, Whispered
from townsfolk.mind.core.records import KnownPlace, Person, Profile
from townsfolk.mind.core.settings import settings_for
from townsfolk.mind.core.state import MindState
from townsfolk.mind.core.thought import Faculties, Thought
from townsfolk.mind.planning import progress
from townsfolk.models import Caller, Entailer, Gateway, NoJournal, Reply
from townsfolk.models.form import with_odds

ANN, BO, CY, DI = (
    Person(id=name[:3].strip().lower(), name=name) for name in ("Ann Lee", "Bo Vik", "Cy Roe", "Di Marsh")
)
MONDAY = clock.from_datetime(datetime(2024, 5, 6))
NINE = MONDAY + 9 * clock.HOUR
_PLACES = KnownPlace(key="Hut", private=True, own=True), KnownPlace(key="Gull Cafe"), KnownPlace(key="The Anchor")


class Ann:
    """It is Monday 6 May 2024, at 9 am. `answers` are by purpose, and the stand-in gives the rest."""

    def __init__(self, vectors, about="Ann mends nets; Bo is a friend.", answers=None, settings=None, **profile):
        given = {name: profile.pop(name, ()) for name in ("goals", "secrets")}
        self.answers, self.asked, self.calls, self.decisions, self.later, self.lines = answers or {}, [], [], [], [], []
        self.mind, self.now = MindState([Profile(id="ann", name=ANN.name, about=about, home="Hut", **profile)]), NINE
        gateway = Gateway(self, NoJournal(), seed=0, reasks=2, on_call=self.calls.append)
        self._faculties = Faculties(gateway, vectors, Entailer(), settings_for("lean", settings), 0)
        self._numbers, self._talk, self.odds = itertools.count(), 1, {}
        self.perceive(Arrived(places=_PLACES, people=(BO, CY), **given))

    def model_for(self, purpose):
        return "scripted"

    async def send(self, request, seed, sender):
        self.asked.append(request.form)
        body = {
            "messages": list(map(asdict, request.messages)),
            "response_format": {"json_schema": {"name": request.purpose}},
        }
        given = self.answers.get(request.purpose, {})
        answer = json.loads(forms.fill(forms.asked_in(body))) | (
            given if isinstance(given, dict) else {"answer": given}
        )
        return Reply(with_odds(json.dumps(answer), self.odds.get(request.purpose, {})), ""), 0.0

    def think(self, kind, **arguments):
        caller = Caller("ann", f"{next(self._numbers)}-{kind}", self.now, self.now)
        outcome = asyncio.run(kinds.think(kind, self.mind, arguments, self._faculties, caller))
        outcome.land(self.mind, self.now)
        self.decisions += outcome.decisions
        for one in (intent for intent in outcome.intents if isinstance(intent, Think)):
            self.think(one.kind, **one.arguments) if one.at_once else self.later.append(one)
        return outcome

    def within(self, work, *arguments):
        caller = Caller("ann", f"{next(self._numbers)}-within", self.now, self.now)
        return asyncio.run(work(Thought(self.mind, self._faculties, caller), *arguments))

    def wait(self, seconds):
        """They make up their mind about all that falls due."""
        self.now += seconds
        for _ in range(20):
            ahead = [*attention.consequences(self.mind), *attendance.foreseen(self.mind)]
            ahead += progress.foreseen(self.mind, self._faculties.settings, self.now)
            if not (due := [think for time, think in ahead if time <= self.now]):
                return
            self.think(due[0].kind, **due[0].arguments)
        raise AssertionError("they never make up their mind")

    def perceive(self, percept):
        self.think("observe", percepts=[percept])

    def read(self):
        self.think("read", whole=True)
        return self

    def whisper(self, text):
        self.perceive(Whispered(input="1", text=text, people=(BO, CY)))

    def hear(self, text, act=None, speaker=BO, members=(ANN, BO), to=None):
        """A line with no act is one that a person typed."""
        to = to or next(person for person in members if person != speaker)
        line = Line(speaker=speaker, text=text, act=act, to=to.id, typed=act is None)
        where = {
            "utterance": f"{self._talk}/{len(self.lines) + 1}",
            "conversation": str(self._talk),
            "place": "Gull Cafe",
        }
        self.perceive(Heard(line=line, earlier=self.lines, members=members, to=to, **where))
        self.lines.append(line)

    def speak(self, *others):
        others = others or (BO,)
        outcome = self.think(
            "speak", conversation=str(self._talk), others=others, lines=self.lines, place="Hut", last=False
        )
        (said,) = (one for one in outcome.intents if isinstance(one, Say))
        if said.text:
            self.hear(said.text, said.act, ANN, (ANN, *others), next(one for one in others if one.id == said.to))
        return said

    def part(self, other=BO):
        self.perceive(TalkEnded(conversation=str(self._talk), others=(other,), lines=self.lines))
        self.lines, self._talk = [], self._talk + 1

    def last(self, purpose):
        return [form for form in self.asked if form.purpose == purpose][-1]

    def decided(self, kind):
        return [one for one in self.decisions if one.kind == kind][-1]
