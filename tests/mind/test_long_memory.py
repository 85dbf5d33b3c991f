from dataclasses import replace
from datetime import datetime

import numpy as np
import pytest

from townsfolk.mind.core import clock, estimates
from townsfolk.mind.core.clock import DAY, HOUR, MINUTE
from townsfolk.mind.memory import Memory, Source, Stream, words
from townsfolk.mind.retrieval import periods
from townsfolk.mind.retrieval.score import FORMULAS, retrieve
from townsfolk.mind.text import languages
from townsfolk.models import cosines

ROUTINE = ("Ann is sweeping the yard.", "Pavel is drinking coffee.", "The well is full.", "Bo is reading a book.")


def add(stream, time, text, importance=3, source="input"):
    kind = "speech" if source == "utterance" else "observation"
    stream.add(Memory(len(stream) + 1, time, kind, text, importance, Source(source)))
    return stream


@pytest.fixture
def lived(vectors):
    """A stream with ten days between these texts, and routine after each."""

    def lived(*texts):
        stream = Stream()
        for number, text in enumerate(texts):
            for hours, one in enumerate((text, *ROUTINE)):
                add(stream, number * 10 * DAY + hours * HOUR, one, estimates.importance(vectors, one))
        return stream

    return lived


@pytest.fixture
def recall(vectors):
    def recall(stream, query, count=1, now=60 * DAY):
        return [one.memory.text for one in retrieve(stream, vectors, query, now, count, FORMULAS["balanced"])]

    return recall


@pytest.mark.parametrize("just_recalled", [False, True])
@pytest.mark.parametrize(
    ("old", "new", "query"),
    [
        ("Greta lives in Leeds.", "Greta moved to Bristol.", "Where does Greta live?"),
        ("The wifi password is tulip.", "The wifi password is granite.", "What is the wifi password?"),
        ("Omar works at the mill.", "Omar quit the mill and is a postman now.", "Where does Omar work?"),
        ("The ferry leaves at 9 am.", "The ferry now leaves at 11 am.", "When does the ferry leave?"),
        ("Ida is engaged to Finn.", "Ida and Finn have called off their engagement.", "Is Ida engaged?"),
        ("Rui: My favourite food is pizza.", "Rui: My favourite food is sushi.", "What is Rui's favourite food?"),
        ("The toolbox is in the garage.", "The toolbox is in the attic.", "Where is the toolbox?"),
        ("The rent is 400 a month.", "The rent has gone up to 450.", "How much is the rent?"),
        ("Dr Shah is Greta's doctor.", "Greta has a new doctor, Dr Wells.", "Who is Greta's doctor?"),
        ("The lift is out of order.", "The lift has been repaired.", "Is the lift out of order?"),
    ],
)
def test_the_newer_of_two_conflicting_facts_comes_first(lived, recall, old, new, query, just_recalled):
    stream = lived(old, new)
    if just_recalled:
        stream.touch([1], 60 * DAY)
    assert recall(stream, query) == [new]
    assert recall(stream, query, 2) == [new, old]


@pytest.mark.parametrize(
    ("old", "new", "query"),
    [
        ("Pavel's dog is called Rex.", "Pavel's cat is called Tom.", "What is Pavel's dog called?"),
        ("The code of locker 17 is 4411.", "The code of locker 18 is now 9020.", "What is the code of locker 17?"),
        ("Greta lives in Leeds.", "Omar has moved, and lives in York.", "Where does Greta live?"),
        ("Carl keeps bees.", "Carl has a new hat.", "What does Carl keep?"),
        ("Ida's aunt is a pilot.", "Ida's uncle is a farmer.", "What does Ida's aunt do?"),
        ("The toolbox is in the garage.", "The toolbox is in the attic.", "Where was the toolbox on January 1?"),
    ],
)
def test_a_newer_memory_does_not_outdate_one_that_answers_better(lived, recall, old, new, query):
    assert recall(lived(old, new), query) == [old]


def test_a_state_that_came_back_is_the_newest(lived, recall):
    stream = lived("The gate is open.", "The gate is locked.", "The gate is open.")
    stream.touch([1, 6], 60 * DAY)
    assert recall(stream, "How is the gate?") == ["The gate is open."]


