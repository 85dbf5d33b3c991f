"""Who gave the answers, and what they remembered by then, from the run."""

from collections.abc import Iterable
from pathlib import Path

from townsfolk.engine.errors import BadInput
from townsfolk.engine.inputs import find_resident
from townsfolk.engine.setup import Setup
from townsfolk.mind import memory
from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import Time
from townsfolk.scenario import Resident
from townsfolk.store import RunFile
from townsfolk.study.ranking.answers import Item
from townsfolk.world.names import NameNotFound


class Residents:
    def __init__(self, path: Path, items: Iterable[Item]) -> None:
        """Raises unless the answers could have come from this run."""
        self.path = path
        with RunFile.read(path) as run:
            setup, self._end = Setup.of(run), run.clock
        by_id, cure = {one.id: one for one in setup.scenario.residents}, "Name the run that the answers came from."
        self._named: dict[str, Resident] = {}
        for item in items:
            try:
                if item.resident not in self._named:
                    self._named[item.resident] = by_id[find_resident(setup, item.resident)]
            except NameNotFound as error:
                raise BadInput(f"{path}: {error} {cure}") from None
            if not setup.scenario.start <= self.moment(item) <= self._end:
                span = f"{clock.stamp(setup.scenario.start)} to {clock.stamp(self._end)}"
                raise BadInput(f"an answer is from {clock.stamp(self.moment(item))}, and {path} is of {span}. {cure}")

    def who(self, item: Item) -> Resident:
        return self._named[item.resident]

    def moment(self, item: Item) -> Time:
        return self._end if item.time is None else item.time

    def bearing_on(self, item: Item, count: int) -> list[tuple[Time, str]]:
        """The memories that share the rarest words with the question or any answer, so no condition is favoured."""
        query = "SELECT max(time), text FROM memories WHERE resident = ? AND time <= ? AND kind != 'dismissed'"
        with RunFile.read(self.path) as run:
            rows = run.db.execute(f"{query} GROUP BY text", (self.who(item).id, self.moment(item))).fetchall()
        asked = memory.words(" ".join([item.question, *item.answers.values()]))
        common = {(time, text): sorted(memory.words(text) & asked) for time, text in rows}
        rarity = {word: 1 / n for word in asked if (n := sum(word in words for words in common.values()))}
        best = sorted(common, key=lambda row: (sum(rarity[word] for word in common[row]), row), reverse=True)
        return sorted(best[:count])
