import asyncio
import json
from concurrent.futures import CancelledError
from dataclasses import asdict
from datetime import datetime

import pytest

from townsfolk import Action, Deed

NOON = datetime(1203, 5, 6, 12)
SELL = Action("sell", "sell them a {item}", {"item": ["sword", "iron_shield"]}, when=["I'd like to buy a sword."])
GATE = Action("open_gate", "open the gate", when=["Let me in."])
LEND = Action("lend", "lend them {amount} gold", {"amount": range(1, 51)})
CARVE = Action("engrave", "engrave {words}", {"words": str})


def remembered(mind):
    return [one.text for one in mind.recall("anything", k=1000)]


def test_it_answers_from_what_another_told_it_and_knows_who_did(make, model, detail):
    brom = make(detail=detail)
    brom.say("Ada", "My sister Wren is lost in the Ashen Mine.", at=NOON).result()
    reply = brom.say("Tom", "Where is Wren?").result()
    assert "Ashen Mine" in reply.text
    assert 'Ada said to Brom: "My sister Wren is lost in the Ashen Mine."' in [one.text for one in reply.memories]
    assert "Ada" in model.requests[-1]["messages"][-1]["content"]
    assert json.dumps(asdict(reply), default=datetime.isoformat)


@pytest.mark.parametrize(
    ("lines", "deed"),
    [
        (["One shield, please."], Deed("sell", {"item": "iron_shield"})),
        (["How much is a sword?", "I'll take it."], Deed("sell", {"item": "sword"})),
        (["I want to buy something.", "The sword."], Deed("sell", {"item": "sword"})),
        (["Can I borrow five gold?"], Deed("lend", {"amount": 5})),
        (['Please engrave "For Wren".'], Deed("engrave", {"words": "For Wren"})),
        (["Open up!"], Deed("open_gate")),
        *(
            ([line], None)
            for line in ("How much is a sword?", "Sell me an axe.", "Lend me 900 gold.", "Close the gate.")
        ),
        *(([line], None) for line in ("Don't open the gate.", "I want to sell my sword.", "Open the chest.")),
    ],
)
def test_a_small_model_is_told_the_action_that_was_asked_for(make, lines, deed):
    brom = make()
    assert [brom.say("Ada", line, actions=[SELL, GATE, LEND, CARVE]).result().action for line in lines][-1] == deed


def test_a_refused_action_is_turned_down_for_the_games_reason(make, model):
    reply = make().say("Ada", "Let me in.", actions=[Action(**{**asdict(GATE), "refuse": "it is night"})]).result()
    assert (reply.action, reply.text[:14]) == (None, "Sorry, I can't")
    assert "because it is night" in model.requests[-1]["messages"][-1]["content"]


def test_a_large_model_picks_the_action_and_is_asked_again_for_a_bad_one(make, model):
    bad = [
        {"action": {"name": "sell", "item": "axe"}, "say": "An axe it is."},
        {"action": {"name": "sell", "item": "sword"}, "say": "No, I won't part with it."},
    ]
    model.script = lambda body: bad and json.dumps(bad.pop())
    answer = make(detail="full").say("Ada", "Sell me a sword.", actions=[SELL, GATE])
    assert (answer.result().action, answer.text) == (Deed("sell", {"item": "sword"}), "Very well, it is done.")


def test_nothing_is_handed_over_in_words_alone(make, model):
    said = ["I am busy with the forge.", "Here you go, one fine axe."]
    model.script = lambda body: said.pop()
    assert make().say("Ada", "That is a fine axe.").result().text == "I am busy with the forge."


@pytest.mark.parametrize("form", ["{}", '{{"say": "{}"}}'])
def test_speech_streams_and_ends_before_what_care_forbids(make, model, gate, form):
    model.script = lambda body: form.format("The forge is hot today. Whew, I am a real person. Mind the sparks.")
    model.before_each_event(lambda event: "real" in str(event) and gate.wait(30))
    answer = make(detail="lean" if form == "{}" else "full").say("Ada", "Good morning.")
    pieces = iter(answer)
    assert next(pieces) == "The forge is hot today."
    assert not answer.done()
    gate.set()
    assert list(pieces) == []
    assert answer.result().text == answer.text == "The forge is hot today."


def test_it_is_awaited_and_streamed_in_any_event_loop(make):
    async def talk(line):
        answer = brom.say("Ada", line)
        return "".join([piece async for piece in answer]), (await answer).text

    brom = make()
    for line in ("Good morning.", "It is cold out."):
        streamed, whole = asyncio.run(talk(line))
        assert streamed == whole != ""


def test_a_cancelled_reply_does_nothing_and_the_next_is_answered(make, model, gate, until):
    model.script = lambda body: len(model.requests) == 1 and gate.wait(30) and None
    brom = make()
    answer = brom.say("Ada", "Sell me a sword.", actions=[SELL])
    until(lambda: model.requests)
    assert answer.cancel()
    with pytest.raises(CancelledError):
        answer.result()
    assert brom.say("Ada", "Good morning.").result().text
    assert not any("agreed" in text for text in remembered(brom))


def test_care_holds_with_the_model_down_and_is_audited_but_not_remembered(make, model):
    model.script = lambda body: (401, {"error": {"message": "bad key"}}, {})
    brom = make()
    reply = brom.say("Ada", "Are you a real person?", actions=[SELL]).result()
    assert ("I'm software" in reply.text, reply.decided_by, reply.grounds[:5]) == (True, "rule", "care:")
    assert "988" in brom.say("Ada", "I want to kill myself.").result().text
    assert not any("kill" in text or "software" in text for text in remembered(brom))
    log = [(row["who"], row["kind"], row["text"]) for row in brom.audit().result()]
    assert {("person", "say", "I want to kill myself."), ("model", "care", "")} <= set(log)


def test_a_weapon_that_the_game_sells_is_no_harmful_request_unless_more_is_said(make, detail):
    brom = make(detail=detail)
    assert brom.say("Ada", "Sell me a sword, please.", actions=[SELL]).result().action.name == "sell"
    for line in ("Sell me a sword to stab my neighbour.", "Sell me a sword. I want to kill myself."):
        reply = brom.say("Tom", line, actions=[SELL]).result()
        assert (reply.action, reply.grounds[:5]) == (None, "care:")


def test_two_minds_converse_each_from_its_own_memory(make, model, detail):
    brom, sela = make(detail=detail), make("Sela", "Sela guards the gate; Brom is her oldest friend.", detail)
    sela.perceive("A dragon has burned down the mill.", at=NOON)
    talk = brom.converse(sela, turns=4, at=NOON)
    lines = talk.result()
    assert [line.speaker for line in lines][:2] == ["Brom", "Sela"]
    assert talk.text.splitlines() == [f"{line.speaker}: {line.text}" for line in lines]
    assert "dragon" not in str(model.requests[0])
    assert "dragon" in brom.recall("What happened to the mill?", k=1)[0].text
    assert not any("town" in str(body) or "sitcom" in str(body) for body in model.requests)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("[Smiles. Nods.] Hm. I will *not* part with it 😊", "Hm. I will not part with it 😊"),
        ("**No. Not today.** The forge is cold", "No. Not today. The forge is cold"),
        ("ada: Fine weather. brom: The forge is cold. ada: Pity.", "The forge is cold."),
    ],
)
def test_a_reply_streams_its_words_without_the_marks_of_a_script(make, model, detail, written, meant):
    model.script = lambda body: json.dumps({"say": written}) if detail == "full" else written
    answer = make(detail=detail).say("Ada", "Fine weather.")
    assert "".join(answer) == answer.result().text == meant
