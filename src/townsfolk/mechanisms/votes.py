"""Votes: everyone learns of one, candidates campaign, ballots are secret, and the result is news."""

from collections import Counter
from collections.abc import Iterator
from datetime import datetime

from pydantic import Field

from townsfolk.mechanism import Deed, Mechanism, Offer, Row, World


class Vote(Row):
    options: tuple[str, ...]
    question: str = ""
    candidates: tuple[str, ...] = ()
    """The residents among the options."""
    at: str
    start: datetime
    end: datetime


class Ballot(Row):
    resident: str
    vote: str
    choice: str


class Tally(Row):
    vote: str
    choice: str
    count: int
    won: bool


class Votes(Mechanism):
    tables = {"ballots": Ballot, "tallies": Tally}

    votes: dict[str, Vote] = Field(default_factory=dict)

    def brief(self, world: World, resident: str) -> None:
        for name, vote in self._to_come(world):
            hours = f"from {_said(vote.start)} until {_said(vote.end, vote.start)}"
            world.tell(resident, f"There is {_title(name, 'a')} at {vote.at} {hours}. {_put(vote)}")
            if resident in _candidates(world, vote):
                world.tell(resident, f"{resident} wants people to vote for {resident} in {_title(name)}.", "goal")

    def offers(self, world: World, resident: str) -> Iterator[Offer]:
        for name, vote in self._to_come(world):
            if f"{name}/{resident}" not in world.table(Ballot):
                about = f"cast a ballot in {_title('{vote}')}"
                arguments: dict[str, str | tuple[str, ...]] = {"vote": name, "choice": vote.options}
                yield Offer("vote", about, arguments, why=_put(vote), at=vote.at, start=vote.start, end=vote.end)

    def carry_out(self, world: World, resident: str, deed: Deed) -> str:
        name, choice = str(deed.arguments["vote"]), str(deed.arguments["choice"])
        world.table(Ballot)[f"{name}/{resident}"] = Ballot(resident=resident, vote=name, choice=choice)
        world.tell(resident, f"{resident} voted for {choice} in {_title(name)}.", "secret")
        return f"{resident} cast a ballot in {_title(name)}."

    def times(self) -> list[datetime]:
        return [vote.end for vote in self.votes.values()]

    def tick(self, world: World) -> None:
        for name, vote in self.votes.items():
            if vote.end == world.now:
                _declare(world, name, vote)

    def _to_come(self, world: World) -> list[tuple[str, Vote]]:
        return [(name, vote) for name, vote in self.votes.items() if world.now < vote.end]


def _declare(world: World, name: str, vote: Vote) -> None:
    """It is read out at the place, and sent to the candidates. If that reaches nobody, it is sent to the voters."""
    ballots = [one for one in world.table(Ballot) if one.vote == name]
    counts = Counter(dict.fromkeys(vote.options, 0))
    counts.update(one.choice for one in ballots)
    (first, most), (_, next_most) = counts.most_common(2)
    for choice, count in counts.items():
        world.table(Tally).add(Tally(vote=name, choice=choice, count=count, won=count == most > next_most))
    figures = ", ".join(f"{choice} {count}" for choice, count in counts.most_common())
    text = f"{first} won {_title(name)}: {figures}." if most > next_most else f"Nobody won {_title(name)}: {figures}."
    world.show(vote.at, text, "news")
    there, candidates = world.near(vote.at), _candidates(world, vote)
    for resident in candidates if candidates or there else (one.resident for one in ballots):
        if resident not in there:
            world.tell(resident, text, "news")


def _candidates(world: World, vote: Vote) -> list[str]:
    return [world.resident(one).name for one in vote.candidates]


def _title(name: str, article: str = "the") -> str:
    return f'{article} vote on "{name}"'


def _put(vote: Vote) -> str:
    return f"{vote.question} The choice is {', '.join(vote.options[:-1])} or {vote.options[-1]}.".strip()


def _said(time: datetime, since: datetime | None = None) -> str:
    """In figures, since the names of days would follow the machine's locale."""
    return f"{time:%H:%M}" if since and since.date() == time.date() else f"{time:%H:%M} on {time.date()}"
