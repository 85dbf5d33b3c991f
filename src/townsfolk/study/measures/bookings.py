"""Finding a tracked gathering in a resident's books."""

from townsfolk.mind.books.commitments import USUAL_LENGTH
from townsfolk.mind.core.clock import Time
from townsfolk.mind.core.entries import Commitment
from townsfolk.mind.reader import MEETING
from townsfolk.mind.retrieval import terms
from townsfolk.scenario import Tracked
from townsfolk.study.measures.record import Record


def window(tracked: Tracked) -> tuple[Time, Time] | None:
    """None for news that is no gathering."""
    if tracked.at is None or tracked.start is None:
        return None
    return tracked.start, tracked.end or tracked.start + USUAL_LENGTH


def is_right(tracked: Tracked, one: Commitment) -> bool:
    """It would take them to the place while the gathering is on."""
    span = window(tracked)
    return bool(span and one.place == tracked.at and one.start < span[1] and one.end > span[0])


def versions(record: Record, resident: str, tracked: Tracked) -> list[tuple[Time, Commitment]]:
    """Every version of their appointment for it. Only if they have no right one, those with a wrong time or place."""
    span, own = window(tracked), record.appointments.get(resident)
    if not (span and own):
        return []
    hosts = {who for one in record.cast.people_in(tracked.news) for who in one.who}
    told = set(terms.of(tracked.news))
    right, wrong = [], []
    for time, one in own:
        hosted = one.host is not None and one.host.id in hosts
        called = set(terms.of(one.what))
        if hosts and one.host and not hosted and not called & told:
            continue
        if is_right(tracked, one) and (one.what != MEETING or one.start == span[0]):
            right.append((time, one))
        elif hosted and called and called <= told and one.status != "hosting" and time < span[1]:
            wrong.append((time, one))
    return right or wrong
