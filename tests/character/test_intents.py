from datetime import datetime, timedelta

import pytest

from tests.standin.game import purpose_of
from townsfolk import Action, Deed, Mind, Models, ModelStopped, Place
from townsfolk.character import life
from townsfolk.models.embedded import backend

DAWN = datetime(1203, 5, 6, 6)
PLACES = [
    Place("Forge", ["forging swords"], {"anvil": ["forging", "hammering"], "furnace": ["smelting"]}, work=(8, 16)),
    Place("Tavern", ["drinking ale"], hours=(16, 23)),
    Place("Hut", home=True),
]
ACTIONS = [
    Action("forge", "forge a {item}", {"item": ["sword", "shield"]}),
    Action("sleep"),
    Action("attack", "attack the {enemy}", {"enemy": ["goblin", "wolf"]}, when=["A goblin is attacking."]),
]
DOWN = (503, {"error": {"message": "Kaboom"}}, {})


def at(hour):
    return DAWN + timedelta(hours=hour - 6)


@pytest.fixture
def brom(make):
    mind = make()
    mind.allow(ACTIONS, PLACES)
    return mind


def test_every_intent_of_two_days_is_allowed_and_explained(make, detail):
    brom = make(detail=detail)
    brom.allow(ACTIONS, PLACES)
    plan = brom.plan(DAWN).result()
    intents = {hour: brom.act(at(hour)).result() for hour in range(6, 50, 2)}
    assert any(one.decided_by == "model" and one.memories for one in plan)
    assert all(one.place in ("Forge", "Tavern", "Hut") and one.grounds for one in (*plan, *intents.values()))
    assert (intents[10].action, intents[10].object) == (Deed("forge", {"item": "sword"}), "anvil")
    assert (intents[26].action, intents[26].place, intents[26].asleep) == (Deed("sleep"), "Hut", True)


def test_what_is_no_longer_allowed_is_no_longer_intended(brom):
    assert brom.act(at(10)).result().place == "Forge"
    brom.allow([], PLACES[1:2]).result()
    assert (brom.intent.place, brom.intent.action) == (None, None)


def test_it_reacts_to_what_it_perceives_and_then_goes_back_to_work(brom):
    brom.perceive("A wolf attacks the hens.", at=at(9))
    intent = brom.act().result()
    assert (intent.action, intent.memories[0].text) == (Deed("attack", {"enemy": "wolf"}), "A wolf attacks the hens.")
    brom.see_object("furnace", "on fire", at=at(10))
    brom.see_person("Ada", "carrying a bucket")
    assert brom.act().result().object == "furnace"
    brom.see_object("furnace", None)
    assert brom.act().result().text == "forging swords"
    assert brom.recall("bucket", k=1)[0].text == "Ada is carrying a bucket."


def test_the_clock_may_be_set_back(brom):
    assert [brom.act(at(hour)).result().asleep for hour in (10, 2, -14)] == [False, True, False]


def test_with_the_model_down_it_keeps_to_its_plan_says_why_and_recovers(brom, model, short_pauses, monkeypatch, until):
    monkeypatch.setattr(life, "RETRY", 0)
    model.script = lambda body: DOWN
    assert brom.act(at(10)).result().text == "forging swords"
    reply = brom.say("Ada", "Good morning.").result()
    assert (reply.text, reply.decided_by, brom.status.state) == ("", "fallback", "down")
    assert "Kaboom" in reply.trouble
    assert "Kaboom" in brom.status.cause
    with pytest.raises(ModelStopped, match="Kaboom"):
        brom.plan().result()
    model.script = lambda body: None
    until(lambda: brom.act(at(17)).result().decided_by != "fallback")
    assert brom.status.state == "ready"
    assert not any("Kaboom" in one.text for one in brom.recall("Kaboom", k=100))


def test_making_models_starts_no_process_to_look_for_a_gpu(monkeypatch):
    asked = []
    monkeypatch.setattr(backend, "has_gpu", lambda: asked.append(True))
    with Models() as models, Mind("Brom", "Brom is a smith.", models=models) as brom:
        brom.perceive("It rains.").result()
    assert not asked


def test_an_activity_is_no_action_merely_for_naming_its_thing(make):
    brom = make()
    brom.allow(ACTIONS, [Place("Market", ["selling swords"], work=(8, 16))])
    intent = brom.act(at(10)).result()
    assert (intent.text, intent.action) == ("selling swords", None)


def test_a_slow_model_is_not_waited_for(make, model, gate):
    model.script = lambda body: gate.wait(30) and None
    assert "too slow" in make(patience=0.05).say("Ada", "Good morning.").result().trouble


def test_minds_share_a_cap(make, model):
    first, second = make(max_calls=2), make("Sela", "Sela guards the gate.", max_calls=2)
    assert first.say("Ada", "Good morning.").result().text
    assert "max_calls" in second.say("Ada", "Good morning.").result().trouble
    assert (first.status.state, first.status.calls, len(model.requests)) == ("capped", 2, 2)


def test_speech_interrupts_a_plan_which_is_then_made_after_all(make, model, gate, until):
    model.script = lambda body: purpose_of(body) == "plan_day" and gate.wait(30) and None
    brom = make(concurrency=1)
    brom.act(DAWN)
    until(lambda: model.requests)
    assert brom.say("Ada", "Good morning.").result(20).text
    gate.set()
    until(lambda: any(row["kind"] == "plan_day" and row["text"] for row in brom.audit().result()))


def test_it_reflects_on_request_and_when_enough_has_happened(brom, until):
    brom.perceive("The mayor praised the horseshoes.", at=at(9))
    assert brom.reflect().result()[0].text.startswith("Brom")
    for number in range(40):
        brom.perceive(f"Brom's friend died in a fire on day {number}.")
    brom.act()
    until(lambda: sum(row["kind"] == "insights" for row in brom.audit().result()) >= 2)


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: Action("give", arguments={"item": []}), "list of 1 to 100 options"),
        (lambda: Action("give", "give a {thing}"), "none of its arguments"),
        (lambda: Place("Inn", hours=(8, 25)), "from 0 to 24"),
        (lambda: Models("gpt-4"), "unknown model"),
        (lambda: Mind("Ann", "").allow(["sleep"]), r"Action\(\.\.\.\)"),
        (lambda: Mind("Ann", "").say("Bob", "x" * 2000), "limit is 1,000"),
        (lambda: Mind("Ann", "").say("ann", "Hello"), "own name"),
        (lambda: Mind("Ann", "").act(12), "datetime"),
    ],
)
def test_bad_input_is_refused_at_once(mistake, message):
    with pytest.raises(ValueError, match=message):
        mistake()
