"""Who learnt each piece of tracked news, as `measure` finds it."""

from dataclasses import dataclass
from importlib.resources import files

from pydantic import TypeAdapter

from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import Time
from townsfolk.store import demo
from townsfolk.study.measures.overview import spreads
from townsfolk.study.measures.record import Record
from townsfolk.study.report import phrases


@dataclass(frozen=True)
class Learning:
    resident: str
    """Their id, like `source`."""
    since: Time
    forgot: Time | None
    how: str
    """In words that follow their name."""
    source: str | None
    words: str
    belief: str


@dataclass(frozen=True)
class Tracing:
    until: Time
    news: dict[str, list[Learning]]


AS_JSON = TypeAdapter(Tracing)


def traced(record: Record, is_demo: bool) -> Tracing:
    """That of the recording comes with it, so that it needs no download."""
    return AS_JSON.validate_json((files(demo.__package__) / demo.TRACING).read_bytes()) if is_demo else afresh(record)


def afresh(record: Record) -> Tracing:
    ids = {name: key for key, name in record.setup.names.items()}
    with record.setup.speaking():
        found = spreads(record, ())
    news = {
        spread.name: [
            Learning(
                resident=ids[one.resident],
                since=clock.from_datetime(one.since),
                forgot=clock.from_datetime(one.forgot) if one.forgot else None,
                how=phrases.how(one),
                source=ids.get(one.source or ""),
                words=one.words,
                belief=one.stance.belief,
            )
            for one in spread.learnings
        ]
        for spread in found
    }
    return Tracing(record.at, news)
