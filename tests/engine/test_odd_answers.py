import json
import random
from itertools import pairwise

import pytest

from tests.standin.writer import write
from tests.towns import HARBOUR, MORNING, or_long, rows

ODD = (
    "", "   ", "null", "{}", "[]", '{"steps": [{"activity": "cook', "<think>hmm", "ten", "\x1b[31m\x00", "\ud800",
    "As an AI language model, I cannot do that.", '{"steps": [{"activity": "sleeping", "minutes": -5}], "say": 7}',
    '{"steps": [null], "insights": [{"evidence": "x"}], "questions": [3], "ratings": "high"}', "morning: sleeping",
)  # fmt: skip


@pytest.mark.parametrize(
    ("detail", "share"),
    [
        ("lean", 0.4),
        ("full", 1.0),
        *(pytest.param(*one, marks=pytest.mark.long) for one in (("lean", 1.0), ("full", 0.4))),
    ],
)
def test_odd_answers_are_asked_again_or_fall_back_and_the_day_is_still_whole(create, stand_in, detail, share):
    def interfere(body):
        chance = random.Random(json.dumps(body))
        return chance.choice(ODD) if chance.random() < share else None

    stand_in.interfere = interfere
    town = create(HARBOUR, detail)
    town.run(max_fallbacks=100)
    info = town.info()
    assert info["now"] == info["end"]
    assert info["reasks"] > info["fallbacks"] > 0
    assert rows(town, "decisions", decided_by="fallback")
    blocks = rows(town, "plans", "Oto", level="block")
    assert all(first["end"] == second["start"] for first, second in pairwise(blocks))
    assert not any(mark in row["text"] for row in rows(town, "memories") for mark in ("{", "\x1b", "language model"))
    assert rows(town, "objects", name="oven")[-1]["state"] != "on fire"


@or_long("detail", "lean", "full")
def test_reasoning_and_code_fences_around_an_answer_change_nothing(live, stand_in, detail):
    plain = live(MORNING, detail)
    stand_in.interfere = lambda body: f"<think>Let me see {{...}}.</think>\n```\n{write(body)}\n```"
    wrapped = live(MORNING, detail)
    assert wrapped.info()["digest"] == plain.info()["digest"]
