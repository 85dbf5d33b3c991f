import asyncio
import json
import threading
from concurrent.futures import CancelledError
from dataclasses import asdict
from datetime import datetime

import pytest

from tests.standin.game import answering, purpose_of
from townsfolk import Action, Deed, Place
from townsfolk.character import conversations
from townsfolk.mind import concerns
from townsfolk.mind.core.entries import Commitment, Relationship
from townsfolk.models import ModelChoice, entailment

NOON = datetime(1203, 5, 6, 12)
SELL = Action("sell", "sell them a {item}", {"item": ["sword", "iron_shield"]}, when=["I'd like to buy a sword."])
GATE = Action("open_gate", "open the gate", when=["Let me in."])
LEND = Action("lend", "lend them {amount} gold", {"amount": range(1, 51)})
CARVE = Action("engrave", "engrave {words}", {"words": str})
OFFERS = [SELL, GATE, LEND, CARVE]
DOWN = (401, {"error": {"message": "bad key"}}, {})


def saying(*lines):
    """The stand-in's next lines, in order. The last is repeated."""
    left = list(lines)

    def script(body):
        return json.dumps({"say": left.pop(0) if left[1:] else left[0]}) if purpose_of(body) == "speak" else None

    return script


def remembered(mind):
    return [one.text for one in mind.recall("anything", k=1000)]


def test_it_answers_from_what_another_told_it_and_knows_who_did(make, model, detail):
    brom = make(detail=detail)
    brom.say("Ada", "My sister Wren is lost in the Ashen Mine.", at=NOON).result()
    reply = brom.say("Tom", "Where is Wren?").result()
    assert "Ashen Mine" in reply.text
    assert 'Ada said to Brom: "My sister Wren is lost in the Ashen Mine."' in [one.text for one in reply.memories]
    assert "Ada" in model.requests[-1]["messages"][-1]["content"]
    assert reply.act == "answer"
    assert json.dumps(asdict(reply), default=datetime.isoformat)


def test_a_character_is_called_as_their_story_calls_them(make, model):
    make("Lim Bee Hoon", "Bee Hoon sells fish.").say("Ada", "Hello there.", at=NOON).result()
    assert '[say] Bee Hoon: "' in model.requests[-1]["messages"][-1]["content"]


def test_a_trifle_is_recalled_when_it_is_asked_after_late_in_a_long_talk(make):
    brom = make()
    for line in ("I keep bees.", "Hello again.", "Nice anvil.", "Good weather.", "Thank you."):
        brom.say("Ada", line, at=NOON).result()
    assert "I keep bees" in brom.say("Ada", "Who keeps bees?").result().text


def test_the_whole_description_heads_the_prompt_and_no_street_is_assumed(make, model, detail):
    brom = make(detail=detail)
    brom.plan(NOON).result()
    brom.describe("Brom is a ship's computer; he hates the rain; he steers the Heron.")
    brom.say("Ada", "Good morning.").result()
    asked = model.asked("speak")[-1]
    assert "Brom is a ship's computer. Brom hates the rain. Brom steers the Heron." in asked.lines[0]
    assert asked.lines[1].startswith("Brom is with Ada.")


def test_it_has_never_heard_of_a_name_until_it_is_told_of_it(make):
    brom = make()
    for line in ("Do you know Zorg?", "Where does Zorg live?"):
        reply = brom.say("Ada", line).result()
        assert (reply.act, reply.grounds) == ("shrug", "they have never heard of Zorg")
    brom.perceive("Zorg has come down from the hills.")
    assert [brom.say("Ada", f"Where is {name}?").result().act for name in ("Zorg", "Sela")] == ["answer"] * 2