@pytest.mark.parametrize("weighty", [0, 1])
def test_of_two_memories_that_bear_alike_the_more_important_comes_first(lived, recall, weighty):
    stream, texts = lived("It rained."), ("Greta was at the harbour.", "Greta was at the market.")
    for number, text in enumerate(texts):
        add(stream, (number + 1) * DAY, text, 8 if number == weighty else 2)
    assert recall(stream, "Greta") == [texts[weighty]]


@pytest.fixture
def street():
    stream = Stream()
    for minute, (source, text) in enumerate(
        [
            ("utterance", 'Ann said to Bo: "What did you name your puppy?"'),
            ("action", "Lena is watering the roses."),
            ("utterance", 'Ivo said to Mira: "Turnips, mostly."'),
            ("utterance", 'Bo said to Ann: "Biscuit, after my grandmother."'),
            ("utterance", 'Ann said to Bo: "Good day!"'),
        ]
    ):
        add(stream, minute * MINUTE, text, source=source)
    add(stream, DAY, 'Ann said to Bo: "Good day!"', source="utterance")
    return add(stream, 2 * DAY, 'Bo said to Ann: "My roof leaks."', source="utterance")


def test_a_reply_is_found_by_its_question_and_what_went_on_around_it_is_not(street, vectors):
    found = retrieve(street, vectors, "the puppy's name", 60 * DAY, 9, FORMULAS["balanced"])
    assert {one.memory.id for one in found[:2]} == {1, 4}
    assert found[1].relevance > 600 > 300 > max(one.relevance for one in found[2:])


def test_what_is_forgotten_lends_nothing(street, vectors):
    def relevance():
        found = retrieve(street, vectors, "puppy", 60 * DAY, 9, FORMULAS["balanced"])
        return [(one.memory.text, one.relevance) for one in found]

    relevance()
    street.forget(3)
    after, kept, street = relevance(), street.latest(9), Stream()
    for memory in kept:
        street.add(replace(memory, id=len(street) + 1))
    assert after == relevance()


def test_a_snapshot_recalls_as_if_nothing_had_come_after_it(street, vectors):
    def found(stream):
        return retrieve(stream, vectors, "Biscuit the puppy, good day", 3 * DAY, 9, FORMULAS["balanced"])

    growing, then = Stream(), []
    for memory in street.latest(9):
        growing.add(memory)
        then.append((growing.snapshot(), found(growing)))
    growing.touch([1], 3 * DAY)
    assert [found(snapshot) for snapshot, _ in then] == [results for _, results in then]
    assert found(street) == then[-1][1]


@pytest.mark.parametrize("order", [list, reversed])
def test_a_search_for_a_name_does_not_depend_on_the_order_of_a_set(monkeypatch, order):
    # Each word of the name is in one memory, and only one of those holds the whole of it.
    stream = add(add(Stream(), 0, "Анна Кима ждёт."), 0, "Ким спит.")
    monkeypatch.setattr("townsfolk.mind.memory.words", lambda text: list(order(sorted(words(text)))))
    assert [one.id for one in stream.mentioning("Анна Ким")] == [1]


def test_a_month_of_routine_drowns_nothing(recall):
    stream = add(Stream(), 0, "Pavel spilt coffee on the mayor's will.", 6)
    for number in range(4000):
        add(stream, number * 11 * MINUTE, ROUTINE[number % 4], 1, "action")
    found = recall(stream, "What happened with Pavel and the coffee?", 10, 31 * DAY)
    assert found[0] == "Pavel spilt coffee on the mayor's will."
    assert sorted(found[1:]) == sorted(ROUTINE)


@pytest.fixture
def habitual():
    """A month of coffee, in twenty wordings, among other routine."""
    stream = add(Stream(), 0, "Pavel spilt his coffee over the mayor's will.", 3)
    verbs, ways = ("drinking", "sipping", "having", "enjoying"), ("", " slowly", " alone", " again", " at home")
    for number in range(90):
        text = f"Pavel is {verbs[number % 4]} coffee{ways[number % 5]}."
        for one in (text, ROUTINE[number % 2 * 2]):
            add(stream, DAY + number * 8 * HOUR, one, 3, "action")
    return stream


def test_a_habit_takes_one_place_at_the_top_however_it_is_worded_and_none_of_it_is_lost(habitual, recall):
    assert "Pavel spilt his coffee over the mayor's will." in recall(habitual, "Pavel and coffee", 2, 31 * DAY)
    assert len(recall(habitual, "Pavel and coffee", 99, 31 * DAY)) == 23
    assert recall(habitual, "Who is sipping coffee alone?", 1, 31 * DAY) == ["Pavel is sipping coffee alone."]


