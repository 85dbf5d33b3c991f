"""A run's mechanisms at work: their times, what they offer to whom, and the deeds that they carry out."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from copy import deepcopy
from datetime import timedelta
from itertools import islice

from townsfolk.engine import mechanisms, offers
from townsfolk.engine.bodies import Shown
from townsfolk.engine.mechanism_world import StageWorld, game_time
from townsfolk.engine.stage import Stage
from townsfolk.mechanism import Condition, Deed, Experience, Offer, Refusal
from townsfolk.mind import feelings
from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import MINUTE, Time
from townsfolk.mind.core.intents import Do, Felt
from townsfolk.mind.core.offers import Conditions, KnownOffer, Offers
from townsfolk.mind.core.percepts import Offered
from townsfolk.mind.core.state import MindState
from townsfolk.models import Vectors

_MOST_OFFERS, _MOST_OPTIONS = 500, 30
"""From one mechanism to one resident, and for one argument."""
_LONGEST = 80


class Workings:
    def __init__(self, stage: Stage, minds: Mapping[str, MindState], vectors: Vectors) -> None:
        self._stage, self._minds = stage, minds
        self._worlds = {
            one.name: StageWorld(stage, one, minds, vectors) for one in mechanisms.made(stage.setup.scenario)
        }
        self._options = {name: deepcopy(vars(world.mechanism)) for name, world in self._worlds.items()}
        self.noticing = [one for one in self._worlds.values() if mechanisms.has_own(type(one.mechanism), "notice")]
        self._times: dict[str, tuple[int, list[Time]]] = {}
        for name, world in self._worlds.items():
            with mechanisms.blamed(f"the mechanism {name} failed"):
                every = world.mechanism.every
                if every is not None and not (isinstance(every, timedelta) and every >= timedelta(minutes=1)):
                    raise ValueError(f"`every` must be a timedelta of a minute or more, not {every!r}")
                set_times = sorted(map(game_time, world.mechanism.times()))
                self._times[name] = int(every.total_seconds()) if every else 0, set_times

    def events(self) -> list[Time | None]:
        return [self._next(name, self._stage.now) for name in self._worlds]

    def _next(self, name: str, after: Time) -> Time | None:
        (every, times), start = self._times[name], self._stage.setup.scenario.start
        regular = [start + (max(0, after - start) // every + 1) * every] if every else []
        return min((time for time in (*regular, *times) if time > after), default=None)

    @contextmanager
    def _calling(self, world: StageWorld, read_only: bool = False) -> Iterator[None]:
        world.read_only = read_only
        with mechanisms.blamed(f"the mechanism {world.mechanism.name} failed at {clock.stamp(self._stage.now)}"):
            yield
            if not read_only and vars(world.mechanism) != self._options[world.mechanism.name]:
                raise ValueError("it has changed one of its options, which a run does not save. Keep state in a table")

    def begin(self) -> None:
        for world in self._worlds.values():
            with self._calling(world):
                world.mechanism.begin(world)

    def brief(self, resident: str) -> None:
        for world in () if resident in self._stage.setup.robots else self._worlds.values():
            with self._calling(world):
                world.mechanism.brief(world, self._stage.setup.names[resident])
            self._stage.reoffer.add(resident)

    def tick(self) -> bool:
        """Whether any was due."""
        due = [
            world for name, world in self._worlds.items() if self._next(name, self._stage.now - 1) == self._stage.now
        ]
        for world in due:
            with self._calling(world):
                world.mechanism.tick(world)
            self._stage.reoffer.update(self._minds)
        return bool(due)

    def notice(self, resident: str, felt: Felt) -> None:
        setup = self._stage.setup
        other = setup.names[felt.other] if felt.other in setup.people else None
        experience = Experience(felt.kind, felt.text, other, felt.pleasure / 1000, felt.part_of)
        for world in () if resident in setup.robots else self.noticing:
            with self._calling(world):
                world.mechanism.notice(world, setup.names[resident], experience)

    def offer(self, turned: Iterable[str]) -> None:
        """Tell each resident how they are and what is open to them, if that has changed.

        Those who have `turned` are doing something new.
        """
        stage, minds = self._stage, self._minds
        concerned, stage.reoffer = stage.reoffer.union(turned) if self._worlds else set(), set()
        for resident in sorted(one for one in concerned if one in minds and one not in stage.setup.robots):
            found = tuple(one for world in self._worlds.values() for one in self._offers(world, resident))
            state, mind = self._conditions(resident), minds[resident]
            if (found, state) != ((mind.get(Offers) or Offers()).open, feelings.condition_of(mind)):
                places = (stage.map.place[name] for name in dict.fromkeys(one.at for one in found) if name)
                named = tuple(offers.from_outside(place, resident) for place in places)
                stage.tell(resident, Offered(open=found, conditions=state, named=named))

    def _conditions(self, resident: str) -> Conditions:
        words, sociability = [], 0
        for world in self._worlds.values():
            with self._calling(world, read_only=True):
                if found := world.mechanism.condition(world, self._stage.setup.names[resident]):
                    if not isinstance(found, Condition):
                        raise TypeError(f"`condition` must return Condition(...) or None, not {found!r:.40}")
                    words.append(world.phrase(found.words))
                    sociability += int(found.sociability)
        return Conditions(words=" and ".join(words), sociability=sociability)

    def _offers(self, world: StageWorld, resident: str) -> list[KnownOffer]:
        with self._calling(world, read_only=True):
            given = list(
                islice(world.mechanism.offers(world, self._stage.setup.names[resident]) or (), _MOST_OFFERS + 1)
            )
            if len(given) > _MOST_OFFERS:
                raise ValueError(f"`offers` gives more than the limit of {_MOST_OFFERS}")
            return list({one.key: one for one in (_as_known(world, one, resident) for one in given)}.values())

    def carry_out(self, resident: str, chosen: Do) -> None:
        stage, world = self._stage, self._worlds[chosen.mechanism]
        offer = next((one for one in self._offers(world, resident) if one.key == chosen.offer), None)
        name, them = stage.setup.names[resident], {"them": stage.setup.names[chosen.to]} if chosen.to else {}
        with self._calling(world):
            try:
                if offer is None or (obstacle := self._obstacle(resident, offer, chosen)):
                    raise Refusal(obstacle if offer else "That was no longer possible.")
                seen, refused = world.mechanism.carry_out(world, name, Deed(offer.name, chosen.values | them)), ""
            except Refusal as refusal:
                seen, refused = f"{name} could not {chosen.text}. {refusal}", str(refusal) or "It was refused."
            if seen is not None:
                if not isinstance(seen, str):
                    raise TypeError(
                        f"`carry_out` must return a sentence or None, not {seen!r:.40}. A Refusal is raised"
                    )
                shown = Shown(mechanism=chosen.mechanism, resident=resident, text=world.plain(seen))
                stage.put_shown(shown.but(refused=bool(refused)))
            parties = [resident, *filter(None, [chosen.to])]
            for one in dict.fromkeys([*parties, *map(world.id_of, world.near(name) if seen and not refused else ())]):
                told = world.told(one, seen or f"{name} went ahead to {chosen.text}.")
                world.send(one, told.but(own=one in parties, refused=refused and world.plain(refused)))

    def _obstacle(self, resident: str, offer: KnownOffer, chosen: Do) -> str:
        stage = self._stage
        if not offer.takes_these(chosen.values, chosen.to):
            return "That was no longer possible."
        if not (offer.start or stage.now) <= stage.now < (offer.end or stage.now + 1):
            return "It was not the time for it."
        if offer.at not in (None, stage.place_of(resident)):
            return f"That is done at {offer.at}."
        here = stage.where(resident)
        if chosen.to and not (
            chosen.to in stage.bodies and stage.grid.sees(here, stage.where(chosen.to), stage.setup.settings.sight)
        ):
            return f"{stage.setup.names[chosen.to]} was not there."
        return ""


def _as_known(world: StageWorld, offer: Offer, resident: str) -> KnownOffer:
    if not isinstance(offer, Offer):
        raise TypeError(f"`offers` must give Offer(...), not {offer!r:.40}")
    fixed = {key: one for key, one in offer.arguments.items() if isinstance(one, str | int | float)}
    left = {key: () if one is int else one for key, one in offer.arguments.items() if key not in fixed}
    named = () if isinstance(offer.to, bool) else [offer.to] if isinstance(offer.to, str) else offer.to
    people = [world.stage.setup.person(world.id_of(one)) for one in named]
    if any(one.id == resident for one in people):
        raise ValueError(f"the offer {offer.name} is to be done with the resident to whom it is made")
    at = offer.at and world.place_named(offer.at)
    identity = json.dumps([world.mechanism.name, offer.name, offer.about, fixed, at, [one.id for one in people]])
    known = KnownOffer.model_validate(
        {
            "key": hashlib.blake2b(identity.encode(), digest_size=6).hexdigest(),
            "mechanism": world.mechanism.name,
            "name": offer.name,
            "about": world.phrase(offer.about).rstrip("."),
            "fixed": fixed,
            "left": left,
            "why": offer.why and world.plain(offer.why),
            "at": at,
            "people": people,
            "anyone": offer.to is True,
            "asks": offer.asks,
            "start": offer.start and clock.from_datetime(offer.start),
            "end": offer.end and clock.from_datetime(offer.end),
            "takes": max(5 * MINUTE, int(offer.takes.total_seconds())),
            "pressing": offer.pressing,
        }
    )
    if any(len(them) > _MOST_OPTIONS or any(len(str(one)) > _LONGEST for one in them) for them in known.left.values()):
        limit = f"{_MOST_OPTIONS} options, of {_LONGEST} characters each"
        raise ValueError(f"an argument of the offer {offer.name} passes the limit of {limit}")
    return known