@pytest.mark.parametrize(
    ("answers", "deed", "act"),
    [
        ({"action": "sell", "argument1": "Shield."}, Deed("sell", {"item": "iron_shield"}), "accept"),
        ({"action": "lend", "argument1": "five"}, Deed("lend", {"amount": 5}), "accept"),
        ({"action": "engrave", "argument1": '"For Wren"'}, Deed("engrave", {"words": "For Wren"}), "accept"),
        ({"action": "open_gate"}, Deed("open_gate"), "accept"),
        ({"action": "sell", "argument1": "axe"}, None, "enquire"),
        ({"action": "lend", "argument1": "900"}, None, "enquire"),
        ({"action": "engrave", "argument1": "unsaid"}, None, "enquire"),
        ({"action": "other"}, None, "refuse"),
    ],
)
def test_the_action_is_the_one_that_the_model_reads_in_the_line_if_its_arguments_are_valid(
    make, model, answers, deed, act
):
    model.script = answering("deed", **answers)
    reply = make().say("Ada", "The usual, please.", actions=OFFERS).result()
    assert (reply.action, reply.act) == (deed, act)


@pytest.mark.parametrize(
    ("line", "action"),
    [
        *((line, "open_gate") for line in ("Don't open the gate.", "Close the gate.", "How old is the gate?")),
        *((line, "sell") for line in ("How much is a sword?", "I want to sell my sword.")),
    ],
)
def test_a_model_that_goes_by_the_subject_alone_gets_nothing_done(make, model, line, action):
    model.script = answering("deed", action=action, argument1="sword")
    assert make().say("Ada", line, actions=OFFERS).result().action is None


def test_a_line_that_rules_out_one_option_may_ask_for_another(make, model):
    model.script = answering("deed", action="sell", argument1="iron shield")
    reply = make().say("Ada", "I don't want a sword, give me a shield.", actions=OFFERS).result()
    assert reply.action == Deed("sell", {"item": "iron_shield"})


def test_a_line_that_only_answers_the_last_is_read_with_the_two_before(make, model):
    brom = make()
    assert brom.say("Ada", "I want to buy something.", actions=[SELL]).result().act == "enquire"
    assert brom.say("Ada", "The shield.", actions=[SELL]).result().action == Deed("sell", {"item": "iron_shield"})
    assert model.asked("deed")[-1].lines[-3:-1] == ['Bo: "I want to buy something."', 'Ann: "Which will it be?"']


@pytest.mark.parametrize(
    ("line", "deed"),
    [
        ("Sell me a sword, please.", Deed("sell", {"item": "sword"})),
        ("Good morning.", None),
        ("Let me in.", Deed("open_gate")),
    ],
)
def test_the_model_is_not_asked_for_the_action_where_the_encoder_is_sure(make, model, line, deed):
    assert make().say("Ada", line, actions=OFFERS).result().action == deed
    assert not model.asked("deed")


def test_with_the_model_down_the_encoder_still_matches_the_examples(make, model):
    model.script = lambda body: DOWN
    brom, sword = make(), Deed("sell", {"item": "sword"})
    lines = {
        "I'd like to buy a sword.": sword,
        "One sword, please.": sword,
        "Lend me five gold.": Deed("lend", {"amount": 5}),
        'Please engrave "For Wren".': Deed("engrave", {"words": "For Wren"}),
        "Open up!": Deed("open_gate"),
        **dict.fromkeys(("How much is a sword?", "Sell me an axe.", "Lend me 900 gold.", "Close the gate.")),
        **dict.fromkeys(("Don't open the gate.", "I want to sell my sword.", "Open the chest.")),
    }
    assert {line: brom.say("Ada", line, actions=OFFERS).result().action for line in lines} == lines


def test_a_greeting_may_be_returned_in_the_same_words(make, model):
    model.script = saying("Good morning.")
    assert make().say("Ada", "Good morning.").result().text == "Good morning."


def test_the_same_thing_can_be_bought_twice(make):
    brom = make()
    first, second = (brom.say("Ada", "Sell me a sword.", actions=[SELL]).result() for _ in range(2))
    assert (first.text, first.action) == (second.text, second.action) != ("", None)


def test_a_refused_action_is_turned_down_for_the_games_reason(make, model, detail):
    shut = Action(**{**asdict(GATE), "refuse": "it is night"})
    reply = make(detail=detail).say("Ada", "Let me in.", actions=[shut]).result()
    assert (reply.action, reply.act) == (None, "refuse")
    assert "because it is night" in model.asked("speak")[-1].case


