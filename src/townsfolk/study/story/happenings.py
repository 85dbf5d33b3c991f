"""What mechanisms put in the story, and what was done to the town from outside."""

from collections import defaultdict
from collections.abc import Iterator

from townsfolk.engine.bodies import Shown
from townsfolk.engine.stage import SHOWN
from townsfolk.engine.story import Narrator
from townsfolk.store.rows import InputRow, Instant
from townsfolk.study.measures.record import Record
from townsfolk.study.report.phrases import counted
from townsfolk.study.story.thread import NOTABLE, TURNING, Cause, Moment, Thread

_TITLES = {"things": "Buying, selling and debts", "votes": "The vote"}


def dealings(record: Record) -> Iterator[Thread]:
    """What no one resident did, such as a count of votes, is a turning point."""
    found: dict[str, list[tuple[Shown, Moment]]] = defaultdict(list)
    query = "SELECT time, value FROM state WHERE owner = '' AND kind = ? AND time <= ? ORDER BY time, key"
    for time, value in record.run.db.execute(query, (SHOWN, record.at)):
        one = Shown.model_validate_json(value)
        moment = (
            Moment(time, one.text, (one.resident,), NOTABLE, cause=Cause(one.resident, time, "deed"))
            if one.resident
            else Moment(time, one.text, (), TURNING, _TITLES.get(one.mechanism, one.mechanism))
        )
        found[one.mechanism].append((one, moment))
    for name, own in found.items():
        refused, last = sum(one.refused for one, _ in own), own[-1][1]
        outcome = counted(len(own), "event") + f", {refused} of them refused" * bool(refused) + "."
        title = _TITLES.get(name, name.capitalize())
        yield Thread("dealings", title, outcome if last.residents else last.text, tuple(one for _, one in own))


def inputs(record: Record) -> Iterator[Thread]:
    """The same words to many at once are one moment."""
    query = """
        SELECT min(id), time, kind, target, text, origin, count(*) FROM inputs
        WHERE kind IN ('whisper', 'set', 'visit', 'take_over') AND time <= ? GROUP BY time, kind, text ORDER BY 2, 1
    """
    narrator, moments = Narrator(record.setup), []
    for *cells, count in record.run.db.execute(query, (record.at,)):
        row = InputRow._make(cells)
        told = narrator.tell(Instant(row.time, inputs=[row]))[0].text
        text = told + f" The same goes for {count - 1:,} more." * (count > 1)
        moments.append(Moment(row.time, text, (row.target,) * (row.target in record.setup.people), NOTABLE))
    if moments:
        yield Thread("input", "What was done to the town", counted(len(moments), "input") + ".", tuple(moments))
