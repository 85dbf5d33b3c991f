"""The mind's patterns and encoder on the cases of `bench judgement`, as a baseline: python -m benchmarks.patterns"""

from datetime import datetime

from townsfolk.mind.books import ties
from townsfolk.mind.core import clock, estimates
from townsfolk.mind.core.records import KnownPlace, Person
from townsfolk.mind.text import cues, mentions, times
from townsfolk.models import SentenceEncoder, Vectors
from townsfolk.study.bench.judgement.rows import ROWS, load_cases
from townsfolk.study.bench.judgement.trials import correlation

VECTORS = Vectors(SentenceEncoder())


def act(case):
    """The mind knows five of the eight acts, and only those cases count."""
    line = case["line"]
    if case["answer"] in ("acceptance", "refusal"):
        return {True: "acceptance", False: "refusal"}.get(cues.stance(line))
    if cues.PROMISING.search(line):
        return "promise"
    return "invitation" if cues.INVITING.search(line) else "question" if "?" in line else None


def tie(case):
    clause, people = case["clause"], [Person(id=name, name=name) for name in (case["who"], case["whom"])]
    closeness = ties._closeness_in(ties._own_ties(clause, case["who"]))
    closeness = (estimates.closeness(VECTORS, clause, people) if closeness is None else closeness) or 0
    return "hostile" if closeness < 0 else "warm" if closeness >= 40 else "neutral"


def meeting(case):
    when = times.find_when(case["line"], clock.from_datetime(datetime.fromisoformat(case["now"])))
    place = mentions.place_in(case["line"], [KnownPlace(key=name) for name in case["places"]])
    return when and f"{place}, {clock.to_datetime(when.start):%Y-%m-%d %H:%M}"


def main():
    cases = load_cases("test")
    cases["act"] = [one for one in cases["act"] if one["answer"] not in ("request", "news", "complaint")]
    for read in (act, tie, meeting):
        row, own = ROWS[read.__name__], cases[read.__name__]
        print(f"{row.text}: {sum(read(one) == row.right(one) for one in own)}/{len(own)}")
    rated = [(one["rating"], estimates.importance(VECTORS, one["memory"])) for one in cases["importance"]]
    print(f"importance: {correlation(*zip(*rated, strict=True)):.2f}")


if __name__ == "__main__":
    main()