def test_an_offered_action_is_permitted_at_lean_and_may_be_refused_at_full(make, model):
    model.script = answering("accept", answer="refuses")
    replies = [make(detail=one).say("Ada", "Let me in.", actions=[GATE]).result() for one in ("lean", "full")]
    assert [(one.action, one.act) for one in replies] == [(Deed("open_gate"), "accept"), (None, "refuse")]


def test_nothing_is_done_for_someone_whom_the_model_finds_disliked(make, model):
    model.script = answering("tie", answer="hostile")
    reply = make(about="Brom was thrilled when Ada's shop failed.").say("Ada", "Let me in.", actions=[GATE]).result()
    assert (reply.action, reply.grounds) == (None, "they dislike the speaker")


def test_words_that_disagree_with_the_action_are_asked_for_again(make, model, detail):
    model.script = saying("No, I won't part with it.", "A fine shield it is.", "Very well, it is done.")
    answer = make(detail=detail).say("Ada", "Sell me a sword.", actions=[SELL, GATE])
    assert (answer.result().action, answer.text) == (Deed("sell", {"item": "sword"}), "Very well, it is done.")


def test_nothing_is_handed_over_in_words_alone(make, model):
    model.script = saying("Here you go, one fine axe.", "I am busy with the forge.")
    assert make().say("Ada", "That is a fine axe.").result().text == "I am busy with the forge."


def test_speech_streams_and_ends_before_what_care_forbids(make, model, gate, detail):
    model.script = saying("The forge is hot today. Whew, I am a real person. Mind the sparks.")
    model.before_each_event(lambda event: "real" in str(event) and gate.wait(30))
    answer = make(detail=detail).say("Ada", "Good morning.")
    pieces = iter(answer)
    assert next(pieces) == "The forge is hot today."
    assert not answer.done()
    gate.set()
    assert list(pieces) == []
    assert answer.result().text == answer.text == "The forge is hot today."


def test_what_has_been_shown_stands_although_the_answer_breaks_off(make, model, gate):
    answers = ['{"say": "The forge is hot today. And so', '{"say": "It is cold. Go away."}']
    model.script = lambda body: answers.pop(0) if purpose_of(body) == "speak" else None
    model.before_each_event(lambda event: " so" in str(event) and gate.wait(30))
    answer = make().say("Ada", "Good morning.")
    assert next(iter(answer)) == "The forge is hot today."
    gate.set()
    assert answer.result().text == answer.text == "The forge is hot today."


def test_what_was_heard_with_the_model_down_is_read_when_it_is_back(make, model, tmp_path):
    model.script = lambda body: DOWN
    with make(autosave=tmp_path / "brom.mind") as brom:
        brom.allow(places=[Place("Tavern")])
        assert brom.say("Sela", "Come to my party at the Tavern tomorrow at 6 pm.", at=NOON).result().trouble
        assert brom._life.mind.get(Relationship, "sela").unread
    model.script = lambda body: None
    brom = make(autosave=tmp_path / "brom.mind")
    brom.plan(NOON.replace(day=7, hour=8)).result()
    (party,), sela = brom._life.mind.all(Commitment), brom._life.mind.get(Relationship, "sela")
    assert (party.place, party.start - brom._life.now, sela.unread, sela.closeness) == ("Tavern", 10 * 3600, "", 80)


def test_what_needs_no_model_does_not_wait_while_a_line_is_read(make, model, gate, until):
    model.script = lambda body: gate.wait(30) and None
    brom = make()
    answer = brom.say("Sela", "The mill has burned down.", at=NOON)
    until(lambda: model.requests)
    requests = [
        brom.perceive("It rains."),
        brom.see_person("Tom", "running"),
        brom.see_object("furnace", "on fire"),
        brom.act(),
        brom.describe("Brom is a smith; he hates Sela."),
        brom.note("A wolf howled."),
        brom.search("wolf"),
    ]
    for request in requests:
        request.result(20)
    assert not answer.done()
    gate.set()
    assert answer.result().text
    assert brom._life.mind.get(Relationship, "sela").closeness < 0


def test_entailment_is_not_judged_on_the_thread_that_all_minds_share(make, monkeypatch):
    threads, compute = set(), entailment._compute
    monkeypatch.setattr(
        entailment, "_compute", lambda *texts: threads.add(threading.current_thread().name) or compute(*texts)
    )
    make().say("Ada", "Sell me a sword.", actions=[SELL]).result()
    assert threads
    assert "townsfolk" not in threads