def test_something_striking_is_no_part_of_a_habit_that_it_resembles(habitual, vectors):
    add(habitual, 31 * DAY, "Pavel is drinking poisoned coffee.", 8, "action")
    best, *_ = retrieve(habitual, vectors, "Pavel and coffee", 40 * DAY, 1, FORMULAS["balanced"])
    assert (best.memory.id, best.importance) == (182, 1000)


def test_a_fact_that_keeps_changing_is_recalled_as_it_last_was(lived, recall):
    stream = lived(*(f"The wifi password is {word}." for word in ("tulip", "granite", "otter", "maple", "cobalt")))
    stream.touch([1], 60 * DAY)
    assert recall(stream, "What is the wifi password?") == ["The wifi password is cobalt."]


def test_a_day_that_is_named_brings_up_what_happened_then(lived, recall):
    stream = lived("Greta baked a pie.", "Greta climbed the tower.", "Greta lost her hat.")
    assert recall(stream, "What did Greta do on 11 January?") == ["Greta climbed the tower."]


@pytest.mark.parametrize(
    ("code", "query", "start", "days"),
    [
        ("en", "Who came on May 3, 2022?", "2022-05-03", 1),
        ("en", "the 25th of December", "2023-12-25", 1),
        ("en", "on 2024-03-01", "2024-03-01", 1),
        ("en", "What did she paint in December?", "2023-12-01", 31),
        ("en", "February 2024", "2024-02-01", 29),
        ("en", "What happened yesterday?", "2024-05-07", 1),
        ("en", "Where were you on Friday?", "2024-05-03", 1),
        ("en", "three days ago", "2024-05-05", 1),
        ("en", "last week", "2024-04-27", 9),
        ("fr", "Qui est venu le 3 mars ?", "2024-03-03", 1),
        ("zh", "昨天谁来了？", "2024-05-07", 1),
    ],
)
def test_the_past_that_a_query_names_is_read(code, query, start, days):
    start = clock.from_datetime(datetime.fromisoformat(start))
    with languages.speaking(code):
        assert periods.named_in(query, clock.from_datetime(datetime(2024, 5, 8, 12))) == (start, start + days * DAY)


@pytest.mark.parametrize(
    ("code", "query", "start", "hours"),
    [
        ("en", "What did you do this morning?", "2024-05-08 00:00", 12),
        ("en", "yesterday afternoon", "2024-05-07 12:00", 6),
        ("en", "Who called last night?", "2024-05-07 18:00", 12),
        ("en", "on Friday evening", "2024-05-03 18:00", 6),
        ("en", "the morning of May 3", "2024-05-03 00:00", 12),
        ("en", "Good morning! How was last Wednesday?", "2024-05-01 00:00", 24),
        ("fr", "Qui est venu hier soir ?", "2024-05-07 18:00", 6),
    ],
)
def test_a_part_of_a_day_is_not_the_whole_of_it(code, query, start, hours):
    start = clock.from_datetime(datetime.fromisoformat(start))
    with languages.speaking(code):
        assert periods.named_in(query, clock.from_datetime(datetime(2024, 5, 8, 12))) == (start, start + hours * HOUR)


@pytest.mark.parametrize(
    "query", ["May I ask June?", "in April's garden", "Are you free next Friday?", "February 31", "in May 0000", "?"]
)
def test_other_words_name_no_past(query):
    assert periods.named_in(query, 20_000 * DAY) is None


@pytest.mark.parametrize("count", [1, 2, 67])
def test_cosines_are_exact_even_for_the_largest_vectors(count):
    rows = np.random.default_rng(0).choice(np.array([-127, 127, 126], dtype=np.int8), (count, 384))
    assert cosines(rows, rows[0]).tolist() == (rows.astype(np.int64) @ rows[0] * 1000 // 384**2).tolist()


def test_a_memory_that_must_be_near_may_be_so_by_its_question_or_its_words(think, street):
    thought = think()
    thought.mind.stream = add(street, 3 * DAY, "Lena paid the rent, fed the hens, and left her zither at the mill.")
    assert {one.id for one in thought.recall("What is the puppy's name?", 5, least=400)} == {1, 4}
    assert [one.id for one in thought.recall("And the zither?", 5, least=900)] == [8]
