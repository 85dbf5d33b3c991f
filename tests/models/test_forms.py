"""Forms on a server, odds from tokens, and entailment. `test_embedded.py` fills a form on a real model."""

import asyncio
import json
import math

import pytest

from tests.towns import PAIR
from townsfolk.models import (
    Budget,
    Caller,
    Choice,
    Entailer,
    Form,
    Gateway,
    Limits,
    ModelChoice,
    NoJournal,
    Progress,
    Request,
    Switchboard,
    Text,
    entailment,
    odds,
)
from townsfolk.models.form import Entry, Example
from townsfolk.store import RunFile, RunJournal


def form(line="By the boats.", name="Ann", places=("Old Mill", "Old Pier", "Bakery")):
    fields = Choice("place", places, "Place:"), Choice("mood", ("glad", "sad"), f"{name} is", fixed=True)
    shown = Entry("place", "Place:", "Inn"), Entry("mood", "Bo is", "glad"), Entry("why", "Why:", "beer")
    examples = (Example("At the inn!", shown),)
    return Form("test", "Say where they meet.", line, (*fields, Text("why", lead="Why:")), examples)


CASE = form()
ANSWER = '{"place": "Old Pier", "mood": "glad", "why": "fish"}'


def token(text, chance=1.0, **others):
    tops = [{"token": one, "logprob": math.log(share)} for one, share in {text: chance, **others}.items()]
    return {**tops[0], "top_logprobs": tops}


TOKENS = [
    token('{"place":'),
    token(' "Old', 0.8, **{' "Bak': 0.2}),
    token(" Pier", 0.75, **{" Mill": 0.25}),
    token('", "mood": "'),
    token("glad", 0.45, Glad=0.45, sad=0.1),
    token('", "why": "fish"}'),
]


def answering(text, tokens=None):
    choice = {"finish_reason": "stop", "message": {"content": text}, "logprobs": tokens and {"content": tokens}}
    return lambda body: (200, {"choices": [choice]}, {})


def fill(stand_in, *forms, journal=None):
    async def as_it_is(filled):
        return filled

    async def main():
        async with Switchboard(ModelChoice(**stand_in.options), Budget(Limits()), Progress()) as models:
            gateway = Gateway(models, journal or NoJournal(), seed=0, reasks=1)
            return [await gateway.fill(Caller("ann", "t", 0, 0), n, one, as_it_is) for n, one in enumerate(forms)]

    return asyncio.run(main())


def test_a_server_gives_odds_and_they_are_recorded(stand_in, create):
    stand_in.interfere = answering(ANSWER, TOKENS)
    with RunFile.write(create(PAIR).path) as run:
        first, again = (fill(stand_in, CASE, journal=RunJournal(run))[0] for _ in range(2))
    assert first.answers == json.loads(ANSWER)
    assert first.odds == {"place": {"Old Mill": 200, "Old Pier": 600, "Bakery": 200}, "mood": {"glad": 900, "sad": 100}}
    assert (again, len(stand_in.requests)) == (first, 1)


def test_the_schema_and_the_examples_are_the_same_for_every_resident(stand_in):
    stand_in.interfere = lambda body: ANSWER
    fill(stand_in, CASE, form("Hm.", "Cy", ("Old Pier",)))
    one, other = stand_in.requests
    assert (one["response_format"], one["messages"][:-1]) == (other["response_format"], other["messages"][:-1])
    assert '["Old Mill", "Old Pier", "Bakery"]' in one["messages"][-1]["content"]


def test_a_server_that_refuses_probabilities_is_asked_without_them(stand_in):
    refusal = (400, {"error": {"message": "logprobs is not supported with this model"}}, {})
    stand_in.interfere = lambda body: refusal if "logprobs" in body or "top_logprobs" in body else ANSWER
    first, _ = fill(stand_in, CASE, CASE)
    assert (first.odds, first.odds_of("mood"), len(stand_in.requests)) == ({}, {"glad": 1000}, 3)


@pytest.mark.parametrize(
    ("text", "tokens", "place"),
    [
        ('```json\n{"place": "old pier.", "mood": "Ann is glad", "why": "fish"}\n```', None, "Old Pier"),
        (f'{ANSWER}\nodds: {{"place": {{"Bakery": 1000}}}}', None, "Old Pier"),
        (ANSWER, [{"token": 7}], "Old Pier"),
        (ANSWER.replace("Old Pier", "Old"), None, None),
        (ANSWER.replace("fish", ""), None, None),
        ("The pier.", None, None),
    ],
)
def test_an_answer_names_an_option_or_is_asked_for_again(stand_in, text, tokens, place):
    stand_in.interfere = answering(text, tokens)
    (filled,) = fill(stand_in, CASE)
    assert (filled and (filled["place"], filled.odds)) == (place and (place, {}))
    assert len(stand_in.requests) == (1 if place else 2)


@pytest.mark.parametrize(
    "options", [["a nap", "art", "art class", "1", "10"], ["10", "1", "art class", "art", "a nap"]]
)
def test_odds_follow_an_options_words_and_not_its_place_or_first_letter(options):
    model = {
        "": {" a": 0.5, " art": 0.3, " ": 0.2},
        " a": {" walk": 0.8, " nap": 0.2},
        " art": {"\n": 0.5, " class": 0.5},
        " ": {"1": 1.0},
        " 1": {"": 0.25, "0": 0.75},
    }

    async def next_tokens(said):
        return [{"token": one, "logprob": math.log(share)} for one, share in model[said].items()]

    found = asyncio.run(odds.explored(options, next_tokens))
    assert found == {"a nap": 167, "art": 250, "art class": 250, "1": 83, "10": 250}


def test_a_request_with_no_form_is_found_by_the_fingerprint_that_the_first_release_gave_it():
    assert Request("speak", (), 1, shared=3).fingerprint() == "4f61654da76df205cf1eb99c"


@pytest.mark.parametrize(
    ("claim", "verdict"),
    [
        ("Noor got a boat from Pavel.", "supported"),
        ("Pavel refused Noor.", "contradicted"),
        ("The boat is red.", "open"),
    ],
)
def test_entailment_is_recorded_and_then_needs_no_model(create, monkeypatch, claim, verdict):
    with RunFile.write(create(PAIR).path) as run:
        journal = RunJournal(run)
        found = asyncio.run(Entailer("en", journal).entails("Pavel gladly lent Noor his boat.", claim, None))
        journal.flush()
        monkeypatch.setattr(entailment, "_load", None)
        again = asyncio.run(Entailer("en", RunJournal(run)).entails("Pavel gladly lent Noor his boat.", claim, None))
    assert (found.verdict, sum(found.odds.values()), again) == (verdict, 1000, found)


def test_another_language_is_judged_by_the_language_model(stand_in):
    stand_in.interfere = lambda body: '{"answer": "contradicted"}'

    async def ask(question):
        return (await asyncio.to_thread(fill, stand_in, question))[0]

    found = asyncio.run(Entailer("fr").entails("Il pleut.", "Il fait sec.", ask))
    assert found.odds == {"supported": 0, "contradicted": 1000, "open": 0}
    assert "Il fait sec." in stand_in.requests[0]["messages"][-1]["content"]


def test_half_a_character_in_a_text_is_replaced_so_that_it_can_be_saved():
    form = Form("tie", "Say how they feel.", "Ann to Bo?", (Text("meaning"),))
    assert form.read('{"meaning": "a \\ud800 friend"}\nodds: {}')["meaning"] == "a ? friend"