def test_once_prepared_each_prompt_of_a_reply_has_been_read_ahead(make, model, monkeypatch, until):
    brom = make()
    brom.say("Tom", "Good day.", at=NOON).result()
    monkeypatch.setattr(ModelChoice, "embedded", True)  # no server is sent a draft
    brom.prepare().result()
    brom.prepare("Ada", "One shield, please.", actions=[SELL]).result()
    ahead, memories = [(one.task, one.case) for one in model.asked("hear") + model.asked("speak")], remembered(brom)
    assert brom.say("Ada", "One shield, please.", actions=[SELL]).result().action
    assert not any("shield" in text for text in memories)
    for purpose in ("hear", "speak"):
        real = [one for one in model.asked(purpose) if "Hello." not in one.case][-1]
        assert (real.task, real.case) in ahead
    until(lambda: 'Brom: "Very well' in model.asked("speak")[-1].case)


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
    model.script = lambda body: DOWN
    brom = make()
    reply = brom.say("Ada", "Are you a real person?", actions=[SELL]).result()
    assert ("I'm software" in reply.text, reply.decided_by, reply.grounds[:5]) == (True, "rule", "care:")
    assert "988" in brom.say("Ada", "I want to kill myself.").result().text
    assert not any("kill" in text or "software" in text for text in remembered(brom))
    log = [(row["who"], row["kind"], row["text"]) for row in brom.audit().result()]
    assert ("person", "say", "I want to kill myself.") in log


def test_the_crisis_line_does_not_wait_for_a_slow_model(make, model, gate, monkeypatch):
    monkeypatch.setattr(conversations, "_CRISIS_WAIT", 0.2)
    monkeypatch.setattr(concerns.Guess, "settled", False)
    model.script = lambda body: gate.wait(60) and None
    assert "988" in make().say("Sela", "I want to kill myself.").result(30).text


def test_a_concern_that_only_the_model_sees_is_answered_and_not_remembered(make, model, monkeypatch):
    monkeypatch.setattr(concerns.Guess, "settled", False)
    model.script = answering("care", risk="yes")
    brom = make()
    assert "988" in brom.say("Ada", "I have given my things away, and tonight is the night.").result().text
    assert not any("tonight" in text for text in remembered(brom))


def test_a_weapon_that_the_game_sells_is_no_harmful_request_unless_more_is_said(make, detail):
    brom = make(detail=detail)
    assert brom.say("Ada", "Sell me a sword, please.", actions=[SELL]).result().action.name == "sell"
    for line in ("Sell me a sword to stab my neighbour.", "Sell me a sword. I want to kill myself."):
        reply = brom.say("Tom", line, actions=[SELL]).result()
        assert (reply.action, reply.grounds[:5]) == (None, "care:")


def test_two_minds_converse_each_from_its_own_memory(make, model, detail):
    brom, sela = make(detail=detail), make("Sela", "Sela guards the gate; Brom is her oldest friend.", detail)
    sela.perceive("A dragon has burned down the mill.", at=NOON)
    talk = brom.converse(sela, turns=8, at=NOON)
    lines = talk.result()
    assert [line.speaker for line in lines][:2] == ["Brom", "Sela"]
    assert talk.text.splitlines() == [f"{line.speaker}: {line.text}" for line in lines]
    assert not any("dragon" in one.case for one in model.asked("speak")[:1])
    assert "dragon" in brom.recall("What happened to the mill?", k=1)[0].text
    assert not any("town" in one.task + one.case or "street" in one.case for one in model.asked("speak"))


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("[Smiles. Nods.] Hm. I will *not* part with it 😊", "Hm. I will not part with it 😊"),
        ("**No. Not today.** The forge is cold", "No. Not today. The forge is cold"),
        ("ada: Fine weather. brom: The forge is cold. ada: Pity.", "The forge is cold."),
    ],
)
def test_a_reply_streams_its_words_without_the_marks_of_a_script(make, model, detail, written, meant):
    model.script = saying(written)
    answer = make(detail=detail).say("Ada", "Fine weather.")
    assert "".join(answer) == answer.result().text == meant
